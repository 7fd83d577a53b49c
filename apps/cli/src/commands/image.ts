import { buildImage, containerfile } from '@skillhelm/sandbox-node';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';

export function define(command: Command, cli: Cli): void {
  command.addHelpText('after', examples('image build'));
  command
    .command('build')
    .description('Build it with Podman or Docker. It takes some minutes and about 3 GB')
    .argument('[args...]', "after --, further arguments of the engine's build")
    .option('--base <image>', 'a Debian image with Node 22.18 or later, in place of the official one')
    .addHelpText('after', examples('image build', 'image build -- --no-cache'))
    .action(async (args: string[], { base }: { base?: string }) => {
      const onOutput = (text: string): void => cli.output.progress(text, 'dim');
      const built = await buildImage({ base, args, onOutput, signal: cli.interruption() });
      cli.output.result(
        { ...built, containerfile },
        () =>
          `Built ${built.image} with ${built.engine}. Runs use it where the os sandbox does not start, and with --sandbox container.`,
      );
    });
}
