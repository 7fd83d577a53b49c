import {
  deepestJson,
  fromBase64,
  isRecord,
  isTooDeep,
  limitExceeded,
  SkillhelmError,
  toBytes,
  toErrorInfo,
  type ErrorInfo,
  type Json,
} from '@skillhelm/core';
import type { OutputStream, ProcessExit, ProcessOptions, SessionLimits } from './port.ts';
import type { Channel, HostMessage, Job } from './protocol.ts';

/** The host's half of the guest protocol for one process, the same in every tier. */
export interface Supervisor {
  /** Resolves at the first of: the guest's result, `end`, a limit. The tier then ends the guest. */
  ended: Promise<ProcessExit>;
  /** Only the first ending counts. */
  end(ending: ProcessExit): void;
  exceed(limit: keyof SessionLimits): void;
  /** Gives a guest its job, and serves its requests. */
  start(channel: Channel<HostMessage>, job: Job): void;
}

const subjects: Record<keyof SessionLimits, string> = {
  scriptMemoryBytes: "The script's memory",
  scriptOutputBytes: "The script's result",
  scriptProcesses: "The number of the script's processes",
  diskBytes: 'What the run wrote to the disk',
  artifactBytes: 'What the script sent',
};
const requestOverhead = 4096;

/** The exit of a process that a session limit stopped. */
export function stoppedAt(limit: keyof SessionLimits, limits: SessionLimits): ProcessExit {
  return { exitCode: null, error: toErrorInfo(limitExceeded(limit, limits[limit], subjects[limit])) };
}

function readError(error: unknown): ErrorInfo | undefined {
  if (!isRecord(error)) return undefined;
  const text = (value: unknown): string => (typeof value === 'string' ? value.slice(0, 8192) : '');
  return {
    code: /^[A-Z_]{1,64}$/.test(text(error.code)) ? text(error.code) : 'SCRIPT_FAILED',
    message: text(error.message),
    remedy: text(error.remedy) || 'Check the input, or fix the script.',
  };
}

/** The host's side of the guest protocol, for one job. */
export function supervise(limits: SessionLimits, { onOutput, broker }: ProcessOptions = {}): Supervisor {
  const { promise: ended, resolve: resolveEnded } = Promise.withResolvers<ProcessExit>();
  const over = new AbortController();
  let heldForRequests = 0;
  let ending: ProcessExit | undefined;
  let guest: Channel<HostMessage> | undefined;

  function end(first: ProcessExit): void {
    if (ending) return;
    ending = first;
    if (first.exitCode === null) guest?.send({ type: 'abort' });
    over.abort('The script has ended.');
    resolveEnded(first);
  }

  const exceed = (limit: keyof SessionLimits): void => end(stoppedAt(limit, limits));

  async function answer(id: number, capability: string, input: unknown): Promise<void> {
    // A request that waits its turn is memory that the guest makes the host hold.
    const size = JSON.stringify(input ?? null).length + requestOverhead;
    heldForRequests += size;
    if (heldForRequests > limits.scriptMemoryBytes) return exceed('scriptMemoryBytes');
    let reply: { value: Json } | { error: ErrorInfo };
    try {
      if (!broker) throw capabilityOff(capability);
      reply = { value: await broker(capability, input, over.signal) };
    } catch (error) {
      reply = { error: toErrorInfo(error) };
    }
    heldForRequests -= size;
    if (!ending) guest?.send({ type: 'reply', id, ...reply });
  }

  function finish({ exitCode, value, error }: Record<string, unknown>): void {
    if (value !== undefined && toBytes(JSON.stringify(value)).length > limits.scriptOutputBytes)
      return exceed('scriptOutputBytes');
    end({
      exitCode: Number.isInteger(exitCode) ? (exitCode as number) : 1,
      ...(value !== undefined && { value: value as Json }),
      ...(isRecord(error) && { error: readError(error) }),
    });
  }

  function writeEncoded(base64: string, stream: OutputStream): void {
    try {
      onOutput?.(fromBase64(base64), stream);
    } catch {
      finish({ error: { message: 'The guest sent output that is not base64.' } });
    }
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
    const { type, id, capability, text, base64 } = message;
    const stream = message.stream === 'stderr' ? 'stderr' : 'stdout';
    if (type === 'done') finish(message);
    else if (type === 'output' && typeof text === 'string') onOutput?.(toBytes(text), stream);
    else if (type === 'output' && typeof base64 === 'string') writeEncoded(base64, stream);
    else if (type === 'request' && typeof id === 'number' && typeof capability === 'string') {
      void answer(id, capability, message.input);
    }
  }

  return {
    ended,
    end,
    exceed,
    start(channel, job) {
      if (ending) return;
      guest = channel;
      channel.listen(receive);
      channel.send({ type: 'start', job });
    },
  };
}

export function capabilityOff(capability: string): SkillhelmError {
  return new SkillhelmError('CAPABILITY_DENIED', `The capability ${capability} is off.`, {
    remedy: `The host can set capabilities.${capability} to "on" or "ask".`,
  });
}
