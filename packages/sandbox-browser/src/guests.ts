import { fromErrorInfo, isRecord, SkillhelmError, toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { createAssetLoader, type AssetOptions } from './assets.ts';
import { sandboxClosed, type Launcher } from './launchers.ts';
import {
  engineAssets,
  type InternalTask,
  type EngineAsset,
  type EngineName,
  type HostResources,
  type ToGuest,
} from './messages.ts';
import { memoize } from './memoize.ts';

/** The handlers of a guest's requests, whose input cannot be trusted. */
export type ResourceHandlers = Partial<Record<keyof HostResources, (input: unknown) => Promise<unknown>>>;

/** One worker, which is used once. */
export interface Guest {
  send(this: void, message: ToGuest): void;
  listen(this: void, receive: (message: unknown) => void): void;
  /** Serves what one job may have, besides the engines that any guest may. */
  supply(handlers: ResourceHandlers): void;
  /** Calls `wait` with each load of an engine, also one that is under way. */
  onLoading(wait: (load: Promise<unknown>) => void): void;
  /** Resolves if the worker cannot go on: it did not start, or an engine could not be loaded. */
  failure: Promise<SkillhelmError>;
  end(this: void): void;
}

export interface Guests {
  /** A guest that has run nothing. The next one starts when this one ends. */
  take(engine?: EngineName): Promise<Guest>;
  perform(task: InternalTask): Promise<unknown>;
  close(): void;
}

// A guest with Python ready holds some 100 MB.
const idleMilliseconds = 60_000;

function workerFailed(): SkillhelmError {
  return new SkillhelmError('SANDBOX_FAILED', "The sandbox's worker failed.", {
    remedy: 'Check that the Content-Security-Policy allows it.',
  });
}

export function createGuests(launcher: Launcher, options: AssetOptions): Guests {
  const loadAsset = createAssetLoader(options);
  const guestSource = memoize(async () => (await loadAsset('guest.js')).text());
  // Made by a guest that never sees a script, so that no script can leave anything in it for the next.
  const pythonSnapshot = memoize(() => perform({ name: 'pythonSnapshot' }).then((made) => ((hasPython = true), made)));
  const warmPool = new Map<EngineName | undefined, Promise<Guest | undefined>>();
  const alive = new Set<() => void>();
  let closed = false;
  let hasPython = false;
  // A command may only mention Python, so that guess must not download it.
  const available = (engine?: EngineName): EngineName | undefined =>
    engine === 'pythonShell' && !hasPython ? 'shell' : engine;

  const engineSuppliers: ResourceHandlers = {
    pythonSnapshot: () => pythonSnapshot(),
    asset: async (name) => (engineAssets.includes(name as EngineAsset) ? loadAsset(name as EngineAsset) : undefined),
  };

  async function start(engine?: EngineName): Promise<Guest> {
    const { port1: port, port2 } = new MessageChannel();
    const { promise: failure, resolve: fail } = Promise.withResolvers<SkillhelmError>();
    const stop = await launcher.launch(await guestSource(), port2, () => fail(workerFailed()));
    const loads = new Set<Promise<unknown>>();
    let handlers = engineSuppliers;
    let receive: ((message: unknown) => void) | undefined;
    let wait: ((load: Promise<unknown>) => void) | undefined;
    const send = (message: ToGuest): void => port.postMessage(message);

    async function answer(id: number, name: keyof HostResources, input: unknown): Promise<void> {
      const supplied = Object.hasOwn(handlers, name) ? handlers[name]!(input) : Promise.resolve();
      if (Object.hasOwn(engineSuppliers, name)) {
        loads.add(supplied);
        supplied.catch(fail);
        wait?.(supplied);
      }
      const reply = await supplied.then(
        (value) => ({ value }),
        (error: unknown) => ({ error: toErrorInfo(error) }),
      );
      loads.delete(supplied);
      send({ type: 'supplied', id, ...reply });
    }

    function end(): void {
      alive.delete(shutDown);
      port.close();
      stop();
    }

    function shutDown(): void {
      fail(sandboxClosed());
      end();
    }

    port.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (isRecord(data) && data.type === 'supply')
        void answer(Number(data.id), data.name as keyof HostResources, data.input);
      else receive?.(data);
    };
    alive.add(shutDown);
    if (closed) shutDown();
    if (engine) send({ type: 'prepare', engine });

    return {
      send,
      failure,
      end,
      listen: (listener) => void (receive = listener),
      supply: (more) => void (handlers = { ...engineSuppliers, ...more }),
      onLoading(listener) {
        wait = listener;
        for (const load of loads) listener(load);
      },
    };
  }

  async function perform(task: InternalTask): Promise<unknown> {
    const guest = await start();
    const done = new Promise<unknown>((resolve, reject) => {
      void guest.failure.then(reject);
      guest.listen((message) => {
        const { value, error } = message as { value?: unknown; error?: ErrorInfo };
        if (error) reject(fromErrorInfo(error));
        else resolve(value);
      });
    });
    guest.send({ type: 'task', task });
    return done.finally(guest.end);
  }

  function startAhead(engine: EngineName | undefined): void {
    // The call that would have taken it meets the same fault, and reports it.
    const warm = start(engine).catch(() => undefined);
    warmPool.set(engine, warm);
    setTimeout(async () => {
      if (warmPool.get(engine) !== warm) return;
      warmPool.delete(engine);
      (await warm)?.end();
    }, idleMilliseconds);
  }

  return {
    perform,
    async take(wanted) {
      if (closed) throw sandboxClosed();
      const engine = available(wanted);
      const warm = warmPool.get(engine);
      warmPool.delete(engine);
      const guest = (await warm) ?? (await start(engine));
      let failed = false;
      void guest.failure.then(() => (failed = true));
      return {
        ...guest,
        end() {
          guest.end();
          const next = available(wanted);
          if (!failed && !closed && !warmPool.has(next)) startAhead(next);
        },
      };
    },
    close() {
      closed = true;
      for (const shutDown of alive) shutDown();
      launcher.close();
    },
  };
}
