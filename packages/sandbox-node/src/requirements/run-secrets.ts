// The secrets of one run: those of this process, and those that the run was given before.
import type { PlanScope, RunLease } from '@skillhelm/core';
import { createRedactor, type Redactor, type Secret } from './redaction.ts';

/** Keeps the values that each run was given, which its files may hold after the variables have changed. */
export interface SecretHistory {
  /** Gives nothing for a run that is not stored yet. */
  recall(runId: string): Promise<readonly Secret[] | undefined>;
  remember(runId: string, secrets: readonly Secret[]): Promise<void>;
}

export type Variables = Readonly<Record<string, string>>;

export interface RunSecrets {
  /** What the run's programs may get. It stays the same while this process holds the run. */
  given(scope: PlanScope): Promise<Variables>;
  redactor(scope: PlanScope): Promise<Redactor>;
  /** Await it before a program of the run may get the values. */
  remember(scope: PlanScope): Promise<void>;
}

interface Sources {
  /** What programs may get. */
  variables: Variables | ((scope: PlanScope) => Promise<Variables>);
  /** What they never get, but a file may hold. */
  withheld: readonly Secret[];
  history: SecretHistory | undefined;
}

export function createRunSecrets({ variables, withheld, history }: Sources): RunSecrets {
  const resolved = new WeakMap<RunLease, Promise<Variables>>();
  const known = new WeakMap<RunLease, { redactor: Redactor; unsaved: readonly Secret[] }>();
  const missingFrom = (list: readonly Secret[]) => (secret: Secret) =>
    !list.some(([name, value]) => name === secret[0] && value === secret[1]);

  async function givenTo(scope: PlanScope): Promise<Variables> {
    if (typeof variables !== 'function') return variables;
    const values = resolved.get(scope.lease) ?? variables(scope);
    resolved.set(scope.lease, values);
    return values;
  }

  async function load(scope: PlanScope): Promise<{ redactor: Redactor; unsaved: readonly Secret[] }> {
    const loaded = known.get(scope.lease);
    if (loaded) return loaded;
    const given = Object.entries(await givenTo(scope));
    const stored = await history?.recall(scope.runId);
    const recalled = stored ?? [];
    const redactor = createRedactor([...recalled.filter(missingFrom(given)), ...given, ...withheld]);
    const state = { redactor, unsaved: given.filter(missingFrom(recalled)) };
    if (stored) known.set(scope.lease, state);
    return state;
  }

  return {
    given: givenTo,
    redactor: async (scope) => (await load(scope)).redactor,
    async remember(scope) {
      const state = await load(scope);
      if (state.unsaved.length > 0) await history?.remember(scope.runId, state.unsaved);
      state.unsaved = [];
    },
  };
}
