import { publishableFiles } from '@skillhelm/catalog';
import {
  compareText,
  isRecord,
  joinPath,
  resolveLimits,
  SkillhelmError,
  toBytes,
  type Diagnostic,
  type Folder,
  type Limits,
  type OpenedSkill,
} from '@skillhelm/core';
import { writeZip } from '../archives/write-zip.ts';
import {
  describeContents,
  differingFiles,
  digestMismatch,
  parseManifest,
  someOf,
  withExecutables,
  type ContentFile,
  type Contents,
} from '../contents.ts';
import { formatJson, parseVersioned, readIfThere } from '../documents.ts';
import { assertDistinctSkills, foldName, folderNameFor } from '../names.ts';
import { readContents, type ReadOptions } from '../sources/skill-files.ts';
import { contentOf, memorySpool } from '../spool.ts';
import type { SkillManifest } from '../types.ts';
import { signManifest, verifySignature } from './signatures.ts';

const manifestName = 'skillhelm-pack.json';
const signatureName = 'skillhelm-pack.sig';

/** The part of a catalog that packing needs. */
export interface SkillOpener {
  open(name: string): Promise<OpenedSkill>;
}

export interface PackOptions {
  /** Signs the pack. In PEM form. */
  privateKey?: string;
  /** The real path that the pack will be saved at. An earlier pack there is left out, should that lie in a skill. */
  savedAt?: string;
  limits?: Partial<Limits>;
}

export interface Pack {
  bytes: Uint8Array;
  skills: SkillManifest[];
  diagnostics: Diagnostic[];
}

/** The named skills and all that they depend on, sorted by name. */
export async function openWithDependencies(catalog: SkillOpener, names: readonly string[]): Promise<OpenedSkill[]> {
  const wanted = new Set(names);
  const skills = new Map<string, OpenedSkill>();
  for (const name of wanted) {
    const opened = await catalog.open(name);
    skills.set(opened.name, opened);
    for (const dependency of opened.skill.dependencies) wanted.add(dependency);
  }
  assertDistinctSkills([...skills.keys()]);
  return [...skills.values()].sort((a, b) => compareText(a.name, b.name));
}

/** The files of a skill that others may have, and a warning that names the rest. */
export async function readForPublishing(opened: OpenedSkill, { limits, savedAt }: PackOptions): Promise<Contents> {
  const published = await publishableFiles(opened);
  const paths = new Set(published.files);
  const { files, diagnostics } = await readContents(opened.folder, {
    limits: resolveLimits(limits),
    spool: memorySpool,
    except: savedAt,
    keep: (path) => paths.has(path) || foldName(path) === 'skill.md',
  });
  return { files, diagnostics: [...diagnostics, ...published.diagnostics] };
}

/** One zip of the named skills and their dependencies. The same skills and key give the same bytes. */
export async function packSkills(
  catalog: SkillOpener,
  names: readonly string[],
  options: PackOptions = {},
): Promise<Pack> {
  const { privateKey } = options;
  const entries: ContentFile[] = [];
  const skills: SkillManifest[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const opened of await openWithDependencies(catalog, names)) {
    const { name } = opened;
    const { files, diagnostics: found } = await readForPublishing(opened, options);
    diagnostics.push(...found);
    skills.push(await describeContents(name, files));
    for (const file of files) entries.push({ ...file, path: joinPath('skills', folderNameFor(name), file.path) });
  }

  const manifest = toBytes(formatJson({ version: 1, skills }));
  entries.push({ path: manifestName, content: await contentOf(manifest), executable: false });
  if (privateKey !== undefined) {
    entries.push({
      path: signatureName,
      content: await contentOf(toBytes(await signManifest(manifest, privateKey))),
      executable: false,
    });
  }
  return { bytes: await writeZip(entries), skills, diagnostics };
}

export interface OpenedPack {
  signer?: string;
  /** By the skill's folder within the pack. */
  skills: Map<string, Contents>;
}

const invalidPack = (reason: string): SkillhelmError =>
  new SkillhelmError('PACK_INVALID', `${manifestName} ${reason}.`, { remedy: 'Make the pack again.' });

/** Checks the signature and every digest of a pack. Gives `undefined` for a folder that is no pack. */
export async function openPack(
  { files, path: root }: Folder,
  { limits, spool }: ReadOptions,
): Promise<OpenedPack | undefined> {
  const manifest = await readIfThere(files, joinPath(root, manifestName));
  if (!manifest) return undefined;
  const listed = parseVersioned(manifest, "The pack's manifest", invalidPack).skills;
  if (!Array.isArray(listed) || !listed.every(isRecord)) throw invalidPack('has no list of "skills"');
  const signature = await readIfThere(files, joinPath(root, signatureName));
  const signer = signature && (await verifySignature(manifest, signature));

  const skills = new Map<string, Contents>();
  for (const entry of listed) {
    const expected = parseManifest(entry, (reason) => invalidPack(`lists a skill that ${reason}`));
    const path = joinPath('skills', folderNameFor(expected.name));
    if (skills.has(path)) throw invalidPack(`lists ${expected.name} twice`);
    if (!(await files.stat(joinPath(root, path)))) throw packChanged(expected.name, [path]);

    const contents = await readContents({ files, path: joinPath(root, path) }, { limits, spool });
    const actual = await describeContents(expected.name, contents.files);
    const differing = differingFiles(expected.files, actual.files);
    if (differing.length > 0) throw packChanged(expected.name, differing);
    if (actual.digest !== expected.digest) throw packChanged(expected.name, ['its digest']);
    // The manifest's execute bits are signed; the zip's are not.
    skills.set(path, { ...contents, files: withExecutables(contents.files, expected) });
  }
  return { signer, skills };
}

export function packChanged(name: string, paths: readonly string[]): SkillhelmError {
  return digestMismatch(
    `${name} differs from the pack's manifest in ${someOf(paths)}.`,
    'The pack was changed after it was made. Get it again from its publisher.',
  );
}
