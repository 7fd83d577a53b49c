import { lstatSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isRecord, SkillhelmError, type JsonObject } from '@skillhelm/core';
import type { Project } from '@skillhelm/runtime/node';
import { Option, type Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { applyChanges, reportChanges, type Change } from '../hosts/changes.ts';
import { openConfig, saveEntry } from '../hosts/config-file.ts';
import { readConnections, saveConnections, serverName, type Connections } from '../hosts/connections.ts';
import { configChoices, findHosts, hostNames, sharedSkillFolder, type Host } from '../hosts/hosts.ts';
import { planSkills } from '../hosts/own-skills.ts';

interface Flags {
  hostConfig?: string;
  global?: true;
  skillsOnly?: true;
  dryRun?: true;
  workspace: boolean;
  root?: string[];
}

/** By absolute paths, since a desktop app has neither the user's PATH nor a version manager. */
const ownCommand = (): [string, string] => [process.execPath, realpathSync(process.argv[1] ?? '')];

function serverEntry(project: Project, flags: Flags): { command: string; args: string[]; env?: JsonObject } {
  const [command, script] = ownCommand();
  const args = [script, 'serve', '--project', project.folder];
  if (flags.workspace) args.push('--workspace', project.folder);
  if (flags.root) args.push(...project.roots.flatMap((root) => ['--root', root]));
  if (project.home !== project.stateFolder) args.push('--home', project.home);
  // Hosts pass on few variables, and without this one the server would have another journal and other grants.
  const { XDG_STATE_HOME } = process.env;
  return { command, args, ...(XDG_STATE_HOME && { env: { XDG_STATE_HOME } }) };
}

async function chooseConfig(cli: Cli, host: Host, choices: string[]): Promise<string> {
  if (choices.length === 1) return choices[0] as string;
  if (process.stdin.isTTY && process.stderr.isTTY && !cli.output.json) {
    const { select } = await import('@clack/prompts');
    const options = choices.map((value) => ({ value }));
    const chosen = await select({
      message: `Which configuration does ${host.title} use?`,
      options,
      output: process.stderr,
    });
    if (typeof chosen === 'string') return chosen;
  }
  throw new SkillhelmError(
    'HOST_CONFIG_AMBIGUOUS',
    `${host.title} has several configurations: ${choices.join(' and ')}.`,
    {
      remedy: `Choose one: ${cli.commandLine('connect', host.name, '--host-config', 'PATH')}`,
    },
  );
}

async function planEntry(cli: Cli, host: Host, flags: Flags, connections: Connections): Promise<Change> {
  const project = await cli.project();
  const choices =
    flags.hostConfig === undefined
      ? configChoices(host, project.folder, flags.global ?? false)
      : [resolve(flags.hostConfig)];
  const earlier = connections.hosts.filter(
    ({ host: name, config = '' }) => name === host.name && choices.includes(config),
  );
  const path = (earlier.length === 1 ? earlier[0]?.config : undefined) ?? (await chooseConfig(cli, host, choices));
  const config = await openConfig(path, host.key, serverName(project));

  // What the user has added to our entry stays.
  const ours = serverEntry(project, flags);
  const env = { ...(isRecord(config.entry?.env) && config.entry.env), ...ours.env };
  const entry = {
    ...(host.isTyped && { type: 'stdio' }),
    ...config.entry,
    ...ours,
    ...(Object.keys(env).length > 0 && { env }),
  };
  const text = config.withEntry(entry);

  const known = earlier.find((connection) => connection.config === path);
  const createdConfig = known?.createdConfig || !lstatSync(path, { throwIfNoEntry: false });
  connections.hosts = [
    ...connections.hosts.filter((other) => other !== known),
    { host: host.name, config: path, entry: ours, createdConfig },
  ];
  if (text === config.text) return { path, action: 'unchanged' };
  const apply = (): Promise<void> => saveEntry(path, host.key, serverName(project), entry);
  return { path, action: config.text === undefined ? 'created' : 'updated', apply };
}

async function connect(cli: Cli, names: string[], flags: Flags): Promise<void> {
  const chosen = findHosts(names);
  if (flags.hostConfig !== undefined && chosen.length > 1)
    throw usageError('--host-config is for one host.', 'Connect them one by one.');
  const mcpOnly = flags.skillsOnly && chosen.find(({ skillFolder }) => !skillFolder);
  if (mcpOnly) throw usageError(`${mcpOnly.title} reads no folder of skills.`, 'Connect it without --skills-only.');

  const project = await cli.project();
  const connections = readConnections(project);
  const changes: Change[] = [];
  for (const host of chosen) {
    if (!flags.skillsOnly) changes.push(await planEntry(cli, host, flags, connections));
    else if (!connections.hosts.some((known) => known.host === host.name)) connections.hosts.push({ host: host.name });
  }
  for (const folder of new Set(chosen.map(({ skillFolder = sharedSkillFolder }) => skillFolder))) {
    changes.push(...(await planSkills(join(project.folder, folder), ownCommand(), connections)));
  }
  if (!flags.dryRun) {
    // First, so that `disconnect` knows of everything even if this is cut short.
    await saveConnections(project, connections);
    await applyChanges(changes);
  }

  if (/[\\/](_npx|dlx)[\\/]/.test(ownCommand()[1])) {
    cli.output.warn(
      "This Skillhelm is in a package manager's cache, which may be emptied. Install it, and connect again.",
    );
  }
  const server = flags.skillsOnly ? null : { name: serverName(project), ...serverEntry(project, flags) };
  const notes = server
    ? [
        `Server ${server.name}: ${[server.command, ...server.args].join(' ')}`,
        ...chosen.map(({ title, next }) => `${title}: ${next}`),
        `Check it: ${cli.commandLine('doctor', '--mcp')}`,
      ]
    : [];
  const facts = { dryRun: flags.dryRun ?? false, hosts: chosen.map(({ name }) => name), server };
  reportChanges(cli, changes, facts, notes);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<hosts...>', hostNames)
    .addOption(
      new Option('--host-config <file>', "the host's configuration file, in place of its usual one").conflicts(
        'global',
      ),
    )
    .option('-g, --global', "write to the host's configuration in your home folder, not to the project's")
    .addOption(
      new Option('--skills-only', 'install our skills, and add no MCP server').conflicts(['hostConfig', 'global']),
    )
    .option('--no-workspace', "give scripts an empty folder to work in, not the project's files")
    .option('--dry-run', 'show what would change')
    .addHelpText(
      'after',
      examples('connect claude-code', 'connect codex cursor --dry-run', 'connect gemini --skills-only'),
    )
    .action((names: string[]) => connect(cli, names, command.optsWithGlobals<Flags>()));
}
