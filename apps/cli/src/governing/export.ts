import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { joinPath, listSkillFiles, type OpenedSkill } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { usageError, type Cli } from '../cli.ts';

/** Writes a version's files into a new or empty folder. */
export async function exportSkill(cli: Cli, { name, digest, folder }: OpenedSkill, path: string): Promise<void> {
  if (existsSync(path) && readdirSync(path).length > 0) throw usageError(`${path} is not empty.`, 'Name a new folder.');
  for (const { path: file, executable } of await listSkillFiles(folder)) {
    await nodeFiles().write(join(path, file), await folder.files.read(joinPath(folder.path, file)), { executable });
  }
  cli.output.result({ name, digest, path }, () => `Wrote ${name} to ${path}.`);
}
