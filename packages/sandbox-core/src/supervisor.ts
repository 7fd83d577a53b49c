import { SkillhelmError, toErrorInfo, type ErrorInfo, type Json } from '@skillhelm/core';
import { deepestJson, isRecord, isTooDeep, limitExceeded, toBytes } from '@skillhelm/core/internal';
import { createClock } from './clock.ts';
import type { OutputStream, ScriptCall, ScriptLimits, ScriptOutcome } from './port.ts';
import type { Channel, HostMessage, Job } from './protocol.ts';

export type Ending = Pick<ScriptOutcome, 'exitCode' | 'value' | 'error'>;

/** The host's half of one call, the same in every tier: time, output, and the guest's messages. */
export interface Supervisor {
  /** Resolves at the first of: the guest's result, `end`, a limit, the call's signal. The tier then ends the guest. */
  ended: Promise<void>;
  /** Only the first ending counts. */
  end(ending: Ending): void;
  exceed(limit: keyof ScriptLimits): void;
  /** Takes output that does not come as a message. */
  write(text: string, stream: OutputStream): void;
  /** Gives a guest its job, and serves its requests. */
  start(channel: Channel<HostMessage>, job: Job): void;
  /** Call it once the guest has ended. Throws the signal's reason if the call was aborted. */
  outcome(): Omit<ScriptOutcome, 'changes'>;
}

const subjects: Record<keyof ScriptLimits, string> = {
  scriptSeconds: "The script's time",
  scriptMemoryBytes: "The script's memory",
  scriptOutputBytes: "The script's output",
  scriptProcesses: "The number of the script's processes",
  artifactBytes: 'What the script sent',
};

// Also keeps a long limit within what a timer can hold.
const longestSleep = 60_000;
const shortestSleep = 20;
const requestOverhead = 4096;

function readError(error: unknown): ErrorInfo | undefined {
  if (!isRecord(error)) return undefined;
  const text = (value: unknown): string => (typeof value === 'string' ? value.slice(0, 8192) : '');
  return {
    code: /^[A-Z_]{1,64}$/.test(text(error.code)) ? text(error.code) : 'SCRIPT_FAILED',
    message: text(error.message),
    remedy: text(error.remedy) || 'Check the input, or mend the script.',
  };
}

export function supervise(call: ScriptCall): Supervisor {
  const { limits, signal, clock = createClock() } = call;
  const { promise: ended, resolve: resolveEnded } = Promise.withResolvers<void>();
  const over = new AbortController();
  const output = { stdout: '', stderr: '' };
  const deadline = clock.elapsed() + limits.scriptSeconds * 1000;
  let room = limits.scriptOutputBytes;
  let heldForRequests = 0;
  let ending: Ending | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let guest: Channel<HostMessage> | undefined;

  function end(first: Ending): void {
    if (ending) return;
    ending = first;
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    if (first.exitCode === null) guest?.send({ type: 'abort' });
    over.abort('The script has ended.');
    resolveEnded();
  }

  function abort(): void {
    end({ exitCode: null });
  }

  function exceed(limit: keyof ScriptLimits): void {
    const stopped = { exitCode: null, error: toErrorInfo(limitExceeded(limit, limits[limit], subjects[limit])) };
    // Output can still be on its way when a guest has finished, and a result that was cut must say so.
    if (ending && !ending.error && limit === 'scriptOutputBytes') ending = stopped;
    end(stopped);
  }

  function watchTime(): void {
    const left = deadline - clock.elapsed();
    if (left <= 0) exceed('scriptSeconds');
    else timer = setTimeout(watchTime, Math.min(Math.max(left, shortestSleep), longestSleep));
  }

  function write(text: string, stream: OutputStream): void {
    if (room < 0) return;
    const bytes = toBytes(text);
    // In streaming mode the decoder holds back a character that the limit cuts in two.
    const kept = bytes.length <= room ? text : new TextDecoder().decode(bytes.subarray(0, room), { stream: true });
    room -= bytes.length;
    output[stream] += kept;
    if (kept) call.onOutput?.(kept, stream);
    if (room < 0) exceed('scriptOutputBytes');
  }

  async function answer(id: number, capability: string, input: unknown): Promise<void> {
    // A request that waits its turn is memory that the guest makes the host hold.
    const size = JSON.stringify(input ?? null).length + requestOverhead;
    heldForRequests += size;
    if (heldForRequests > limits.scriptMemoryBytes) return exceed('scriptMemoryBytes');
    let reply: { value: Json } | { error: ErrorInfo };
    try {
      if (!call.broker) throw capabilityOff(capability);
      reply = { value: await call.broker(capability, input, over.signal) };
    } catch (error) {
      reply = { error: toErrorInfo(error) };
    }
    heldForRequests -= size;
    if (!ending) guest?.send({ type: 'reply', id, ...reply });
  }

  function finish({ exitCode, value, error }: Record<string, unknown>): void {
    if (value !== undefined && toBytes(JSON.stringify(value)).length > room) return exceed('scriptOutputBytes');
    end({
      exitCode: Number.isInteger(exitCode) ? (exitCode as number) : 1,
      ...(value !== undefined && { value: value as Json }),
      ...(isRecord(error) && { error: readError(error) }),
    });
  }

  function receive(message: unknown): void {
    if (ending || !isRecord(message)) return;
    // The message is one level above its value.
    if (isTooDeep(message, deepestJson + 1)) {
      return end({
        exitCode: 1,
        error: readError({ message: `The script sent a value over ${deepestJson} levels deep.` }),
      });
    }
    const { type, id, capability, text, stream } = message;
    if (type === 'done') finish(message);
    else if (type === 'output' && typeof text === 'string') write(text, stream === 'stderr' ? 'stderr' : 'stdout');
    else if (type === 'request' && typeof id === 'number' && typeof capability === 'string') {
      void answer(id, capability, message.input);
    }
  }

  signal?.addEventListener('abort', abort);
  if (signal?.aborted) abort();
  else watchTime();

  return {
    ended,
    end,
    exceed,
    write,
    start(channel, job) {
      if (ending) return;
      guest = channel;
      channel.listen(receive);
      channel.send({ type: 'start', job });
    },
    outcome() {
      signal?.throwIfAborted();
      return { exitCode: null, ...ending, ...output };
    },
  };
}

export function capabilityOff(capability: string): SkillhelmError {
  return new SkillhelmError('CAPABILITY_DENIED', `The capability ${capability} is off.`, {
    remedy: `The host can set capabilities.${capability} to "on" or "ask".`,
  });
}
