// One process on a remote machine, from its start to its end.
import { setTimeout as delay } from 'node:timers/promises';
import { toBytes } from '@skillhelm/core';
import type { Job, ProcessExit, ProcessOptions, SessionLimits, Supervisor } from '@skillhelm/sandbox-core';
import { noResult } from '../os/run-command.ts';
import { parseMessage } from '../processes/guest-process.ts';
import { lineReader } from '../processes/lines.ts';
import { killTagged, machineLost, tagVariable, type Machine } from './machine.ts';

export interface Call {
  command: string;
  env: Record<string, string>;
  /** Marks its processes, and a typed script's messages. */
  tag: string;
  /** For its files on the machine. */
  folder: string;
  job?: Job;
}

// A background process may hold the output open after the command has ended.
const lingerMilliseconds = 250;
const patienceMilliseconds = 10_000;

/** Resolves when the process and its output have ended, or after `supervisor` has ended it. */
export async function runScript(
  machine: Machine,
  { command, env, tag, folder, job }: Call,
  {
    supervisor,
    limits,
    onOutput,
  }: { supervisor: Supervisor; limits: SessionLimits } & Pick<ProcessOptions, 'onOutput'>,
): Promise<ProcessExit> {
  const failure = Promise.withResolvers<never>();
  const fail = (error: unknown): void => failure.reject(machineLost(error));
  let onStdout = (bytes: Uint8Array): void => onOutput?.(bytes, 'stdout');
  let chunks = 0;
  let isOver = false;

  if (job) {
    const decoder = new TextDecoder();
    const longest = Math.min(2 * (limits.artifactBytes + limits.scriptOutputBytes) + 0x100000, 2 ** 28);
    let sent = 0;
    supervisor.start(
      {
        send(message) {
          if (message.type !== 'abort')
            machine.write(`${folder}/${sent++}`, `${JSON.stringify(message)}\n`).catch(failure.reject);
        },
        listen(receive) {
          function takeLine(line: string): void {
            const start = line.indexOf(tag);
            if (start !== 0) onOutput?.(toBytes(start < 0 ? `${line}\n` : line.slice(0, start)), 'stdout');
            if (start >= 0) receive(parseMessage(line.slice(start + tag.length)));
          }
          const take = lineReader(longest, takeLine, () => supervisor.exceed('artifactBytes'));
          onStdout = (bytes) => take(decoder.decode(bytes, { stream: true }));
        },
      },
      job,
    );
  }

  /** It reads on after the end, since a background process would stop at a full pipe. */
  async function forward(stream: ReadableStream<Uint8Array>, take: (bytes: Uint8Array) => void): Promise<void> {
    for await (const bytes of stream) {
      chunks++;
      if (!isOver && bytes.length > 0) take(bytes);
    }
  }

  const starting = (async () => machine.spawn({ command, env: { ...env, [tagVariable]: tag } }))();
  const waiting = starting.then(async (started) => {
    const drained = Promise.all([
      forward(started.stdout, (bytes) => onStdout(bytes)),
      forward(started.stderr, (bytes) => onOutput?.(bytes, 'stderr')),
    ]).then(() => true);
    drained.catch(fail);
    const { exitCode } = await started.wait();
    const deadline = Date.now() + patienceMilliseconds;
    for (let seen = -1; seen !== chunks && Date.now() < deadline;) {
      seen = chunks;
      if (await Promise.race([drained, delay(lingerMilliseconds, false)])) break;
    }
    supervisor.end({ exitCode, ...(job && { error: noResult }) });
  });
  waiting.catch(fail);

  try {
    const exit = await Promise.race([supervisor.ended, failure.promise]);
    if (exit.exitCode !== null) return exit;
    // A provider's own kill may leave the children.
    const killing = starting
      .then(async (started) => Promise.allSettled([machine.run(killTagged(tag)), started.kill()]))
      .then(() => waiting);
    await Promise.race([killing.catch(() => {}), delay(patienceMilliseconds, undefined, { ref: false })]);
    return exit;
  } finally {
    isOver = true;
  }
}
