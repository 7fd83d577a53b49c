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
import { isOutage, untilReachable } from '../client/outage.ts';
import type { RunAction, RunSource, UserMessage } from '../client/port.ts';
import { createStore, type Store } from '../store.ts';
import { bindInspector, type RunInspector } from './inspector.ts';
import { linkAddress, type AddressLink } from './address.ts';
import { openOutbox } from './outbox.ts';
import { createRunReducer, noRun, type RunView } from './state.ts';

export interface RunState extends RunView {
  runId: string | undefined;
  /** `closed` when there is no run, or when following it was refused. */
  connection: 'closed' | 'connecting' | 'open' | 'reconnecting';
  /** An action is on its way. */
  busy: boolean;
  /** Why the last action, or following the run, was refused. */
  problem: ErrorInfo | undefined;
  /** The server is back, but the last action got no answer and has not been seen to arrive. It is safe to repeat. */
  unconfirmed: boolean;
}

/** A store's actions. Those that return a boolean never reject: they say whether they were accepted, and put the reason in `problem`. */
export interface RunActions {
  /** Starts a run, or opens the next turn of this one. */
  readonly send: (text: string, options?: Omit<UserMessage, 'text'>) => Promise<boolean>;
  /** Answers the open question. `null` declines it. */
  readonly answer: (answer: Json) => Promise<boolean>;
  readonly reconcile: (reconciliation: Reconciliation) => Promise<boolean>;
  /** Resumes a run that failed or was interrupted. */
  readonly resume: () => Promise<boolean>;
  readonly cancel: (reason?: string) => Promise<boolean>;
  /** Switches to another run, or with no id to none. With this run's id, connects again if that was refused. */
  readonly open: (runId?: string) => void;
  readonly readArtifact: (artifact: Pick<Artifact, 'id'>) => Promise<Uint8Array>;
  /** The run's files, changes and grants. */
  readonly inspector: RunInspector;
}

export interface RunStore extends Store<RunState> {
  readonly actions: RunActions;
}

export interface RunStoreOptions {
  runId?: string;
  /** The first events of the run, such as a server read them. They show at once, and following starts after them. */
  events?: readonly RunEvent[];
  /** Keeps the run's id in the address's fragment, and opens the run that the fragment names. */
  syncHash?: boolean;
}

function nothingTo(what: string): SkillhelmError {
  return new SkillhelmError('RUN_NOT_OPEN', `There is no ${what} here.`, { remedy: "Look at the run's status first." });
}

const notNow = new Set(['RUN_BUSY', 'RUN_NOT_OPEN']);
const whyNotNow: Partial<Record<RunView['status'], [message: string, remedy: string]>> = {
  running: ['The assistant is still working.', 'Wait until it is done, or cancel the run.'],
  waiting: ['A question is still open.', 'Answer it first, or cancel the run.'],
  blocked: ['An earlier step may or may not have happened.', 'Say which first, or cancel the run.'],
  interrupted: ['The run was interrupted.', 'Resume it first, or cancel it.'],
};

/** The runtime's own refusal of a message is worded for a programmer. */
function forPerson(problem: ErrorInfo, { status }: RunView): ErrorInfo {
  const [message, remedy] = (notNow.has(problem.code) && whyNotNow[status]) || [problem.message, problem.remedy];
  return { ...problem, message, remedy };
}

/** What the run's next events show to be over. */
function outdated(before: RunState, change: Partial<RunView>): Partial<RunState> {
  const hasMovedOn = (change.revision ?? 0) > before.revision;
  const hasNewStatus = (change.status ?? before.status) !== before.status;
  const isOver = (hasMovedOn && isOutage(before.problem)) || (hasNewStatus && notNow.has(before.problem?.code ?? ''));
  return { ...(isOver && { problem: undefined }), ...(hasMovedOn && { unconfirmed: false }) };
}

const settled = { busy: false, problem: undefined, unconfirmed: false };

function opened(runId: string | undefined): RunState {
  const isRun = runId !== undefined;
  const connection = isRun ? 'connecting' : 'closed';
  return { ...noRun, status: isRun ? 'loading' : 'idle', runId, connection, ...settled };
}

/** The state of one run at a time, followed for as long as someone subscribes. */
export function createRunStore(source: RunSource, options: RunStoreOptions = {}): RunStore {
  const client = toClient(source);
  const { events = [], runId: firstRunId = events[0]?.runId } = options;
  let reduce = createRunReducer();
  let outbox = openOutbox(firstRunId);
  let address: AddressLink | undefined;
  let isWatched = false;
  let following: AbortController | undefined;
  let probing: AbortController | undefined;
  /** Counts the runs opened, so that a late reply about an earlier one is ignored. */
  let visit = 0;

  const store = createStore<RunState>({ ...opened(firstRunId), ...reduce(events) }, () => {
    address = options.syncHash ? linkAddress(open) : undefined;
    address?.show(store.getSnapshot().runId);
    isWatched = true;
    void follow();
    void watchOutage();
    return () => {
      isWatched = false;
      following?.abort();
      probing?.abort();
      address?.close();
      address = undefined;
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
        if (batch.length === 0 && store.getSnapshot().connection === 'open') continue;
        const change = reduce(batch);
        store.update({ ...change, ...outdated(store.getSnapshot(), change), connection: 'open' });
      }
    } catch (error) {
      if (!signal.aborted) store.update({ connection: 'closed', problem: toErrorInfo(error) });
    }
  }

  /** An action that failed for want of a server is not repeated here: by then the person may no longer want it. */
  async function watchOutage(): Promise<void> {
    probing?.abort();
    const { problem } = store.getSnapshot();
    if (!isWatched || !isOutage(problem)) return;
    const { signal } = (probing = new AbortController());
    await untilReachable(client, signal);
    if (!signal.aborted && store.getSnapshot().problem === problem)
      store.update({ problem: undefined, unconfirmed: true });
  }

  function open(runId?: string): void {
    const now = store.getSnapshot();
    if (runId !== undefined && runId === now.runId) {
      if (now.connection !== 'closed') return;
      store.update({ connection: 'connecting', problem: undefined });
    } else {
      visit += 1;
      reduce = createRunReducer();
      outbox = openOutbox(runId);
      address?.show(runId);
      store.update(opened(runId));
    }
    void follow();
  }

  async function attempt(work: (state: RunState) => Promise<void>, explain = toErrorInfo): Promise<boolean> {
    const startedIn = visit;
    store.update({ ...settled, busy: true });
    const problem = await work(store.getSnapshot()).then(() => undefined, explain);
    if (visit === startedIn) {
      store.update({ busy: false, problem });
      void watchOutage();
    }
    return !problem;
  }

  function send(message: UserMessage): Promise<boolean> {
    const [startedIn, ownOutbox] = [visit, outbox];
    return attempt(
      async ({ runId, revision }) => {
        const sent = ownOutbox.add(message, revision);
        const unlessSentAfter = sent.isRepeat ? sent.revision : undefined;
        const started = await (runId === undefined
          ? client.start(message, { idempotencyKey: sent.idempotencyKey })
          : client.act(runId, { type: 'send', ...message, unlessSentAfter }));
        ownOutbox.clear();
        if (started && visit === startedIn) open(started);
      },
      (error) => {
        const problem = toErrorInfo(error);
        if (!/^(SERVER|WORKER)_/.test(problem.code)) ownOutbox.clear();
        return forPerson(problem, store.getSnapshot());
      },
    );
  }

  function act(toAction: (state: RunState) => RunAction): Promise<boolean> {
    return attempt(async (state) => {
      if (state.runId === undefined) throw nothingTo('run');
      await client.act(state.runId, toAction(state));
    });
  }

  const actions: RunActions = {
    open,
    inspector: bindInspector(client, { ...store, open, storeOf: (runId) => createRunStore(client, { runId }) }),
    // A double click must not start two runs.
    send: async (text, extras) => !store.getSnapshot().busy && send({ text, ...extras }),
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
