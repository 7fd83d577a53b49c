// Calls between a page and its Worker. Values are cloned, but functions and abort signals in them keep working.
import { fromErrorInfo, toErrorInfo, type ErrorInfo } from '@skillhelm/core';

type Callable = (...args: unknown[]) => unknown;

/** The type of a value across the Worker's channel, where every function is asynchronous. */
export type Remote<Value> = Value extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : { [Key in keyof Value]: Remote<Value[Key]> };

interface Link {
  kind: 'function' | 'signal';
  id: number;
}

/** `links` holds the objects within `value` that stand for something live. Cloning keeps that identity. */
interface Packed {
  value: unknown;
  links: Set<Link>;
}

type Message =
  | { type: 'call'; id: number; target: number; args: Packed }
  | { type: 'return'; id: number; result: Packed }
  | { type: 'throw'; id: number; error: ErrorInfo }
  | { type: 'abort'; id: number; reason?: string }
  | { type: 'forget'; id: number };

export interface Channel {
  /** Calls the other side's `entry`. All else is reached through the functions that pass here. */
  enter(...args: unknown[]): Promise<unknown>;
  /** Rejects every open and later call with `error`. */
  close(error: Error): void;
}

const entryId = 0;

/** Copies arrays and plain objects, with `replace` asked first about each part. */
function mapParts(value: unknown, replace: (part: object) => unknown): unknown {
  if (Object(value) !== value) return value;
  const replaced = replace(value as object);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item) => mapParts(item, replace));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, mapParts(part, replace)]));
}

export function openChannel(port: MessagePort, entry: (...args: never[]) => unknown = () => {}): Channel {
  const functions = new Map([[entryId, entry as Callable]]);
  const controllers = new Map<number, AbortController>();
  const calls = new Map<number, PromiseWithResolvers<unknown>>();
  const post = (message: Message): void => port.postMessage(message);
  const unreachable = new FinalizationRegistry((id: number) => post({ type: 'forget', id }));
  let lastId = entryId;
  let closedWith: Error | undefined;

  /** Signals are handed to `follow`, which must tell the other side when they abort. */
  function pack(original: unknown, follow?: (signal: AbortSignal, id: number) => void): Packed {
    const links = new Set<Link>();
    const value = mapParts(original, (part) => {
      if (typeof part !== 'function' && !(part instanceof AbortSignal)) return undefined;
      const link = { kind: typeof part === 'function' ? 'function' : 'signal', id: ++lastId } as const;
      if (part instanceof AbortSignal) follow?.(part, link.id);
      else functions.set(link.id, part as Callable);
      links.add(link);
      return link;
    });
    return { value, links };
  }

  function unpack({ value, links }: Packed): unknown {
    if (links.size === 0) return value;
    return mapParts(value, (part) => {
      const link = part as Link;
      if (!links.has(link)) return undefined;
      if (link.kind === 'signal') {
        const controller = new AbortController();
        controllers.set(link.id, controller);
        return controller.signal;
      }
      const stub: Callable = (...args) => call(link.id, args);
      unreachable.register(stub, link.id);
      return stub;
    });
  }

  async function call(target: number, args: unknown[]): Promise<unknown> {
    if (closedWith) throw closedWith;
    const id = ++lastId;
    const signals = new Map<number, AbortSignal>();
    post({ type: 'call', id, target, args: pack(args, (signal, signalId) => signals.set(signalId, signal)) });

    const settled = new AbortController();
    for (const [signalId, signal] of signals) {
      const tell = (): void =>
        post({ type: 'abort', id: signalId, reason: typeof signal.reason === 'string' ? signal.reason : undefined });
      if (signal.aborted) tell();
      else signal.addEventListener('abort', tell, { signal: settled.signal });
    }
    const pending = Promise.withResolvers();
    calls.set(id, pending);
    try {
      return await pending.promise;
    } finally {
      calls.delete(id);
      settled.abort();
    }
  }

  async function answer({ id, target, args }: Extract<Message, { type: 'call' }>): Promise<void> {
    try {
      const result = await functions.get(target)?.(...(unpack(args) as unknown[]));
      post({ type: 'return', id, result: pack(result) });
    } catch (error) {
      post({ type: 'throw', id, error: toErrorInfo(error) });
    } finally {
      for (const link of args.links) controllers.delete(link.id);
    }
  }

  port.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'call') void answer(data);
    if (data.type === 'return') calls.get(data.id)?.resolve(unpack(data.result));
    if (data.type === 'throw') calls.get(data.id)?.reject(fromErrorInfo(data.error));
    if (data.type === 'abort') controllers.get(data.id)?.abort(data.reason);
    if (data.type === 'forget') functions.delete(data.id);
  };

  return {
    enter: (...args) => call(entryId, args),
    close(error) {
      closedWith = error;
      port.close();
      for (const pending of calls.values()) pending.reject(error);
      for (const controller of controllers.values()) controller.abort();
    },
  };
}
