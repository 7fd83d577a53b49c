import { isSkillhelmError, sha256, type Json } from '@skillhelm/core';
import { newRunId } from '@skillhelm/state-journal';
import { feedOf } from './feed.ts';
import { localInspector } from './inspector.ts';
import { pause } from './pause.ts';
import type { DriveOptions, RunAction, RunClient, RunSource, RuntimeLike } from './port.ts';
import { indexOf, matchSkills } from './skills.ts';

export interface LocalClientOptions {
  /** Stored with each new run, for tools and policies. */
  context?: Json;
  /** Owns the runs that this client starts, and acts on them. */
  owner?: string;
  /** `false` keeps the project's grants, and the files of a named `workspace`, out of reach. */
  projectAccess?: boolean;
  /** How often the journal is read for what other processes wrote. */
  pollSeconds?: number;
  /** Takes a fault that came after an action was accepted, and that the run could not record. */
  onError?: (error: unknown) => void;
}

// A question is shown as soon as it is stored, which is a moment before its run is released.
const busyRetries = 20;
const busyRetryMs = 100;

export async function whenFree<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isSkillhelmError(error, 'RUN_BUSY') || retries === busyRetries) throw error;
    }
    await pause(busyRetryMs);
  }
}

/** With the owner in it, a key reaches nobody else's run, and no client chooses an id. */
async function runIdFor(key: string, owner: string | undefined): Promise<string> {
  const digits = (await sha256(JSON.stringify([owner, key]))).slice(-20);
  return `${digits.slice(0, 8)}-${digits.slice(8)}`;
}

/** A client for a runtime in this thread, or for one in a Worker. */
export function localClient(runtime: RuntimeLike, options: LocalClientOptions = {}): RunClient {
  const {
    context,
    owner,
    projectAccess = true,
    pollSeconds = 0.5,
    onError = (error) => console.error('A Skillhelm run stopped:', error),
  } = options;

  function untilAccepted(begin: (drive: DriveOptions) => Promise<unknown>): Promise<void> {
    // Listens before the run can speak.
    feedOf(runtime);
    return new Promise((resolve, reject) => {
      let accepted = false;
      const onEvent: DriveOptions['onEvent'] = ({ type }) => {
        if (type === 'run.released') return;
        accepted = true;
        resolve();
      };
      // Without a prompter a question parks the run, so any page can answer it, at any time.
      begin({ prompter: null, owner, onEvent }).then(
        () => resolve(),
        (error: unknown) => (accepted ? onError(error) : reject(error)),
      );
    });
  }

  function perform(runId: string, action: RunAction, drive: DriveOptions): Promise<unknown> {
    switch (action.type) {
      case 'send':
        return runtime.send(runId, action.text, {
          ...drive,
          files: action.files,
          outputSchema: action.outputSchema,
          ...action.options,
        });
      case 'answer':
        return runtime.resume(runId, { ...drive, answer: action.answer, questionId: action.questionId });
      case 'resume':
        return runtime.resume(runId, drive);
      case 'reconcile':
        return runtime.reconcile(runId, { ...action.reconciliation, operationId: action.operationId }, drive);
      case 'cancel':
        return runtime.cancel(runId, action.reason);
    }
  }

  async function isRepeat(runId: string, action: RunAction): Promise<boolean> {
    if (action.type !== 'send' || action.unlessSentAfter === undefined) return false;
    const since = await runtime.journal.events(runId, { after: action.unlessSentAfter });
    return since.some((event) => event.type === 'user.message' && event.text === action.text);
  }

  return {
    async start({ text, files, outputSchema, options: more }, { idempotencyKey } = {}) {
      const runId = idempotencyKey === undefined ? (more?.runId ?? newRunId()) : await runIdFor(idempotencyKey, owner);
      try {
        await whenFree(() =>
          untilAccepted((drive) => runtime.run(text, { ...drive, runId, context, files, outputSchema, ...more })),
        );
      } catch (error) {
        if (!isSkillhelmError(error, 'RUN_EXISTS')) throw error;
      }
      return runId;
    },
    act: (runId, action) =>
      whenFree(async () => {
        if (!(await isRepeat(runId, action))) await untilAccepted((drive) => perform(runId, action, drive));
      }),
    inspector: localInspector(runtime, { owner, projectAccess }, whenFree),
    follow: (runId, following) => feedOf(runtime)(runId, { ...following, pollMs: pollSeconds * 1000 }),
    async listRuns({ limit, after } = {}) {
      const runs = await runtime.journal.list({ limit, after, owner });
      // A journal of the user's own making may not know the filter.
      return runs.filter((run) => owner === undefined || run.owner === owner);
    },
    readArtifact: (runId, artifactId) => runtime.journal.readArtifact(runId, artifactId),
    searchSkills: (query, { limit } = {}) => matchSkills(indexOf(runtime), query, limit),
  };
}

export function toClient(source: RunSource): RunClient {
  return 'follow' in source ? source : localClient(source);
}
