import { isSecretFile, joinPath, parentPath } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import type { SkillModule } from '../messages.ts';
import type { Mount, SessionFiles } from './files.ts';

/** A skill's folder, in which all is hidden but its own files. A `.env` file is none of them. */
export function skillMount({ folder, files }: SkillFiles): Mount {
  const shown = new Set(['.']);
  for (const file of ['SKILL.md', ...files.filter((path) => !isSecretFile(path))]) {
    for (let path = joinPath(file); !shown.has(path) && !/^(\/|\.\.(\/|$))/.test(path); path = parentPath(path))
      shown.add(path);
  }
  return { files: folder.files, path: folder.path, fresh: true, shown };
}

/** The file of the skill at `folder` that an import means. */
export async function readModule(files: SessionFiles, folder: string, wanted: unknown): Promise<SkillModule> {
  const given = joinPath('/', String(wanted));
  // TypeScript's own habits: `./util.js` and `./util` for `util.ts`.
  for (const path of given.startsWith(`${folder}/`) ? [given, given.replace(/(\.js)?$/, '.ts')] : []) {
    if ((await files.stat(path))?.kind === 'file')
      return { path, source: new TextDecoder().decode(await files.read(path)) };
  }
  throw new Error(`Cannot import ${given}: the skill has no such file.`);
}
