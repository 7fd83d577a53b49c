import { cpSync, existsSync, linkSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanRelativePath, isSecretFile, joinPath, listSkillFiles } from '@skillhelm/core';
import { languageOf, type SkillFiles } from '@skillhelm/sandbox-core';
import type { Scratch } from '../processes/scratch.ts';
import { relativeInside, removeTree, walk } from '../workspace/tree.ts';

/** Makes `folder` hold the skill as a guest gets it. */
export type PlaceSkill = (skill: SkillFiles, folder: string) => Promise<void>;

const hasShebang = (bytes: Uint8Array): boolean =>
  /^(\xEF\xBB\xBF)?#!/.test(String.fromCharCode(...bytes.subarray(0, 5)));

/** Bash takes a byte-order mark and carriage returns as part of a command, and the kernel as part of a `#!` line. */
function withUnixLines(bytes: Uint8Array): Buffer {
  const text = Buffer.from(bytes).toString('latin1');
  const unmarked = text.replace(/^\xEF\xBB\xBF/, '');
  return Buffer.from(/^[^\n]*\r\n/.test(text) ? unmarked.replaceAll('\r\n', '\n') : unmarked, 'latin1');
}

/** Packages that the user installed in the skill are no part of its digest, but its scripts import them. */
function copyInstalledPackages({ folder, files }: SkillFiles, root: string): void {
  const own = folder.files.hostPath?.(folder.path);
  if (own === undefined) return;
  for (const manifest of files.filter((path) => /(^|\/)package\.json$/.test(path))) {
    const path = join(dirname(manifest), 'node_modules');
    if (!lstatSync(join(own, path), { throwIfNoEntry: false })?.isDirectory()) continue;
    const staysInside = (source: string): boolean =>
      !lstatSync(source).isSymbolicLink() ||
      (relativeInside(own, join(dirname(source), readlinkSync(source))) !== undefined &&
        !readlinkSync(source).startsWith('/'));
    cpSync(join(own, path), join(root, path), { recursive: true, verbatimSymlinks: true, filter: staysInside });
  }
}

/** Without `.env` files, and with an execute bit on every script, since most are published without one. */
async function copy(skill: SkillFiles, root: string): Promise<string> {
  for (const { path, executable } of await listSkillFiles(skill.folder)) {
    if (isSecretFile(path)) continue;
    const bytes = await skill.folder.files.read(joinPath(skill.folder.path, path));
    const destination = join(root, cleanRelativePath(path));
    const isScript = hasShebang(bytes) || languageOf(path) !== undefined;
    mkdirSync(dirname(destination), { recursive: true });
    const content = hasShebang(bytes) || languageOf(path) === 'shell' ? withUnixLines(bytes) : bytes;
    writeFileSync(destination, content, { mode: executable || isScript ? 0o755 : 0o644 });
  }
  copyInstalledPackages(skill, root);
  return root;
}

const mostCopies = 200;

/** Each version is copied once, and sessions get hard links to that copy. */
export function skillCopies(scratch: Scratch): { placeSkill: PlaceSkill; clearCache(this: void): Promise<void> } {
  const copies = new Map<string, Promise<string>>();

  function copyOf(skill: SkillFiles): Promise<string> {
    // Two folders with one digest may hold different node_modules, which must not pass from one tenant to another.
    const key = `${skill.digest} ${skill.folder.files.hostPath?.(skill.folder.path)}`;
    const made = copies.get(key) ?? copy(skill, scratch.folder());
    made.catch(() => copies.delete(key));
    // The map is in order of use.
    copies.delete(key);
    copies.set(key, made);
    for (const [oldestKey, oldest] of copies) {
      if (copies.size <= mostCopies) break;
      copies.delete(oldestKey);
      oldest.then(removeTree).catch(() => {});
    }
    return made;
  }

  async function clearCache(): Promise<void> {
    const removals = Array.from(copies.values(), (made) => made.then(removeTree));
    copies.clear();
    await Promise.allSettled(removals);
  }

  const placeSkill: PlaceSkill = async (skill, folder) => {
    const source = await copyOf(skill);
    if (existsSync(folder)) removeTree(folder);
    mkdirSync(folder);
    walk(source, (path, entry) => {
      if (entry.isDirectory()) mkdirSync(join(folder, path));
      else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(join(source, path)), join(folder, path));
      else linkSync(join(source, path), join(folder, path));
    });
  };
  return { placeSkill, clearCache };
}
