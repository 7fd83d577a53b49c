import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';
import { createClock, skillsOf, supervise, type Job } from '@skillhelm/sandbox-core/internal';
import type { Enforcement, Program, Sandbox, ScriptCall, ScriptOutcome, TypedScript } from '@skillhelm/sandbox-core';
import type { AssetOptions } from './assets.ts';
import { saveChanges } from './changes.ts';
import { guestFiles, locate, readModule, workspacePath } from './files.ts';
import { createGuests, type Guest, type Guests } from './guests.ts';
import { frameLauncher, lendFrame, workerLauncher, type Launcher } from './launchers.ts';
import type { EngineName } from './messages.ts';

/** @stable */
export interface BrowserSandboxOptions extends AssetOptions {
  /** The default is `iframe`. `worker` has the app's origin and is no security boundary: use it for trusted skills. */
  tier?: 'iframe' | 'worker';
  /** In a Worker, the `port` of the page's `lendFrame()`. With it the tier is `iframe`, whatever `tier` says. */
  frame?: MessagePort;
}

const iframeIsolation: Enforcement = { tier: 'iframe', files: 'enforced', network: 'enforced' };
const workerIsolation: Enforcement = { tier: 'worker', files: 'none', network: 'patched' };

function chooseTier(options: BrowserSandboxOptions): [Enforcement, Launcher] {
  const { tier = 'iframe', frame } = options;
  if (frame) return [iframeIsolation, frameLauncher(() => ({ port: frame, close() {} }))];
  if (tier === 'worker') return [workerIsolation, workerLauncher()];
  if (tier !== 'iframe') {
    throw new SkillhelmError('INVALID_OPTION', `A browser has no sandbox tier "${String(tier)}".`, {
      remedy: 'Use iframe or worker.',
    });
  }
  if (typeof document !== 'undefined') return [iframeIsolation, frameLauncher(() => lendFrame(options))];
  throw new SkillhelmError('SANDBOX_UNAVAILABLE', 'A Worker cannot create the iframe that isolates scripts.', {
    remedy: "Pass the port of the page's lendFrame() as frame, or choose the tier worker for skills that you trust.",
  });
}

function engineFor(program: Program): EngineName | undefined {
  if (program.kind === 'shell') return 'shell';
  if (program.kind === 'typed') return /\.m?ts$/.test(program.path) ? 'typescript' : undefined;
  if (program.language === 'python' || program.language === 'shell') return program.language;
  throw new SkillhelmError('SCRIPT_UNSUPPORTED', `${program.path} is a script for Node, which a browser cannot run.`, {
    remedy: 'Make it a typed script, which exports run(input, context), or run it on Node.',
  });
}

function jobFor({ program, env }: ScriptCall): Job {
  const setting = { workspace: workspacePath, skillFolders: skillsOf(program).map(locate), env: { ...env } };
  if (program.kind === 'shell') return { ...setting, kind: 'shell', command: program.command, stdin: program.stdin };
  const { skill, ...work } = program;
  return { ...setting, ...work, path: `${locate(skill)}/${work.path}` };
}

async function run(guests: Guests, call: ScriptCall): Promise<ScriptOutcome> {
  const { program, workspace, limits, clock = createClock() } = call;
  call.signal?.throwIfAborted();
  const guest = await guests.take(engineFor(program));
  const supervisor = supervise({ ...call, clock });
  let claimedChanges: unknown;
  let failure: SkillhelmError | undefined;

  guest.supply(
    program.kind === 'typed'
      ? { module: (path) => readModule(program.skill, path) }
      : {
          files: () => guestFiles(skillsOf(program), workspace),
          save: async (changes) => void (claimedChanges = changes),
        },
  );
  // A slow download is not the script's doing.
  guest.onLoading((load) => void clock.pause(() => load).catch(() => {}));
  void guest.failure.then((error) => {
    failure = error;
    supervisor.end({ exitCode: null });
  });
  guest.send({ type: 'limitMemory', bytes: limits.scriptMemoryBytes });
  const listen: Guest['listen'] = (receive) =>
    guest.listen((message) =>
      isRecord(message) && message.type === 'outOfMemory' ? supervisor.exceed('scriptMemoryBytes') : receive(message),
    );
  supervisor.start({ send: guest.send, listen }, jobFor(call));
  await supervisor.ended;
  guest.end();

  const outcome = supervisor.outcome();
  if (failure) throw failure;
  try {
    return { ...outcome, changes: await saveChanges(workspace, claimedChanges, limits) };
  } catch (error) {
    return { ...outcome, error: toErrorInfo(error), changes: { written: [], removed: [], refused: [] } };
  }
}

/** Nothing is loaded, and no iframe is made, until a script is inspected or run. @stable */
export function createBrowserSandbox(options: BrowserSandboxOptions = {}): Sandbox {
  const [isolation, launcher] = chooseTier(options);
  const guests = createGuests(launcher, options);
  return {
    isolation,
    runs: ['typed', 'script', 'shell'],
    locate,
    inspect: (path, source) => guests.perform({ name: 'inspect', path, source }) as Promise<TypedScript | undefined>,
    run: (call) => run(guests, call),
    close: async () => guests.close(),
  };
}
