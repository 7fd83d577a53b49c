import type { Json, Reconciliation } from '@skillhelm/core';
import { Option, type Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { jsonValue } from '../flags.ts';
import { addAcceptFlag } from '../runs/grants.ts';
import { continueRun } from '../runs/report.ts';
import { addModelFlags, reopenRuntime, type RuntimeFlags } from '../runs/runtime.ts';
import { addRemoteFlags, onWorkers, placeOfRun, type TemporalFlags } from '../runs/temporal.ts';

interface Flags extends RuntimeFlags, TemporalFlags {
  outcome: Reconciliation['outcome'];
  result?: { value: Json };
  operation?: string;
  owner?: string;
}

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(addRemoteFlags(addModelFlags(command)))
    .argument('<run-id>', 'the blocked run')
    .addOption(
      new Option('--outcome <outcome>', 'the call happened, did not happen, or may run again')
        .choices(['done', 'not-done', 'retry'])
        .makeOptionMandatory(),
    )
    .option('--result <json>', 'what the call gave, if it is done', (text) => ({ value: jsonValue(text) }))
    .option('--operation <id>', 'the operation that you checked (default: the one that blocks the run)')
    .option('--owner <name>', "the run's owner, if it has one")
    .addHelpText(
      'after',
      examples(`reconcile ID --outcome done --result '{"sent": true}'`, 'reconcile ID --outcome retry'),
    )
    .action(async (runId: string, { outcome, result, operation: operationId, owner, ...flags }: Flags) => {
      if (result && outcome !== 'done')
        throw usageError('Only a call that is done has a result.', 'Leave out --result.');
      const reconciliation = { outcome, result: result?.value, operationId };
      const place = await placeOfRun(cli, runId, flags);
      if (place) {
        return onWorkers(cli, place, { ...flags, owner }, (runs) => runs.reconcile(runId, reconciliation, { owner }));
      }
      await using runtime = await reopenRuntime(cli, runId, flags);
      await continueRun(cli, runtime, runId, (options) =>
        runtime.reconcile(runId, reconciliation, { ...options, owner }),
      );
    });
}
