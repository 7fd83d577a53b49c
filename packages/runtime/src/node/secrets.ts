// The values that a run's programs may get. They are in this process's memory while it holds the run, and nowhere else.
import type { Listener } from '@skillhelm/agent-loop';
import { isRecord, isSkillhelmError, SkillhelmError, type Json } from '@skillhelm/core';
import type { Journal, Run } from '@skillhelm/state-journal';

/** Secret values by the name of their variable. One that is `undefined` is left out. */
export type SecretValues = Readonly<Record<string, string | undefined>>;

/** Values, or a function that is called each time that a run is claimed. */
export type Secrets =
  | SecretValues
  | ((run: { runId: string; tenant?: string; owner?: string; context?: Json }) => SecretValues | Promise<SecretValues>);

export type Variables = Readonly<Record<string, string>>;

export interface RunSecrets {
  /** Resolves the values of a run that this process has just claimed. A child gets its parent's. */
  hold(run: Run): Promise<void>;
  /** Forgets them when the run is released. */
  listener: Listener;
  /** For a run that is not held, only the values that need no function. */
  held(this: void, runId: string): Variables;
  /** Resolves them afresh if the run is not held. */
  of(this: void, runId: string): Promise<Variables>;
  /** Gives a run and its fork the same values, so that all which is put into the copy's files is cut out again. */
  whileForking<Result>(sourceId: string, forkId: string, work: () => Promise<Result>): Promise<Result>;
}

interface Sources {
  secrets: Secrets | undefined;
  /** Those that the option `env` names. */
  fromEnvironment: Variables;
  setEnv: Variables | undefined;
  tenant: string | undefined;
  journal: () => Journal;
}

function invalid(message: string): SkillhelmError {
  return new SkillhelmError('INVALID_OPTION', message, {
    remedy:
      "Give secrets as { NAME: 'value' }, or as a function that returns that. A name is a secret or in setEnv, not both.",
  });
}

function checkValues(values: unknown, setEnv: Variables = {}): Variables {
  if (!isRecord(values)) throw invalid('The secrets are not an object.');
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    // A name that is none may be a value in the wrong place, so it is not shown.
    if (!/^[A-Za-z_]\w*$/.test(name)) throw invalid("A secret's name is not the name of a variable.");
    if (typeof value !== 'string' || value.includes('\0')) throw invalid(`The secret ${name} is not text.`);
    if (Object.hasOwn(setEnv, name)) throw invalid(`${name} is both a secret and a plain variable.`);
  }
  return Object.fromEntries(given) as Variables;
}

export function openSecrets({ secrets = {}, fromEnvironment, setEnv, tenant, journal }: Sources): RunSecrets {
  const fixed =
    typeof secrets === 'function' ? fromEnvironment : { ...fromEnvironment, ...checkValues(secrets, setEnv) };
  const held = new Map<string, { run?: Run; values: Variables }>();

  async function resolve(runId: string, run: Run | undefined): Promise<Variables> {
    if (typeof secrets !== 'function') return fixed;
    let values: SecretValues;
    try {
      values = await secrets({ runId, tenant, owner: run?.owner, context: run?.start.context });
    } catch (cause) {
      // Its message may quote a value or the vault's token, and this one reaches logs and Temporal's history.
      throw new SkillhelmError('SECRETS_UNAVAILABLE', `The secrets function failed for run ${runId}.`, {
        remedy: "Read the error's cause, then try again. The run was left as it was.",
        cause,
      });
    }
    return { ...fixed, ...checkValues(values, setEnv) };
  }

  async function of(runId: string): Promise<Variables> {
    if (typeof secrets !== 'function') return fixed;
    const known = held.get(runId);
    if (known) return known.values;
    // An evaluation's trial is in no journal.
    const run = await journal()
      .read(runId)
      .catch((error: unknown) => (isSkillhelmError(error, 'RUN_NOT_FOUND') ? undefined : Promise.reject(error)));
    return resolve(runId, run);
  }

  return {
    of,
    held: (runId) => held.get(runId)?.values ?? fixed,
    async hold(run) {
      held.set(run.id, { run, values: held.get(run.start.parent ?? '')?.values ?? (await resolve(run.id, run)) });
    },
    listener({ type, runId }, run) {
      if (type === 'run.released' && held.get(runId)?.run === run) held.delete(runId);
    },
    async whileForking(sourceId, forkId, work) {
      const lent = { values: await of(sourceId) };
      for (const id of [sourceId, forkId]) if (!held.has(id)) held.set(id, lent);
      try {
        return await work();
      } finally {
        for (const id of [sourceId, forkId]) if (held.get(id) === lent) held.delete(id);
      }
    },
  };
}
