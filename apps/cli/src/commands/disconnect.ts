import { existsSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Project } from '@skillhelm/runtime/node';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { applyChanges, reportChanges, type Change } from '../hosts/changes.ts';
import { openConfig, saveEntry } from '../hosts/config-file.ts';
import { readConnections, saveConnections, serverName, type Connections } from '../hosts/connections.ts';
import { allConfigs, findHosts, hostNames, sharedSkillFolder, type Host } from '../hosts/hosts.ts';
import { planSkillRemoval, removeFile } from '../hosts/own-skills.ts';

interface Flags {
  hostConfig?: string;
  dryRun?: true;
}

/** Many projects link one host's folder of skills to another's. */
const realFolder = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

async function planEntries(
  project: Project,
  host: Host,
  only: string | undefined,
  connections: Connections,
): Promise<Change[]> {
  const known = connections.hosts.filter(({ host: name, config }) => name === host.name && (only ?? config) === config);
  const recorded = only === undefined ? known.flatMap(({ config }) => config ?? []) : [only];
  connections.hosts = connections.hosts.filter((connection) => !known.includes(connection));

  const changes: Change[] = [];
  for (const path of new Set([...recorded, ...(only === undefined ? allConfigs(host, project.folder) : [])])) {
    const config = await openConfig(path, host.key, serverName(project)).catch((error: unknown) => {
      // A broken file that we never wrote to is none of our business.
      if (recorded.includes(path)) throw error;
    });
    if (!config?.entry) continue;
    // A layout that cannot be edited is refused now, before any file is written.
    config.withEntry(undefined);
    const isOurFile =
      config.isOnlyOurs && known.some((connection) => connection.config === path && connection.createdConfig);
    const remove = (): Promise<void> => (dirname(dirname(path)) === project.folder ? removeFile(path, 1) : rm(path));
    changes.push(
      isOurFile
        ? { path, action: 'removed', apply: remove }
        : { path, action: 'updated', apply: () => saveEntry(path, host.key, serverName(project), undefined) },
    );
  }
  return changes;
}

async function disconnect(cli: Cli, names: string[], flags: Flags): Promise<void> {
  const chosen = findHosts(names);
  if (flags.hostConfig !== undefined && chosen.length > 1)
    throw usageError('--host-config is for one host.', 'Disconnect them one by one.');
  const project = await cli.project();
  const connections = readConnections(project);
  const changes: Change[] = [];
  for (const host of chosen)
    changes.push(...(await planEntries(project, host, flags.hostConfig && resolve(flags.hostConfig), connections)));

  const folderOf = ({ skillFolder = sharedSkillFolder }: Host): string => join(project.folder, skillFolder);
  const stillRead = findHosts(connections.hosts.map(({ host }) => host)).map((host) => realFolder(folderOf(host)));
  for (const folder of new Set(chosen.map(folderOf))) {
    if (!stillRead.includes(realFolder(folder))) changes.push(...(await planSkillRemoval(folder, connections)));
  }
  if (!flags.dryRun) {
    await applyChanges(changes);
    await saveConnections(project, connections);
  }
  const note = changes.length > 0 ? `The runs stay in ${project.home}.` : 'There is nothing to remove.';
  const facts = { dryRun: flags.dryRun ?? false, hosts: chosen.map(({ name }) => name) };
  reportChanges(cli, changes, facts, [note]);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<hosts...>', hostNames)
    .option('--host-config <file>', 'take the server out of this file only')
    .option('--dry-run', 'show what would change')
    .addHelpText('after', examples('disconnect claude-code', 'disconnect codex cursor --dry-run'))
    .action((names: string[], flags: Flags) => disconnect(cli, names, flags));
}
