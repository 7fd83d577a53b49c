// A plugin's skills may use files that lie beside them. An installed skill is one folder, so it gets a copy of those.
import { hasPluginFiles, pluginFolder } from '@skillhelm/catalog';
import { pluginReference } from '@skillhelm/catalog/internal';
import { baseName, isInside, joinPath, limitExceeded, parentPath, type Diagnostic, type Folder } from '@skillhelm/core';
import { someOf, type ContentFile, type Contents } from '../contents.ts';
import { decodeText } from '../documents.ts';
import { assertDistinctPaths } from '../names.ts';
import { spoolFile } from '../spool.ts';
import { isPrivatePath, readContents, type ReadOptions } from './skill-files.ts';

const isScript = (path: string): boolean => /\.(py|sh|bash|zsh|[cm]?[jt]s|rb|pl|ps1)$|(^|\/)[^./]+$/i.test(path);
const isMarkdown = (path: string): boolean => /\.md$/i.test(path);
const isSkillFile = (path: string): boolean => /(^|\/)skill\.md$/i.test(path);

/** The nearest folder with a plugin's manifest, or else the one that holds `skills`, or else the source's top. */
async function pluginRootOf({ files, path: skill }: Folder, top: string): Promise<string> {
  let aboveSkills: string | undefined;
  for (let folder = skill; ; folder = parentPath(folder)) {
    if (await files.stat(joinPath(folder, '.claude-plugin/plugin.json'))) return folder;
    if (folder === top) return aboveSkills ?? top;
    if (baseName(folder) === 'skills') aboveSkills ??= parentPath(folder);
  }
}

async function textOf({ path, content }: ContentFile, { limits }: ReadOptions): Promise<string> {
  const isText = (isScript(path) || isMarkdown(path)) && content.size <= limits.skillFileBytes;
  return isText ? decodeText(await content.read()) : '';
}

function warning(paths: ReadonlySet<string>, code: string, problem: string, remedy: string): Diagnostic[] {
  return paths.size > 0 ? [{ code, severity: 'warning', message: `${problem}: ${someOf([...paths])}.`, remedy }] : [];
}

/** Adds to a skill's files those of its plugin that they refer to, and those that these refer to. `skill.path` is real. */
export async function withPluginFiles(
  skill: Folder,
  own: Contents,
  options: ReadOptions & { top: string },
): Promise<Contents> {
  const { files } = skill;
  const { top, limits, spool } = options;
  const ownPaths = own.files.map(({ path }) => path);
  if (hasPluginFiles(ownPaths)) return own;

  let root = '';
  const copies = new Map<string, ContentFile>();
  const taken = new Set<string>();
  const diagnostics = [...own.diagnostics];
  const [missing, unreachable] = [new Set<string>(), new Set<string>()];
  const pending = own.files.map((file) => ({ file, at: joinPath(skill.path, file.path), isOwn: true }));
  let size = own.files.reduce((total, { content }) => total + content.size, 0);

  const noteUnreachable = (target: string, from: string): void =>
    void unreachable.add(`${target.slice(top.length + 1)} from ${baseName(from)}`);

  function add(at: string, file: ContentFile): void {
    const inPlugin = at.slice(root.length).replace(/^\//, '');
    // A copied SKILL.md would be discovered as one more skill.
    if (copies.has(at) || isSkillFile(at) || isPrivatePath(inPlugin)) return;
    copies.set(at, { ...file, path: joinPath(pluginFolder, inPlugin).normalize('NFC') });
    pending.push({ file, at, isOwn: false });
    size += file.content.size;
    if (size > limits.skillBytes) throw limitExceeded('skillBytes', limits.skillBytes, 'The skill');
    if (pending.length > limits.skillFiles) throw limitExceeded('skillFiles', limits.skillFiles, 'The skill');
  }

  /** Answers whether the plugin has that file or folder. */
  async function copy(path: string): Promise<boolean> {
    const info = isInside(root, path) ? await files.stat(path) : undefined;
    const real = info && ((await files.realPath?.(path)) ?? path);
    if (!info || !real || !isInside(top, real)) return false;
    if (taken.has(path) || isInside(real, skill.path) || isPrivatePath(real.slice(top.length))) return true;
    taken.add(path);
    if (info.kind === 'folder') {
      const found = await readContents({ files, path }, options);
      diagnostics.push(...found.diagnostics);
      for (const file of found.files) add(joinPath(path, file.path), file);
      return true;
    }
    if (info.size > limits.skillBytes) throw limitExceeded('skillBytes', limits.skillBytes, path);
    add(path, { path, executable: info.executable, content: await spoolFile(spool, files, real, info.size) });
    if (!isScript(path)) return true;
    // A script imports its neighbours without naming their paths, and package.json tells Node how to read it.
    const first = joinPath(root, path.slice(root.length + 1).split('/')[0]!);
    await copy(isInside(first, skill.path) ? parentPath(path) : first);
    if (/\.[jt]s$/.test(path)) await copy(joinPath(root, 'package.json'));
    return true;
  }

  /** Programs put paths together from parts, as in `ROOT / "lib"` and `from lib import x`. */
  async function copyFoldersNamedIn(text: string): Promise<void> {
    const words = text.matchAll(/["'/]([\w-]+)["'/]|\b(?:from|import|-m) ([\w-]+)|\s([\w-]+)\//g);
    const named = new Set(Array.from(words, ([, quoted, imported, leading]) => quoted ?? imported ?? leading));
    for (const { name, kind } of await files.list(root)) {
      if (kind === 'folder' && name !== 'node_modules' && named.has(name)) await copy(joinPath(root, name));
    }
  }

  async function followRooted(path: string, isInstructions: boolean): Promise<void> {
    const inSkill = joinPath(path.replace(/^(.*\/)?skills\/[^/]+\//, ''));
    const target = joinPath(root, path);
    const isOwnFile =
      (root === skill.path || isInside(skill.path, target)) && ownPaths.some((one) => isInside(inSkill, one));
    // Activation points the instructions at the skill's own files.
    if (isOwnFile && (isInstructions || root === skill.path)) return;
    if (!(await copy(target)) && isInstructions) missing.add(path);
  }

  async function followRelative(target: string, { file, isOwn }: (typeof pending)[number]): Promise<void> {
    // The skills beside this one are installed beside it too.
    if (isOwn ? isInside(parentPath(skill.path), target) : !isScript(file.path)) return;
    if (!isInside(top, target) || isInside(target, skill.path) || !(await files.stat(target))) return;
    if (!(await copy(target)) || (isOwn && isScript(file.path))) noteUnreachable(target, file.path);
  }

  /** A script that is a link ran where the link leads, and its copy will not. */
  async function checkLinked(script: string, relative: string): Promise<void> {
    const target = joinPath((await files.realPath?.(script)) ?? script, '..', relative);
    const inCopy = joinPath(script, '..', relative);
    if (target === inCopy || !isInside(top, target) || !(await files.stat(target))) return;
    if (!ownPaths.some((path) => isInside(inCopy, joinPath(skill.path, path)))) noteUnreachable(target, script);
  }

  for (const item of pending) {
    const { file, at, isOwn } = item;
    const text = await textOf(file, options);
    if (isOwn && !/CLAUDE_PLUGIN_ROOT|\.\.\//.test(text)) continue;
    root ||= await pluginRootOf(skill, top);
    for (const { groups: { rooted, up, target } = {} } of text.matchAll(pluginReference)) {
      if (rooted) await followRooted(rooted.replace(/^"?\//, ''), isOwn && isSkillFile(file.path));
      else if (up) await followRelative(joinPath(parentPath(at), up, target ?? ''), item);
      if (up && isOwn && isScript(at)) await checkLinked(at, up + target);
    }
    const usesRoot = isScript(at)
      ? !isOwn || text.includes('CLAUDE_PLUGIN_ROOT')
      : /cd "?\$\{?CLAUDE_PLUGIN_ROOT\}?"?\s/.test(text);
    if (usesRoot && root !== skill.path) await copyFoldersNamedIn(text);
  }

  const all = [...own.files, ...copies.values()];
  if (copies.size > 0) assertDistinctPaths(all.map(({ path }) => path));
  diagnostics.push(
    ...warning(
      missing,
      'PLUGIN_FILE_MISSING',
      'It refers to files of its plugin that the source does not have',
      "Unless they are only examples, give the plugin's folder as the source, and name the skill.",
    ),
    ...warning(
      unreachable,
      'PLUGIN_FILE_UNREACHABLE',
      'It refers by ../ to files that will not be at that path',
      'At the source, link to them from within the skill, or reach them through ${CLAUDE_PLUGIN_ROOT}.',
    ),
  );
  return { files: all, diagnostics };
}
