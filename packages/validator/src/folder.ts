import {
  baseName,
  compareText,
  isSkillhelmError,
  joinPath,
  listSkillFiles,
  parentPath,
  resolveLimits,
  type Folder,
  type Limits,
} from '@skillhelm/core';
import { parseSkill } from '@skillhelm/skill-parser';
import { checkReferences, indexFiles } from './checks/links.ts';
import { checkFileNames } from './checks/portability.ts';
import { quote, splitLines, toFindings, toVerdict, type Issue } from './findings.ts';
import { fixSkill } from './fix.ts';
import { findReferences } from './references.ts';
import type { Finding, KnownSkill, ValidateOptions, Validation, Verdict } from './types.ts';
import { toText, validateSkill } from './validate.ts';

export interface ValidateFolderOptions extends Pick<ValidateOptions, 'strict' | 'ignore' | 'otherSkills'> {
  limits?: Partial<Limits>;
  /** The name to compare `name` with, where the folder is only a staging place. By default its own. */
  folder?: string;
}

interface SkillFile {
  path: string;
  bytes: Uint8Array;
  folderName: string;
}

/** The file with the exact name is preferred. */
async function readSkillFile(
  { files, path: folder }: Folder,
  options: ValidateFolderOptions,
): Promise<SkillFile | undefined> {
  const names = (await files.list(folder)).filter(({ name, kind }) => kind !== 'folder' && /^skill\.md$/i.test(name));
  const [name] = names.map((entry) => entry.name).sort(compareText);
  if (name === undefined) return undefined;
  const path = joinPath(folder, name);
  // One byte past the limit is enough for the parser to refuse the file.
  const bytes = await files.read(path, { length: resolveLimits(options.limits).skillFileBytes + 1 });
  const isNamed = !/^\.{0,2}$/.test(baseName(joinPath(folder)));
  const own = baseName(isNamed ? joinPath(folder) : ((await files.realPath?.(folder)) ?? ''));
  return { path, bytes, folderName: options.folder ?? own };
}

/** A folder that cannot be read, or is past a limit, is a finding like any other. */
function toFailure(error: unknown, path: string): Finding[] {
  if (!isSkillhelmError(error) || error.code === 'INVALID_OPTION') throw error;
  const code = error.code === 'LIMIT_EXCEEDED' ? error.code : 'FILE_FAILED';
  return toFindings([{ code, message: error.message, remedy: error.remedy }], { path });
}

/** Checks one skill: its `SKILL.md`, the links in it and in the Markdown files that it refers to, and its files' names. */
export async function validateFolder(folder: Folder, options: ValidateFolderOptions = {}): Promise<Validation> {
  try {
    const file = await readSkillFile(folder, options);
    if (file) return await validateFiles(folder, file, options);
    const remedy = 'Add one, or give the folder that holds it.';
    const issue: Issue = { code: 'SKILL_FILE_MISSING', message: 'The folder has no SKILL.md.', remedy };
    return toVerdict(toFindings([issue], { path: folder.path }));
  } catch (error) {
    return toVerdict(toFailure(error, folder.path));
  }
}

async function validateFiles(folder: Folder, file: SkillFile, options: ValidateFolderOptions): Promise<Validation> {
  const limits = resolveLimits(options.limits);
  const listed = await listSkillFiles(folder, limits);
  const files = listed.map(({ path }) => path);
  const { skill, diagnostics } = validateSkill(file.bytes, {
    ...options,
    folder: file.folderName,
    path: file.path,
    files,
  });
  const findings = [diagnostics];
  const add = (relativePath: string, issues: Iterable<Issue>, lines?: string[]): void =>
    void findings.push(toFindings(issues, { ...options, path: joinPath(folder.path, relativePath) }, lines));

  const name = baseName(file.path);
  if (name !== 'SKILL.md') {
    const message = `The file is named ${quote(name)}, which hosts on Linux may not find.`;
    add(name, [{ code: 'FILE_NAME_CASE', message, remedy: 'Rename it to SKILL.md.' }]);
  }
  for (const [path, issue] of checkFileNames(files)) add(path, [issue]);

  // Only what the body sends the model to is followed. Templates and samples link to files that do not exist yet.
  const guides = listed.filter(
    ({ path, size }) =>
      path.endsWith('.md') && path !== name && !/^assets\/|template/i.test(path) && size <= limits.skillFileBytes,
  );
  const body = guides.length > 0 ? (skill?.body.split('\n') ?? []) : [];
  const referred = new Set(findReferences(body).map(({ target }) => joinPath(target)));
  const index = indexFiles(files);
  for (const { path } of guides.filter((guide) => referred.has(guide.path))) {
    const lines = splitLines(toText(await folder.files.read(joinPath(folder.path, path))));
    const links = findReferences(lines).filter(({ kind }) => kind === 'link');
    add(path, checkReferences(links, index, parentPath(path)), lines);
  }
  return { ...toVerdict(findings.flat()), ...(skill && { skill }) };
}

/** Checks several skills together, so that they may depend on each other and must not share a name. */
export async function validateFolders(
  folders: readonly Folder[],
  options: Omit<ValidateFolderOptions, 'folder'> = {},
): Promise<Verdict> {
  const findings: Finding[][] = [];
  const known: KnownSkill[] = [];
  const firstPaths = new Map<string, string>();
  for (const folder of folders) {
    // `validateFolder` reports the same failure below.
    const file = await readSkillFile(folder, options).catch(() => undefined);
    const skill = file && parseSkill(file.bytes, { folder: file.folderName, limits: options.limits }).skill;
    if (!file || !skill) continue;
    // A copy, since a slice of the text would keep each whole file in memory.
    const { name, dependencies } = structuredClone({ name: skill.name, dependencies: skill.dependencies });
    known.push({ name, dependencies });
    const first = firstPaths.get(name);
    if (first === undefined) {
      firstPaths.set(name, file.path);
      continue;
    }
    const message = `The name ${quote(name)} is also that of ${first}. A host that has both loads only one.`;
    const issue: Issue = { code: 'NAME_DUPLICATE', message, remedy: 'Rename or remove one of them.' };
    findings.push(toFindings([issue], { ...options, path: file.path }));
  }

  const otherSkills = [...known, ...(options.otherSkills ?? [])];
  for (const folder of folders) findings.push((await validateFolder(folder, { ...options, otherSkills })).diagnostics);
  return toVerdict(findings.flat());
}

/** Fixes a skill's `SKILL.md` in place. `diagnostics` holds only a failure to write it: validate again for the rest. */
export async function fixFolder(
  folder: Folder,
  options: ValidateFolderOptions = {},
): Promise<{ fixed: Finding[]; diagnostics: Finding[] }> {
  const nothing = { fixed: [], diagnostics: [] };
  const file = await readSkillFile(folder, options).catch(() => undefined);
  const fileOptions = { ...options, folder: file?.folderName, path: file?.path };
  // Bytes that are not UTF-8, or were cut at the limit, get no fix here, and so are never written back.
  if (!file || !validateSkill(file.bytes, fileOptions).diagnostics.some(({ fix }) => fix)) return nothing;
  const { text, fixed } = fixSkill(toText(file.bytes), fileOptions);
  if (fixed.length === 0) return nothing;
  try {
    await folder.files.write(file.path, text);
    return { fixed, diagnostics: [] };
  } catch (error) {
    return { fixed: [], diagnostics: toFailure(error, file.path) };
  }
}
