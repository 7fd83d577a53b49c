// The secrets of one run: those of this process, and those that the run was given before.
import type { PlanScope, RunLease } from '@skillhelm/core';
import { createRedactor, type Redactor, type Secret } from './redaction.ts';

/** Keeps the values that each run was given, which its files may hold after the variables have changed. @experimental */
export interface SecretHistory {
  /** Gives nothing for a run that is not stored yet. */
  recall(runId: string): Promise<readonly Secret[] | undefined>;
  remember(runId: string, secrets: readonly Secret[]): Promise<void>;
}

export interface RunSecrets {
  redactor(scope: PlanScope): Promise<Redactor>;
  /** Await it before a program of the run may get the values. */
  remember(scope: PlanScope): Promise<void>;
}

interface Sources {
  /** What programs may get. */
  given: readonly Secret[];
  /** What they never get, but a file may hold. */
  withheld: readonly Secret[];
  history: SecretHistory | undefined;
}

export function createRunSecrets({ given, withheld, history }: Sources): RunSecrets {
  const present = createRedactor([...given, ...withheld]);
  const known = new WeakMap<RunLease, { redactor: Redactor; unsaved: readonly Secret[] }>();
  const missingFrom = (list: readonly Secret[]) => (secret: Secret) =>
    !list.some(([name, value]) => name === secret[0] && value === secret[1]);

  async function load({ lease, runId }: PlanScope): Promise<{ redactor: Redactor; unsaved: readonly Secret[] }> {
    const loaded = known.get(lease);
    if (loaded) return loaded;
    const stored = await history?.recall(runId);
    const recalled = stored ?? [];
    const earlier = recalled.filter(missingFrom(given));
    const redactor = earlier.length > 0 ? createRedactor([...earlier, ...given, ...withheld]) : present;
    const state = { redactor, unsaved: given.filter(missingFrom(recalled)) };
    if (stored) known.set(lease, state);
    return state;
  }

  return {
    redactor: async (scope) => (await load(scope)).redactor,
    async remember(scope) {
      const state = await load(scope);
      if (state.unsaved.length > 0) await history?.remember(scope.runId, state.unsaved);
      state.unsaved = [];
    },
  };
}
