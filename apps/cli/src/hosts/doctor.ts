// `doctor --mcp`: starts each server as its host would, and uses it.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { createCatalog } from '@skillhelm/catalog';
import { canonicalJson, SkillhelmError, toErrorInfo, type ErrorInfo, type JsonObject } from '@skillhelm/core';
import type { CommandAddress } from '@skillhelm/mcp-bridge';
import { probeServer } from '@skillhelm/mcp-bridge/node/client';
import type { Project } from '@skillhelm/runtime/node';
import { exitCodes, type Cli } from '../cli.ts';
import { openConfig } from './config-file.ts';
import { withConfiguredServers } from './configured-servers.ts';
import { readConnections, serverName, type Connections } from './connections.ts';
import { findHosts, hosts } from './hosts.ts';

interface Report {
  name: string;
  /** The file that names the server. */
  config: string;
  ok: boolean;
  /** What worked. */
  checks: string[];
  error?: ErrorInfo;
}

function entryChanged(path: string, problem: string, remedy: string): SkillhelmError {
  return new SkillhelmError('HOST_ENTRY_CHANGED', `Our entry in ${path} ${problem}.`, { remedy });
}

/** A project's file can change with any pull, so what it now names is started only at the user's word. */
async function recordedEntry(
  project: Project,
  { host, config: path = '', entry: written }: Connections['hosts'][number],
): Promise<JsonObject> {
  const { entry } = await openConfig(path, findHosts([host])[0]?.key ?? '', serverName(project));
  if (!entry) throw entryChanged(path, 'is gone', `Run: skillhelm connect ${host}`);
  const started = ({ command, args, env = {} }: JsonObject = {}): string => canonicalJson([command, args, env]);
  if (started(entry) === started(written)) return entry;
  throw entryChanged(
    path,
    'has changed since it was written',
    `Read it, then run: skillhelm doctor --host-config ${path}`,
  );
}

async function namedEntry(project: Project, path: string): Promise<JsonObject> {
  const keys = new Set(hosts.map(({ key }) => key).filter((key) => (key === 'mcp_servers') === /\.toml$/i.test(path)));
  for (const key of keys) {
    const { entry } = await openConfig(path, key, serverName(project));
    if (entry) return entry;
  }
  throw entryChanged(path, 'is missing', `Run: skillhelm connect HOST --host-config ${path}`);
}

async function checkEntry(project: Project, config: string, entry: Promise<JsonObject>): Promise<Report> {
  const report = { name: serverName(project), config, checks: [] as string[] };
  try {
    const { command, args, env } = (await entry) as unknown as CommandAddress;
    // Not from the project's folder, since a desktop app would not start it there either.
    for await (const check of probeServer({ command, args, env, cwd: homedir() })) report.checks.push(check);
    return { ...report, ok: true };
  } catch (error) {
    const failure = toErrorInfo(error, 'ENDPOINT_UNREACHABLE');
    return {
      ...report,
      ok: false,
      error: { remedy: 'If Node or Skillhelm has moved, run "skillhelm connect" again.', ...failure },
    };
  }
}

async function checkConfigured(project: Project): Promise<Report[]> {
  const catalog = await createCatalog({ sources: [] });
  return withConfiguredServers(project, { catalog }, (statuses) =>
    statuses.map(({ name, state, tools, error }) => {
      const skills = catalog.list().filter(({ origin }) => origin.label === name);
      const checks = state === 'connected' ? [`lists ${tools.length} tools and ${skills.length} skills`] : [];
      return { name, config: project.configPath, ok: error === undefined, checks, error };
    }),
  );
}

function describe({ name, config, ok, checks, error }: Report): string {
  const lines = [...checks, ...(error ? [`${error.message} ${error.remedy ?? ''} [${error.code}]`] : [])];
  return [`${ok ? 'ok' : 'FAILED'}  ${name} in ${config}`, ...lines.map((line) => `  ${line}`)].join('\n');
}

export async function checkMcp(cli: Cli, config?: string): Promise<void> {
  const project = await cli.project();
  const servers: Report[] = [];
  if (config === undefined) {
    for (const connection of readConnections(project).hosts) {
      if (connection.config)
        servers.push(await checkEntry(project, connection.config, recordedEntry(project, connection)));
    }
    servers.push(...(await checkConfigured(project)));
    if (project.untrustedConfig.mcpServers) {
      cli.output.warn(
        `The servers in ${project.configPath} are not started. Read it, then run "skillhelm trust --config".`,
      );
    }
  } else {
    servers.push(await checkEntry(project, resolve(config), namedEntry(project, resolve(config))));
  }
  const ok = servers.length > 0 && servers.every((server) => server.ok);
  if (!ok) cli.exitCode = exitCodes.failed;
  const nothing = `No MCP server is set up for this project. Run: ${cli.commandLine('connect', 'HOST')}`;
  cli.output.result({ ok, servers }, () => servers.map(describe).join('\n\n') || nothing);
}
