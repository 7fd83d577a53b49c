import {
  classifyAllowedTools,
  fromErrorInfo,
  isSkillhelmError,
  SkillhelmError,
  type OpenedSkill,
} from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { openTrustStore, type TrustStore } from '@skillhelm/runtime';
import type { Command } from 'commander';
import { projectCatalog, ungovernedCatalog } from '../catalog.ts';
import { examples, usageError, type Cli } from '../cli.ts';
import { oneLine, table } from '../terminal.ts';
import { shortDigest } from '../wording.ts';

type Candidate = Parameters<TrustStore['grant']>[0] & { allows: string[] };

/** A skill of an MCP server is named `SERVER:SKILL`, and is known only to that server. */
async function openSkill(cli: Cli, name: string): Promise<OpenedSkill> {
  const [catalog, project] = [await projectCatalog(cli), await cli.project()];
  const server = Object.keys(project.config.mcpServers ?? {}).find((known) => name.startsWith(`${known}:`));
  if (server === undefined) return catalog.open(name);
  const { withConfiguredServers } = await import('../hosts/configured-servers.ts');
  return withConfiguredServers(project, { catalog, only: server }, ([status]) => {
    if (status?.error) throw fromErrorInfo(status.error);
    return catalog.open(name);
  });
}

async function skillCandidate(cli: Cli, wanted: string): Promise<Candidate> {
  const { name, digest, files, skill } = await openSkill(cli, wanted);
  const { requests } = classifyAllowedTools({ allowedTools: skill.allowedTools, files });
  const honoured = requests.filter((entry) => /^(Bash|WebFetch)(\(|$)|^mcp__/.test(entry));
  return { kind: 'skill', name, digest, allows: ['its scripts, in any sandbox tier', ...honoured] };
}

async function configurationCandidate(cli: Cli): Promise<Candidate> {
  const { configPath, configDigest, config, untrustedConfig } = await cli.project();
  if (!configDigest) {
    throw new SkillhelmError('FILE_NOT_FOUND', `There is no configuration to trust at ${configPath}.`, {
      remedy: 'To trust a skill, name it: skillhelm trust SKILL.',
    });
  }
  const { baseUrl, sandbox, policy, governance, mcpServers = {} } = { ...config, ...untrustedConfig };
  // Of an MCP server only the name, since its settings may hold a key.
  const allows = [
    ...Object.entries({ baseUrl, sandbox, ...policy, governance }).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}: ${JSON.stringify(value)}`,
    ),
    ...Object.keys(mcpServers).map((name) => `the MCP server ${name}`),
  ];
  return { kind: 'configuration', name: configPath, digest: configDigest, allows };
}

async function presentDigest(cli: Cli, kind: Candidate['kind'], name: string): Promise<string | undefined> {
  try {
    return kind === 'skill' ? (await skillCandidate(cli, name)).digest : (await cli.project()).configDigest;
  } catch (error) {
    const outOfReach = ['SKILL_NOT_FOUND', 'ENDPOINT_UNREACHABLE', 'SKILL_QUARANTINED', 'APPROVAL_REQUIRED'];
    if (isSkillhelmError(error) && outOfReach.includes(error.code)) return undefined;
    throw error;
  }
}

async function list(cli: Cli, store: TrustStore): Promise<void> {
  const grants = await Promise.all(
    (await store.list()).map(async (grant) => {
      if (grant.kind === 'permission') return { ...grant, status: 'allowed' };
      const digest = await presentDigest(cli, grant.kind, grant.name);
      const found = digest === grant.digest ? 'trusted' : 'changed';
      return { ...grant, status: digest ? found : 'missing' };
    }),
  );
  const rows = grants.map(({ status, kind, digest, name }) => [status, kind, shortDigest(digest), name]);
  cli.output.result({ grants }, () => table(rows) || 'Nothing is trusted in this project.');
  const permission = grants.find(({ kind }) => kind === 'permission');
  if (permission && !cli.output.json) {
    cli.output.note(`To be asked again: ${cli.commandLine('untrust', '--permission', permission.name)}`, 'dim');
  }
}

/** Puts the rules on record now, so that they hold even if the file is edited before the next command. */
async function recordGovernance(cli: Cli): Promise<void> {
  const { openGovernor } = await import('../governing/setup.ts');
  // Given a fallback, the project is read again, now with its trust.
  await openGovernor({ ...cli, project: () => cli.project({}) }, await ungovernedCatalog(cli));
}

async function grant(cli: Cli, store: TrustStore, skills: string[], withConfig: boolean): Promise<void> {
  // All are found first, so that a misspelt name grants nothing.
  const granted = await Promise.all([
    ...skills.map((name) => skillCandidate(cli, name)),
    ...(withConfig ? [configurationCandidate(cli)] : []),
  ]);
  for (const candidate of granted) await store.grant(candidate);
  if (withConfig && (await cli.project()).untrustedConfig.governance) await recordGovernance(cli);
  const lines = granted.flatMap(({ name, digest, allows }) => [
    `Trusted ${oneLine(name)} (${shortDigest(digest)}) until it changes.`,
    ...allows.map((allowed) => `  allows ${oneLine(allowed)}`),
  ]);
  cli.output.result({ granted }, () => lines.join('\n'));
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('[skills...]', "the skills to trust; with none, the project's configuration")
    .option('--config', "trust the project's configuration as well")
    .option('--list', 'show the grants, and whether each still holds')
    .addHelpText('after', examples('trust', 'trust release-notes', 'trust --list'))
    .action(async (skills: string[], options: { config?: true; list?: true }) => {
      if (options.list && (options.config || skills.length > 0)) {
        throw usageError('--list grants nothing, and takes no names.', 'Run: skillhelm trust --list');
      }
      const { stateFolder, namespace } = await cli.project();
      const store = openTrustStore({ files: nodeFiles(), path: stateFolder, namespace });
      if (options.list) await list(cli, store);
      else await grant(cli, store, skills, options.config ?? skills.length === 0);
    });
}
