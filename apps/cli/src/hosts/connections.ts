// What `connect` did for this project. It is kept in the user's state folder, where a clone cannot put its own.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isRecord, SkillhelmError, toErrorInfo, type JsonObject } from '@skillhelm/core';
import type { Project } from '@skillhelm/runtime/node';
import { saveConfig } from './config-file.ts';

export interface Connections {
  format: 1;
  /** One for each host and file. One with no `config` has the skills only. */
  hosts: { host: string; config?: string; entry?: JsonObject; createdConfig?: boolean }[];
  /** The digest of each `SKILL.md` that we wrote, by its path. One that differs now is the user's. */
  skills: Record<string, string>;
}

const pathOf = ({ stateFolder }: Pick<Project, 'stateFolder'>): string => join(stateFolder, 'connections.json');

/** Our MCP server's name in a host. It is short, since hosts put it before each tool's name, and some stop at 63 characters. */
export function serverName({ folder, stateFolder }: Project): string {
  const words =
    basename(folder)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return ['skillhelm', words.join('-').slice(0, 14).replace(/-$/, ''), stateFolder.slice(-6)].filter(Boolean).join('-');
}

export function readConnections(project: Pick<Project, 'stateFolder'>): Connections {
  const path = pathOf(project);
  if (!existsSync(path)) return { format: 1, hosts: [], skills: {} };
  try {
    const stored = JSON.parse(readFileSync(path, 'utf8')) as Connections;
    if (stored.format > 1) throw new Error('a newer Skillhelm wrote it');
    if (!Array.isArray(stored.hosts) || !isRecord(stored.skills)) throw new Error('it is damaged');
    return stored;
  } catch (error) {
    throw new SkillhelmError('CONNECTIONS_UNREADABLE', `${path} cannot be used: ${toErrorInfo(error).message}.`, {
      remedy: 'Upgrade Skillhelm, or delete the file and connect again.',
    });
  }
}

export function saveConnections(project: Project, connections: Connections): Promise<void> {
  return saveConfig(pathOf(project), `${JSON.stringify(connections, undefined, 2)}\n`);
}
