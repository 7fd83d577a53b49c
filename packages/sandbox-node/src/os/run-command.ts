import { SkillhelmError, type ErrorInfo } from '@skillhelm/core';
import {
  supervise,
  type ProcessExit,
  type ProcessOptions,
  type SandboxProcess,
  type SessionLimits,
} from '@skillhelm/sandbox-core';
import { parseMessage } from '../processes/guest-process.ts';
import { lineReader } from '../processes/lines.ts';
import type { Command } from './commands.ts';
import type { Guest } from './guest.ts';

// A program can stop the agent, which then ends nothing. The whole guest goes instead.
const patienceMilliseconds = 1500;

export const noResult = {
  code: 'SCRIPT_FAILED',
  message: 'The script exited before its run() returned.',
  remedy: 'Read its stderr. A typed script returns or throws, and does not call process.exit().',
};
export const stateLostNote =
  'The shell did not end normally, so the next command has the working folder and variables from before this one.';
const guestEnded = {
  code: 'SANDBOX_FAILED',
  message: 'The sandbox ended during the call, with all its processes.',
  remedy: 'Its files are kept, and the next call starts it again.',
};

function cannotStart({ code, message }: ErrorInfo): SkillhelmError {
  return new SkillhelmError('SANDBOX_FAILED', `The program could not start: ${message}`, {
    remedy: code === 'E2BIG' ? 'Pass long text as stdin or in a file.' : 'Run: skillhelm doctor',
  });
}

/** `whyEnded` gives the limit that stopped the whole guest, if one did. */
export function runCommand(
  guest: Guest,
  { job, ...request }: Command,
  { limits, whyEnded }: { limits: SessionLimits; whyEnded(this: void): ProcessExit | undefined },
  options: ProcessOptions,
): SandboxProcess {
  const { promise: exit, resolve, reject } = Promise.withResolvers<ProcessExit>();
  const supervisor = supervise(limits, options);
  let takeText: ((text: string) => void) | undefined;
  let impatience: NodeJS.Timeout | undefined;
  let isOver = false;

  function finish(ending: ProcessExit, rest: Partial<ProcessExit> = {}): void {
    isOver = true;
    supervisor.end(ending);
    void supervisor.ended.then((first) => resolve({ ...first, ...rest }));
  }

  const exchange = guest.exchange((message) => {
    if (message === undefined) return finish(whyEnded() ?? { exitCode: null, error: guestEnded });
    if (message.type === 'output')
      options.onOutput?.(
        Buffer.from(String(message.base64), 'base64'),
        message.stream === 'stderr' ? 'stderr' : 'stdout',
      );
    else if (message.type === 'received') takeText?.(String(message.text));
    else if (message.type === 'failure') reject(cannotStart(message.error));
    else if (message.type === 'exit') {
      const exitCode = Number.isInteger(message.exitCode) ? message.exitCode : 1;
      const background = message.background === true;
      const notes = [
        ...(background && message.log
          ? [`Background processes go on. What they print from now on goes to ${message.log}.`]
          : []),
        ...(message.stateLost ? [stateLostNote] : []),
      ];
      finish(
        { exitCode, ...(job?.kind === 'typed' && { error: noResult }) },
        { ...(background && { background }), ...(notes.length > 0 && { notes }) },
      );
    }
  });
  exchange.send({ type: 'spawn', ...request });

  if (job) {
    // Room for one file in base64, or for a result with escapes.
    const longest = Math.min(2 * (limits.artifactBytes + limits.scriptOutputBytes) + 0x100000, 2 ** 28);
    supervisor.start(
      {
        send: (message) => exchange.send({ type: 'send', text: `${JSON.stringify(message)}\n` }),
        listen: (receive) =>
          (takeText = lineReader(
            longest,
            (line) => receive(parseMessage(line)),
            () => supervisor.exceed('artifactBytes'),
          )),
      },
      job,
    );
  }
  void supervisor.ended.then(() => {
    if (isOver) return;
    exchange.send({ type: 'kill' });
    impatience = setTimeout(() => void guest.stop(), patienceMilliseconds);
  });

  return {
    exit: exit.finally(() => {
      isOver = true;
      supervisor.end({ exitCode: null });
      clearTimeout(impatience);
      exchange.end();
    }),
    kill: () => supervisor.end({ exitCode: null }),
  };
}
