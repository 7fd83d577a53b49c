import { SkillhelmError, toBytes, type Diagnostic, type Folder, type Limits, type Skill } from '@skillhelm/core';
import { checkName, parseSkill } from '@skillhelm/skill-parser';
import { fileEntry, treeFolder } from './archives/tree.ts';
import { describeContents, someOf, type ContentFile } from './contents.ts';
import { decodeText } from './documents.ts';
import { foldName, folderNameFor } from './names.ts';
import type { Context, Offer, OpenedSource } from './sources/context.ts';
import { lfsWarnings } from './sources/git-gaps.ts';
import { labelOf } from './sources/locate.ts';
import { contentOf } from './spool.ts';
import type { StagedSkill } from './types.ts';

export interface Staged {
  skill: StagedSkill;
  contents: ContentFile[];
}

interface StageOptions {
  alias?: string;
  /** Chooses among the skill's files. */
  keep?: (path: string) => boolean;
}

/** Changes the name in the frontmatter, where every agent reads it, and no other byte. */
function renamed(bytes: Uint8Array, alias: string): Uint8Array {
  if (folderNameFor(alias) !== alias || checkName(alias).length > 0) {
    throw new SkillhelmError('INVALID_OPTION', `The alias ${JSON.stringify(alias)} is not a valid name for a skill.`, {
      remedy: 'Use up to 64 lower-case letters, digits and single hyphens.',
    });
  }
  const line = `name: ${/^(\d|(null|true|false)$)/.test(alias) ? JSON.stringify(alias) : alias}`;
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const nameLine = /^["']?name["']?[ \t]*:.*(\r?\n[ \t]+\S.*)*/m;
  return toBytes(
    text.replace(/^(\s*---.*?(\r?\n))([^]*?)(?=^---)/m, (_all, fence: string, newline: string, yaml: string) =>
      nameLine.test(yaml) ? fence + yaml.replace(nameLine, line) : fence + line + newline + yaml,
    ),
  );
}

async function load(
  file: ContentFile | undefined,
  name: string,
  limits: Limits,
): Promise<{ skill: Skill; text: string; diagnostics: Diagnostic[] }> {
  // One byte past the limit is enough for the parser to refuse the file.
  const bytes = (await file?.content.read({ length: limits.skillFileBytes + 1 })) ?? new Uint8Array();
  const text = decodeText(bytes);
  // Only the bytes can tell the parser whether a replacement character stands for something that is not UTF-8.
  const parsed =
    file &&
    parseSkill(text.includes('\uFFFD') ? bytes : text, { folder: folderNameFor(name), path: file.path, limits });
  const { skill, diagnostics = [] } = parsed ?? {};
  if (skill?.name === name) return { skill, text, diagnostics };
  const cause = diagnostics.find(({ severity }) => severity === 'error');
  const reason = skill ? `Its SKILL.md names it ${JSON.stringify(skill.name)}.` : 'It has no SKILL.md at its top.';
  throw new SkillhelmError('INSTALL_REFUSED', `${name} cannot be installed. ${cause?.message ?? reason}`, {
    remedy: cause?.remedy ?? 'Fix it at the source.',
  });
}

function windowsWarnings(contents: readonly ContentFile[]): Diagnostic[] {
  const paths = contents.map(({ path }) => path).filter((path) => /[<>:"|?*]|[. ](\/|$)/.test(path));
  if (paths.length === 0) return [];
  const message = `Windows cannot hold the names of ${someOf(paths)}.`;
  return [{ code: 'FILE_NAME_NOT_PORTABLE', severity: 'warning', message, remedy: 'Rename them at the source.' }];
}

/** Each read gives a copy, so that no check can change what is installed, or what the next one sees. */
function readOnlyFolder(name: string, contents: readonly ContentFile[]): Folder {
  const entries = contents.map(({ path, content, executable }) => fileEntry(path, content, executable));
  const { files, path } = treeFolder(folderNameFor(name), entries);
  // It has no links to follow.
  return { files: { ...files, realPath: undefined }, path };
}

/** Reads a skill from its source, and works out all that the lock file will say of it. */
export async function stage(
  from: OpenedSource,
  offer: Offer,
  context: Context,
  { alias, keep }: StageOptions = {},
): Promise<Staged> {
  context.signal?.throwIfAborted();
  const read = await offer.read();
  context.signal?.throwIfAborted();
  const name = alias ?? offer.name;
  const aliasOf = name === offer.name ? undefined : offer.name;
  const isSkillFile = ({ path }: ContentFile): boolean => foldName(path) === 'skill.md';
  const contents = await Promise.all(
    read.files
      .filter(({ path }) => keep?.(path) ?? true)
      .map(async (file) =>
        aliasOf && isSkillFile(file)
          ? { ...file, content: await contentOf(renamed(await file.content.read(), name)) }
          : file,
      ),
  );

  const skillFile = contents.find(isSkillFile);
  const { skill, text, diagnostics } = await load(skillFile, name, context.limits);
  const manifest = await describeContents(name, contents);
  const { source, resolved } = from;
  return {
    contents,
    skill: {
      name,
      digest: manifest.digest,
      origin: { kind: 'installed', label: labelOf(source, context.dir) },
      skill,
      text,
      folder: readOnlyFolder(name, contents),
      files: contents.filter((file) => file !== skillFile).map((file) => file.path),
      size: contents.reduce((total, { content }) => total + content.size, 0),
      locked: { ...manifest, source, resolved, path: offer.path, aliasOf, signer: offer.signer },
      diagnostics: [
        ...read.diagnostics,
        ...diagnostics,
        ...windowsWarnings(contents),
        ...(await lfsWarnings(contents)),
      ],
    },
  };
}
