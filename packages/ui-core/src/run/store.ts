import {
  SkillhelmError,
  toErrorInfo,
  type Artifact,
  type ErrorInfo,
  type Json,
  type Reconciliation,
} from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import { toClient } from '../client/local.ts';
import type { RunAction, RunSource, UserMessage } from '../client/port.ts';
import { createStore, type Store } from '../store.ts';
import { createRunFold, noRun, type RunView } from './state.ts';

/** @stable */
export interface RunState extends RunView {
  runId: string | undefined;
  /** `closed` when there is no run, or when following it was refused. */
  connection: 'closed' | 'connecting' | 'open' | 'reconnecting';
  /** An action is on its way. */
  busy: boolean;
  /** Why the last action, or following the run, was refused. */
  problem: ErrorInfo | undefined;
}

/**
 * Those that give a boolean never reject: they say whether they were accepted, and leave the reason in `problem`.
 * @stable
 */
export interface RunActions {
  /** Starts a run, or opens the next turn of this one. */
  readonly send: (text: string, options?: Omit<UserMessage, 'text'>) => Promise<boolean>;
  /** Answers the open question. `null` declines it. */
  readonly answer: (answer: Json) => Promise<boolean>;
  readonly reconcile: (reconciliation: Reconciliation) => Promise<boolean>;
  /** Takes up a run that failed, or whose process died. */
  readonly resume: () => Promise<boolean>;
  readonly cancel: (reason?: string) => Promise<boolean>;
  /** Turns to another run, or with no id to none. With this run's id, connects again if that was refused. */
  readonly open: (runId?: string) => void;
  readonly readArtifact: (artifact: Pick<Artifact, 'id'>) => Promise<Uint8Array>;
}

/** @stable */
export interface RunStore extends Store<RunState> {
  readonly actions: RunActions;
}

/** @stable */
export interface RunStoreOptions {
  runId?: string;
  /** The first events of the run, such as a server read them. They show at once, and following starts after them. */
  events?: readonly RunEvent[];
}

function nothingTo(what: string): SkillhelmError {
  return new SkillhelmError('RUN_NOT_OPEN', `There is no ${what} here.`, { remedy: "Look at the run's status first." });
}

function opened(runId: string | undefined): RunState {
  const isRun = runId !== undefined;
  const connection = isRun ? 'connecting' : 'closed';
  return { ...noRun, status: isRun ? 'loading' : 'idle', runId, connection, busy: false, problem: undefined };
}

/** The state of one run at a time, followed for as long as someone subscribes. @stable */
export function createRunStore(source: RunSource, options: RunStoreOptions = {}): RunStore {
  const client = toClient(source);
  const { events = [], runId: firstRunId = events[0]?.runId } = options;
  let fold = createRunFold();
  let isWatched = false;
  let following: AbortController | undefined;
  /** Counts the runs opened, so that a late reply about an earlier one is ignored. */
  let visit = 0;

  const store = createStore<RunState>({ ...opened(firstRunId), ...fold(events) }, () => {
    isWatched = true;
    void follow();
    return () => {
      isWatched = false;
      following?.abort();
    };
  });

  async function follow(): Promise<void> {
    following?.abort();
    const { runId, revision } = store.getSnapshot();
    if (runId === undefined || !isWatched) return;
    const { signal } = (following = new AbortController());
    const onDrop = (): void => store.update({ connection: 'reconnecting' });
    try {
      for await (const batch of client.follow(runId, { after: revision, signal, onDrop })) {
        if (signal.aborted) return;
        if (batch.length > 0 || store.getSnapshot().connection !== 'open')
          store.update({ ...fold(batch), connection: 'open' });
      }
    } catch (error) {
      if (!signal.aborted) store.update({ connection: 'closed', problem: toErrorInfo(error) });
    }
  }

  function open(runId?: string): void {
    const now = store.getSnapshot();
    if (runId !== undefined && runId === now.runId) {
      if (now.connection !== 'closed') return;
      store.update({ connection: 'connecting', problem: undefined });
    } else {
      visit += 1;
      fold = createRunFold();
      store.update(opened(runId));
    }
    void follow();
  }

  async function attempt(work: (state: RunState) => Promise<void>): Promise<boolean> {
    const startedIn = visit;
    store.update({ busy: true, problem: undefined });
    const problem = await work(store.getSnapshot()).then(() => undefined, toErrorInfo);
    if (visit === startedIn) store.update({ busy: false, problem });
    return !problem;
  }

  function act(toAction: (state: RunState) => RunAction): Promise<boolean> {
    return attempt(async (state) => {
      if (state.runId === undefined) throw nothingTo('run');
      await client.act(state.runId, toAction(state));
    });
  }

  const actions: RunActions = {
    open,
    async send(text, extras) {
      const { runId, busy } = store.getSnapshot();
      // A double click must not start two runs.
      if (busy) return false;
      if (runId !== undefined) return act(() => ({ type: 'send', text, ...extras }));
      const startedIn = visit;
      return attempt(async () => {
        const started = await client.start({ text, ...extras });
        if (visit === startedIn) open(started);
      });
    },
    answer: (answer) =>
      act(({ question }) => {
        if (!question) throw nothingTo('open question');
        return { type: 'answer', questionId: question.id, answer };
      }),
    reconcile: (reconciliation) =>
      act(({ operation }) => {
        if (!operation) throw nothingTo('call to reconcile');
        return { type: 'reconcile', operationId: operation.operationId, reconciliation };
      }),
    resume: () => act(() => ({ type: 'resume' })),
    cancel: (reason) => act(() => ({ type: 'cancel', reason })),
    async readArtifact({ id }) {
      const { runId } = store.getSnapshot();
      if (runId === undefined) throw nothingTo('run');
      return client.readArtifact(runId, id);
    },
  };
  return { getSnapshot: store.getSnapshot, subscribe: store.subscribe, actions };
}
