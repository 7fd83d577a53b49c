import { credentialFile, signIn } from '@skillhelm/mcp-bridge/node/client';
import { signInAddress } from '@skillhelm/runtime/internal/node';
import type { Command } from 'commander';
import open from 'open';
import { examples, type Cli } from '../cli.ts';
import { portNumber } from '../flags.ts';

interface Flags {
  open: boolean;
  scope?: string;
  clientId?: string;
  callbackPort?: number;
}

async function login(cli: Cli, server: string, flags: Flags): Promise<void> {
  const project = await cli.project();
  const { url, headers } = signInAddress(project, server);
  const { clientId, scope, callbackPort } = flags;
  const secret = process.env.MCP_CLIENT_SECRET || undefined;
  await signIn(server, credentialFile(project.stateFolder, url), {
    headers,
    scope,
    callbackPort,
    client: clientId === undefined ? undefined : { client_id: clientId, client_secret: secret },
    signal: cli.interruption(),
    async visit(address) {
      cli.output.note(`Sign in at: ${address}`);
      if (!flags.open) return;
      await open(address).catch(() => cli.output.warn('No browser could be started. Open the address yourself.'));
    },
  });
  cli.output.result({ server, signedIn: true }, () => `Signed in to ${server}.`);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<server>', 'its name under mcpServers')
    .option('--no-open', 'print the address, and start no browser')
    .option('--scope <scopes>', 'ask for these too, with spaces between them')
    .option('--client-id <id>', 'a client that you registered; its secret, if any, is read from MCP_CLIENT_SECRET')
    .option(
      '--callback-port <port>',
      'the port on 127.0.0.1 that the browser returns to (default: a free one)',
      portNumber,
    )
    .addHelpText('after', examples('login docs', 'login docs --client-id skillhelm-ada --callback-port 8976'))
    .action((server: string, flags: Flags) => login(cli, server, flags));
}
