import { readFileSync } from 'node:fs';
import { Argument, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';

export function define(command: Command, cli: Cli): void {
  command
    .addArgument(new Argument('<shell>', 'your shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText(
      'after',
      examples(
        'completion bash >> ~/.bashrc',
        'completion zsh >> ~/.zshrc',
        'completion fish > ~/.config/fish/completions/skillhelm.fish',
      ),
    )
    .action((shell: string) => {
      const script = readFileSync(new URL(`../../completion/skillhelm.${shell}`, import.meta.url), 'utf8');
      cli.output.result({ script }, () => script.trimEnd());
    });
}
