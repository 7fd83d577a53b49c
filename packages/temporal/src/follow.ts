import { setTimeout as sleep } from 'node:timers/promises';
import type { Listener } from '@skillhelm/agent-loop';
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import { applyEvent, startRun, toRunResult, type Journal, type Run, type RunResult } from '@skillhelm/state-journal';

export interface WaitOptions {
  /** Ends the wait, and leaves the run alone. */
  signal?: AbortSignal;
  /** Gets the stored events that follow the revision `after`: by default, all. */
  onEvent?: Listener;
  after?: number;
  /** Reports why the run makes no progress, once for each cause. */
  onDelay?: (message: string) => void;
}

/** What Temporal says of a run that makes no progress. */
export interface Diagnosis {
  /** How its workflow ended, if it has. */
  ended?: string;
  delay?: string;
}

const pollMs = 200;
const quietPolls = 25;

/** Polls the journal until the run is no longer `running`. It waits out a database outage. */
export async function followRun(
  journal: Journal,
  runId: string,
  diagnose: (run: Run) => Promise<Diagnosis>,
  { signal, onEvent, after = 0, onDelay }: WaitOptions,
): Promise<RunResult> {
  const said = new Set<string>();
  function say(message: string | undefined): void {
    if (message === undefined || said.has(message)) return;
    said.add(message);
    onDelay?.(message);
  }

  let run: Run | undefined;
  let quiet = 0;
  let diagnosis: Diagnosis = {};
  for (; ; await sleep(pollMs, undefined, { signal })) {
    const events = await journal.events(runId, { after: run?.revision }).catch((error: unknown) => {
      if (!isSkillhelmError(error, 'JOURNAL_UNAVAILABLE')) throw error;
      say(error.message);
    });
    if (!events) continue;
    for (const event of events) {
      if (run) applyEvent(run, event);
      else run = startRun(event);
      if (event.revision > after) await onEvent?.(event, run);
    }
    if (run && run.status !== 'running') return toRunResult(run);

    if (events.length > 0) [quiet, diagnosis] = [0, {}];
    if (!run || ++quiet % quietPolls !== 0) continue;
    // It must be seen twice, since a workflow ends just after its run, and starts just after it.
    const hadEnded = diagnosis.ended !== undefined;
    diagnosis = await diagnose(run);
    say(diagnosis.delay);
    if (hadEnded && diagnosis.ended !== undefined) {
      throw new SkillhelmError('WORKFLOW_ENDED', `Run ${runId} is not done, and its workflow ${diagnosis.ended}.`, {
        remedy: 'Check that the workers use the same journal and namespace, then resume the run.',
      });
    }
  }
}
