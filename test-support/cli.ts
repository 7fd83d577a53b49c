import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { tempFolder } from './folders.ts';

/** The built command: run `turbo run build` after a change. */
export const skillhelmBin = fileURLToPath(new URL('../packages/skillhelm/bin/skillhelm.js', import.meta.url));

export interface CommandResult {
  /** `null` if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, parsed. Throws unless that is exactly one JSON value. */
  readonly json: ReturnType<typeof JSON.parse>;
}

export interface CommandOptions {
  env?: Record<string, string>;
  cwd?: string;
  stdin?: string;
  /** What is started in place of the command, before the arguments. */
  launcher?: string[];
}

export interface TestProject {
  folder: string;
  /** The user's home folder, which starts empty. */
  userHome: string;
  /** All that the command inherits: no key, and nothing of the user who runs the tests. */
  env: Record<string, string>;
  run: (args: string[], options?: CommandOptions) => Promise<CommandResult>;
  /** Leaves standard input open. The process is killed when the test ends. */
  start: (
    args: string[],
    options?: CommandOptions,
  ) => { child: ChildProcessWithoutNullStreams; done: Promise<CommandResult> };
}

/** A project that holds `files`, in which the real command runs. */
export function testProject(files: Record<string, string | Uint8Array> = {}): TestProject {
  const folder = tempFolder(files);
  const userHome = tempFolder();
  const env = {
    PATH: process.env.PATH ?? '',
    HOME: userHome,
    USERPROFILE: userHome,
    XDG_STATE_HOME: `${userHome}/state`,
  };

  const start: TestProject['start'] = (args, options = {}) => {
    const [program, ...leading] = options.launcher ?? [process.execPath, skillhelmBin];
    const child = spawn(program!, [...leading, ...args], {
      cwd: options.cwd ?? folder,
      env: { ...env, ...options.env },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const printed = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (printed.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (printed.stderr += text));
    const done = new Promise<CommandResult>((resolve, reject) => {
      child.on('error', reject).on('close', (code) => {
        const json = { get: (): unknown => JSON.parse(printed.stdout) };
        resolve(Object.defineProperty({ code, ...printed }, 'json', json) as CommandResult);
      });
    });
    return { child, done };
  };

  const run: TestProject['run'] = (args, options) => {
    const { child, done } = start(args, options);
    child.stdin.end(options?.stdin);
    return done;
  };

  return { folder, userHome, env, run, start };
}
