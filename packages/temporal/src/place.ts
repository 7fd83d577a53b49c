// Where a run's workflow is: the server, the queue and the id.
import type { Agent, AgentOptions } from '@skillhelm/agent-loop';
import { SkillhelmError, toErrorInfo, type JsonObject } from '@skillhelm/core';
import type { Journal, RunResult } from '@skillhelm/state-journal';

/** What `createRuntime` gives, or `{ ...createAgent({ journal, … }), journal }`. */
export type JournalledAgent = Agent & {
  readonly journal: Journal;
  readonly catalog?: AgentOptions['catalog'];
  readonly tenant?: string;
  forTenant?(id: string): Promise<JournalledAgent>;
  fork?(
    runId: string,
    options: { runId?: string; revision?: number; owner?: string; settings?: JsonObject },
  ): Promise<RunResult>;
};

export async function tenantOf(runtime: JournalledAgent, id: string): Promise<JournalledAgent> {
  if (runtime.forTenant) return runtime.forTenant(id);
  throw new SkillhelmError('INVALID_OPTION', `This runtime cannot serve the tenant ${JSON.stringify(id)}.`, {
    remedy: 'Use one from createRuntime.',
  });
}

export interface TemporalPlace {
  /** `HOST:PORT` of Temporal's front end. */
  address: string;
  /** Temporal's namespace, not the journal's. By default `default`. */
  namespace?: string;
  /** By default `skillhelm`, followed by `-` and the journal's namespace if it has one. */
  taskQueue?: string;
}

export interface TemporalOptions extends TemporalPlace {
  /** Clients and workers must share its journal. It stays yours to close. */
  runtime: JournalledAgent;
  /** For Temporal's connection. It is never stored. */
  credentials?: {
    apiKey?: string;
    tls?:
      | boolean
      | {
          serverNameOverride?: string;
          serverRootCACertificate?: Uint8Array;
          clientCertPair?: { crt: Uint8Array; key: Uint8Array };
        };
  };
}

/** All of Temporal's packages at once, so that one `npm install` is enough. */
export const temporalPackages = ['activity', 'client', 'worker', 'workflow']
  .map((name) => `@temporalio/${name}`)
  .join(' ');

export function resolvePlace({
  runtime,
  address,
  namespace = 'default',
  taskQueue,
}: TemporalOptions): Required<TemporalPlace> {
  // The message leaves the address out, since it may be the journal's URL, password and all.
  if (!/^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i.test(address)) {
    throw new SkillhelmError('INVALID_OPTION', "Temporal's address is not valid.", {
      remedy: 'Write HOST:PORT with no scheme, such as localhost:7233.',
    });
  }
  if (runtime.tenant !== undefined) {
    throw new SkillhelmError('INVALID_OPTION', 'All tenants share one connection to Temporal and one task queue.', {
      remedy: 'Pass the runtime that createRuntime gave. To submit for a tenant, call forTenant on the result.',
    });
  }
  const own = runtime.journal.store.namespace;
  return { address, namespace, taskQueue: taskQueue ?? (own === 'default' ? 'skillhelm' : `skillhelm-${own}`) };
}

export function workflowIdOf(journal: Journal, runId: string): string {
  return `skillhelm/${journal.store.namespace}/${runId}`;
}

export function checkCount(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return value;
  throw new SkillhelmError('INVALID_OPTION', `The option ${name} is ${value}.`, {
    remedy: 'Give a whole number above 0.',
  });
}

export function temporalUnavailable(
  { address }: TemporalPlace,
  cause: unknown,
  remedy = 'Check that Temporal runs at that address, and the namespace and credentials.',
): SkillhelmError {
  const reason = toErrorInfo((cause as Error).cause ?? cause).message.replace(/\.$/, '');
  return new SkillhelmError('TEMPORAL_UNAVAILABLE', `Temporal at ${address} cannot be used: ${reason}.`, {
    remedy,
    cause,
  });
}
