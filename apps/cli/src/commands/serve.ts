import { Console } from 'node:console';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createSkillServer, type SkillServer } from '@skillhelm/mcp-bridge';
import type { Command } from 'commander';
import { printDiagnostic } from '../catalog.ts';
import { examples, usageError, type Cli } from '../cli.ts';
import { portNumber, positiveInteger, repeatable } from '../flags.ts';
import { addSandboxFlags, addWorkspaceFlag, openRuntime, type RuntimeFlags } from '../runs/runtime.ts';

interface Flags extends RuntimeFlags {
  http?: number;
  host?: string;
  allowHost?: string[];
  token: boolean;
  project?: string;
  prefix?: string;
  searchLimit?: number;
  scripts: boolean;
  state: boolean;
  prompts: boolean;
  extension: boolean;
}

function checkFlags({ output }: Cli, { http, host, allowHost, token, project }: Flags): void {
  if (http === undefined && (host !== undefined || allowHost || !token || output.json)) {
    throw usageError('--host, --allow-host, --no-token and --json need --http.', 'Add --http PORT, or leave them out.');
  }
  if (project !== undefined && !statSync(project, { throwIfNoEntry: false })?.isDirectory()) {
    throw usageError(`There is no project folder ${project}.`, 'If it has moved, run "skillhelm connect" there again.');
  }
}

async function serveHttp(cli: Cli, server: SkillServer, flags: Flags, stopped: Promise<unknown>): Promise<void> {
  const { serveHttp } = await import('@skillhelm/mcp-bridge/node');
  const given = process.env.SKILLHELM_MCP_TOKEN || undefined;
  const listening = await serveHttp(server, {
    port: flags.http,
    host: flags.host,
    allowedHosts: flags.allowHost,
    token: flags.token && given,
  });
  // A token that the user chose outlives this process, so it is kept out of logs.
  const token = given ? undefined : listening.token;
  cli.output.note(`Serving MCP at ${listening.url}`);
  if (token) cli.output.note(`Clients send "Authorization: Bearer ${token}". To choose it, set SKILLHELM_MCP_TOKEN.`);
  cli.output.result({ url: listening.url, token });
  await stopped;
  await listening.close();
}

async function serve(cli: Cli, flags: Flags): Promise<void> {
  checkFlags(cli, flags);
  if (flags.project !== undefined) process.chdir(flags.project);
  // Standard output is the protocol's, whatever a library or an inline script logs.
  globalThis.console = new Console(process.stderr);
  const stopped = once(cli.interruption(), 'abort');

  // The host has MCP servers of its own, and the configuration's may include this very one.
  await using runtime = await openRuntime(cli, flags, { model: null, mcpServers: {}, searchLimit: flags.searchLimit });
  const { search, activate, read } = runtime.toolNames;
  const server = await createSkillServer(runtime, {
    prefix: flags.prefix,
    state: flags.state,
    prompts: flags.prompts,
    extension: flags.extension,
    tools: ({ name }) => flags.scripts || [search, activate, read].includes(name),
    limits: runtime.settings.limits,
    onDiagnostic: (diagnostic) => printDiagnostic(cli, diagnostic),
  });
  try {
    await (flags.http === undefined
      ? Promise.race([server.connect(), stopped])
      : serveHttp(cli, server, flags, stopped));
  } finally {
    await server.close();
  }
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--http <port>', 'serve at /mcp on this port (0: a free one), not on standard input and output', portNumber)
    .option('--host <address>', 'the address to bind (default: 127.0.0.1)')
    .option('--no-token', 'ask for no bearer token, which lets in every process of this machine')
    .option('--allow-host <name>', 'a further name that clients reach the server by (repeatable)', repeatable)
    .option('--project <dir>', 'start in this folder, wherever the host starts the command')
    .option('--prefix <text>', 'goes before the name of each tool')
    .option('--search-limit <count>', 'results of one search (default: 5)', positiveInteger)
    .option('--embedder <name>', 'also find skills by meaning: local, local/MODEL or none')
    .option('--no-scripts', 'leave out the tools that run scripts and work on files')
    .option('--no-state', 'leave out the state tools')
    .option('--no-prompts', 'offer no skill as a prompt')
    .option('--no-extension', 'leave out the skills extension and its resources');
  addSandboxFlags(addWorkspaceFlag(command))
    .addHelpText('after', examples('serve', 'serve --workspace . --allow-net api.example.com', 'serve --http 3333'))
    .action((flags: Flags) => serve(cli, flags));
}
