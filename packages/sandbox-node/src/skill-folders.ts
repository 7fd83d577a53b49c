import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listSkillFiles } from '@skillhelm/core';
import { cleanRelativePath, isSecretFile, joinPath, toToolName } from '@skillhelm/core/internal';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { languageOf } from '@skillhelm/sandbox-core/internal';
import type { Scratch } from './processes/scratch.ts';
import { relativeInside, walk } from './workspace/tree.ts';

/** A path of the host, and where a guest sees it. */
export interface Mount {
  source: string;
  target: string;
}

export function hostFolderOf({ folder }: SkillFiles): string | undefined {
  const path = folder.files.hostPath?.(folder.path);
  return path !== undefined && existsSync(path) ? realpathSync.native(path) : undefined;
}

/** The same in every process, since a run records it in a skill's instructions and may resume elsewhere. */
export function locateSkill(skill: SkillFiles): string {
  return hostFolderOf(skill) ?? `/skills/${toToolName(skill.name)}`;
}

/** Whether a grant for this folder by its path would reach anything else. */
export function leadsOutside(folder: string): boolean {
  // Node's permission flags take `*` as a wildcard.
  let found = folder.includes('*');
  walk(folder, (path, entry) => {
    if (!entry.isSymbolicLink()) return;
    const link = join(folder, path);
    found ||= !existsSync(link) || relativeInside(folder, realpathSync.native(link)) === undefined;
  });
  return found;
}

/** Bash takes a byte-order mark and carriage returns as part of a command. */
export function cleanShellScript(bytes: Uint8Array): Buffer {
  const text = Buffer.from(bytes).toString('latin1');
  const unmarked = text.replace(/^\xEF\xBB\xBF/, '');
  return Buffer.from(/^[^\n]*\r\n/.test(text) ? unmarked.replaceAll('\r\n', '\n') : unmarked, 'latin1');
}

/** Gives a skill's own folder where that is safe to show, and else a copy without links and `.env` files. */
export type SkillFolders = (skill: SkillFiles, needsCopy: (folder: string) => boolean) => Promise<Mount>;

export function skillFolders(scratch: Scratch): SkillFolders {
  const copies = new Map<string, Promise<string>>();

  async function copy({ folder, name }: SkillFiles): Promise<string> {
    const root = join(scratch.folder(), toToolName(name));
    mkdirSync(root);
    for (const { path, executable } of await listSkillFiles(folder)) {
      if (isSecretFile(path)) continue;
      const bytes = await folder.files.read(joinPath(folder.path, path));
      const destination = join(root, cleanRelativePath(path));
      mkdirSync(dirname(destination), { recursive: true });
      const content = languageOf(path) === 'shell' ? cleanShellScript(bytes) : bytes;
      writeFileSync(destination, content, { mode: executable || languageOf(path) ? 0o755 : 0o644 });
    }
    return root;
  }

  return async (skill, needsCopy) => {
    const target = locateSkill(skill);
    const own = hostFolderOf(skill);
    if (own !== undefined && !skill.files.some(isSecretFile) && !needsCopy(own)) return { source: own, target };
    const key = `${skill.digest}/${skill.name}`;
    const made = copies.get(key) ?? copy(skill);
    copies.set(key, made);
    made.catch(() => copies.delete(key));
    return { source: await made, target };
  };
}
