import { defaultLimits, limitExceeded, toErrorInfo, type ErrorInfo, type Limits } from '@skillhelm/core';
import { createClock, type Clock } from './clock.ts';
import { createCapture } from './output.ts';
import type { OutputStream, ProcessExit, ProcessOptions, Program, SandboxSession } from './port.ts';

export interface RunProcessOptions extends Pick<ProcessOptions, 'broker' | 'onOutput'> {
  limits?: Partial<Pick<Limits, 'scriptSeconds' | 'scriptOutputBytes'>>;
  /** Ends the process. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Measures `scriptSeconds`. The caller pauses it while a person is asked. */
  clock?: Clock;
}

export interface ProcessOutcome extends ProcessExit {
  /** Read as UTF-8. `output` has the bytes. */
  readonly stdout: string;
  readonly stderr: string;
  /** Past `scriptOutputBytes`, `dropped` bytes are missing from the middle. */
  output: Record<OutputStream, { bytes: Uint8Array; dropped: number }>;
}

// Also keeps a long limit within what a timer can hold.
const longestSleep = 60_000;
const shortestSleep = 20;

/** Mounts a script's skill, runs the program to its end within its time, and collects its output. */
export async function runProcess(
  session: SandboxSession,
  program: Program,
  { limits, signal, clock = createClock(), broker, onOutput }: RunProcessOptions = {},
): Promise<ProcessOutcome> {
  const { scriptSeconds, scriptOutputBytes } = { ...defaultLimits, ...limits };
  if (program.kind !== 'shell') await session.mount(program.skill);
  signal?.throwIfAborted();

  const captures = { stdout: createCapture(scriptOutputBytes), stderr: createCapture(scriptOutputBytes) };
  const deadline = clock.elapsed() + scriptSeconds * 1000;
  const started = session.spawn(program, {
    broker,
    onWait: (wait) => void clock.pause(() => wait).catch(() => {}),
    onOutput(bytes, stream) {
      captures[stream].add(bytes);
      if (captures[stream].dropped() === 0) onOutput?.(bytes, stream);
    },
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  let timeUp: ErrorInfo | undefined;
  const kill = (): void => started.kill();
  function watchTime(): void {
    const left = deadline - clock.elapsed();
    if (left > 0) return void (timer = setTimeout(watchTime, Math.min(Math.max(left, shortestSleep), longestSleep)));
    timeUp = toErrorInfo(limitExceeded('scriptSeconds', scriptSeconds, "The script's time"));
    kill();
  }
  watchTime();
  signal?.addEventListener('abort', kill);
  const exit = await started.exit.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
  });
  signal?.throwIfAborted();

  const output = {
    stdout: { bytes: captures.stdout.bytes(), dropped: captures.stdout.dropped() },
    stderr: { bytes: captures.stderr.bytes(), dropped: captures.stderr.dropped() },
  };
  return {
    ...exit,
    ...(timeUp && exit.exitCode === null && { error: timeUp }),
    output,
    get stdout() {
      return new TextDecoder().decode(output.stdout.bytes);
    },
    get stderr() {
      return new TextDecoder().decode(output.stderr.bytes);
    },
  };
}
