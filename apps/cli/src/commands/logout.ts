import { credentialFile } from '@skillhelm/mcp-bridge/node/client';
import { signInAddress } from '@skillhelm/runtime/internal/node';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('<server>', 'its name under mcpServers')
    .addHelpText('after', examples('logout docs'))
    .action(async (server: string) => {
      const project = await cli.project();
      const removed = await credentialFile(project.stateFolder, signInAddress(project, server).url).remove();
      cli.output.result({ server, removed }, () =>
        removed ? `Signed out of ${server}.` : `There was no sign-in to ${server}.`,
      );
    });
}
