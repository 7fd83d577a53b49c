import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { addAcceptFlag, type AcceptFlags } from '../runs/grants.ts';
import { withJournal } from '../runs/journal.ts';
import { endWorkflow } from '../runs/temporal.ts';

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(command)
    .argument('<run-id>', 'the run')
    .option('--reason <text>', 'why, for the trace')
    .option('--temporal <address>', "Temporal's address, if it has moved since the run was submitted")
    .addHelpText('after', examples('cancel ID --reason "wrong file"'))
    .action((runId: string, { reason, ...flags }: AcceptFlags & { reason?: string; temporal?: string }) =>
      withJournal(cli, async (journal) => {
        // Cancelling must work also where the run's model or roots are gone.
        const agent = createAgent({ journal, catalog: await createCatalog({ sources: [] }) });
        const result = await agent.cancel(runId, reason);
        await endWorkflow(cli, { ...agent, journal }, runId, flags);
        const said = result.status === 'cancelled' ? 'is cancelled' : `had ${result.status} already`;
        cli.output.result(result, () => `Run ${runId} ${said}.`);
      }),
    );
}
