// The skills that teach a host's agent to use Skillhelm. Each is one file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sha256 } from '@skillhelm/core';
import type { Change } from './changes.ts';
import { saveConfig } from './config-file.ts';
import type { Connections } from './connections.ts';

const shipped = fileURLToPath(new URL('../../skills', import.meta.url));

const presentDigest = async (path: string): Promise<string | undefined> =>
  existsSync(path) ? sha256(readFileSync(path)) : undefined;

/** `command` starts Skillhelm on this machine. What is planned goes into `connections`. */
export function planSkills(root: string, command: readonly string[], connections: Connections): Promise<Change[]> {
  const location = `\nIf \`skillhelm\` is not on the PATH, start it with these words: ${JSON.stringify(command)}\n`;
  return Promise.all(
    readdirSync(shipped).map(async (name): Promise<Change> => {
      const path = join(root, name, 'SKILL.md');
      const text = readFileSync(join(shipped, name, 'SKILL.md'), 'utf8') + location;
      const [present, digest] = [await presentDigest(path), await sha256(text)];
      if (present !== undefined && present !== digest && present !== connections.skills[path])
        return { path, action: 'kept' };
      connections.skills[path] = digest;
      if (present === digest) return { path, action: 'unchanged' };
      return { path, action: present ? 'updated' : 'created', apply: () => saveConfig(path, text) };
    }),
  );
}

/** Removes a file, then up to `levels` of the folders above it, as far as they are empty. */
export async function removeFile(path: string, levels: number): Promise<void> {
  await rm(path, { force: true });
  for (let level = 0, folder = dirname(path); level < levels; level++, folder = dirname(folder)) {
    // A folder that holds anything else refuses, and stays.
    await rmdir(folder).catch(() => {});
  }
}

export async function planSkillRemoval(root: string, connections: Connections): Promise<Change[]> {
  const changes: Change[] = [];
  for (const [path, digest] of Object.entries(connections.skills)) {
    if (dirname(dirname(path)) !== root) continue;
    delete connections.skills[path];
    const present = await presentDigest(path);
    if (present === digest) changes.push({ path, action: 'removed', apply: () => removeFile(path, 3) });
    else if (present) changes.push({ path, action: 'kept' });
  }
  return changes;
}
