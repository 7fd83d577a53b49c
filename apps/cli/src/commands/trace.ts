import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { withJournal } from '../runs/journal.ts';
import { renderTimeline } from '../runs/timeline.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('<run-id>', 'the run')
    .addHelpText('after', examples('trace ID', 'trace ID --json'))
    .action((runId: string) =>
      withJournal(cli, async (journal) => {
        const [{ status, usage }, events] = await Promise.all([journal.read(runId), journal.events(runId)]);
        const interrupted = await journal.interruption(runId);
        cli.output.result(
          { runId, status, interrupted, usage, events },
          () => `Run ${runId} is ${interrupted ? 'interrupted' : status}.\n\n${renderTimeline(events, usage)}`,
        );
      }),
    );
}
