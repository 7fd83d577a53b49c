import { isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import { importPeer, toBytes } from '@skillhelm/core/internal';
import type { BashOptions, ExecResult } from 'just-bash/browser';
import type { Engine, EngineJob } from '../engines/job.ts';
import { addEntry, treeFile } from '../engines/tree.ts';
import { adaptScript } from './adapt.ts';
import { toByteString } from './byte-strings.ts';
import { extraCommands, quote, withUnixLines } from './commands.ts';
import { jobFileSystem } from './disk-file-system.ts';
import { reportingState } from './exit-state.ts';
import { preludeSource } from './prelude.ts';

/** @experimental */
export interface ShellOptions {
  /** Runs `python` and `python3`. Each call is one run, so it must start an interpreter of its own. */
  python?: Engine;
}

interface Invocation {
  source: string;
  /** `$0`. */
  name: string;
  args: readonly string[];
  /** What to pass to `set`. */
  settings: string[];
}

// The sandbox limits time and memory. A script that works in Bash must not stop at a count of steps.
const unlimited = Number.MAX_SAFE_INTEGER;
const executionLimits: BashOptions['executionLimits'] = {
  maxAwkIterations: unlimited,
  maxCommandCount: unlimited,
  maxJqIterations: unlimited,
  maxLoopIterations: unlimited,
  maxSedIterations: unlimited,
  maxWorkUnits: unlimited,
};

const remedy = 'The portable shell has only its built-in commands. Other programs need the os sandbox.';

async function readCommandLine(job: EngineJob): Promise<Invocation | ExecResult> {
  const args = [...job.args];
  const settings: string[] = [];
  let inline = false;
  while (/^[-+]./.test(args[0] ?? '')) {
    const option = args.shift()!;
    if (option === '--') break;
    if (option.startsWith('--')) continue;
    inline ||= option.includes('c');
    const flags = option.replaceAll(/[cls]/g, '');
    if (flags.length > 1) settings.push(flags, ...args.splice(0, flags.endsWith('o') ? 1 : 0));
  }
  const [first, ...rest] = args;
  if (inline) return { source: first ?? '', name: rest[0] ?? 'bash', args: rest.slice(1), settings };
  if (first === undefined) return { source: new TextDecoder().decode(job.stdin), name: 'bash', args: [], settings };
  const fs = jobFileSystem(job);
  return fs.readFile(fs.resolvePath(job.cwd, first)).then(
    (source) => ({ source: withUnixLines(source), name: first, args: rest, settings }),
    () => ({ stdout: '', stderr: `bash: ${first}: No such file or directory\n`, exitCode: 127 }),
  );
}

function curlFetch(fetch: NonNullable<EngineJob['fetch']>): BashOptions['fetch'] {
  return (url, { method = 'GET', headers, body } = {}) =>
    fetch({ url, method, headers: Object.fromEntries(new Headers(headers)), body: body ? toBytes(body) : undefined });
}

/** just-bash looks its commands up on PATH, but puts them there only in a file system of its own. */
function addSystemFiles({ files }: EngineJob, commands: string[]): void {
  const empty = new Uint8Array();
  addEntry(files, '/bin', { kind: 'link', target: '/usr/bin' });
  for (const name of commands) addEntry(files, `/usr/bin/${name}`, treeFile(empty, { executable: true }));
  for (const name of ['null', 'stdin', 'stdout', 'stderr']) addEntry(files, `/dev/${name}`, treeFile(empty));
}

async function interpret(job: EngineJob, options: ShellOptions, invocation: Invocation): Promise<ExecResult> {
  const justBash = await importPeer('just-bash', 'The portable shell', () => import('just-bash/browser'));
  const customCommands = extraCommands(job, { shell: (child) => runShell(child, options), python: options.python });
  const bash = new justBash.Bash({
    fs: jobFileSystem(job),
    cwd: job.cwd,
    env: { ...job.env },
    executionLimits,
    fetch: job.fetch && curlFetch(job.fetch),
    customCommands,
    // It would patch the globals that Python needs, and the sandbox around the engine is the boundary.
    defenseInDepth: false,
  });
  const networkCommands = job.fetch ? justBash.getNetworkCommandNames() : [];
  addSystemFiles(job, [...justBash.getCommandNames(), ...networkCommands, ...customCommands.map(({ name }) => name)]);

  const { source, name, args, settings } = invocation;
  const setUp = `${preludeSource}\n__script=${quote(name)}; set ${[...settings, '--', ...args].map(quote).join(' ')}`;
  let prelude = bash.transform(setUp).ast.statements;
  bash.registerTransformPlugin({
    name: 'skillhelm',
    transform({ ast }) {
      // Commands such as xargs parse further lines, which are no scripts.
      const statements = prelude.length > 0 ? [...prelude, ...adaptScript(ast).statements] : ast.statements;
      prelude = [];
      return { ast: { ...ast, statements } };
    },
  });
  return reportingState(bash, job, () =>
    bash.exec(source, { env: { 0: name }, stdin: toByteString(job.stdin), stdinKind: 'bytes', rawScript: true }),
  );
}

function describeCrash(error: unknown): ExecResult {
  if (isSkillhelmError(error)) throw error;
  return { stdout: '', stderr: `bash: ${toErrorInfo(error).message}\n`, exitCode: 1 };
}

/** Runs a job as `bash` would. This is no boundary: call it inside a sandbox. @experimental */
export async function runShell(job: EngineJob, options: ShellOptions = {}): Promise<number> {
  const invocation = await readCommandLine(job);
  const { stdout, stderr, exitCode } =
    'source' in invocation ? await interpret(job, options, invocation).catch(describeCrash) : invocation;
  const explained = stderr.replaceAll(
    /: command not (found|available in browser.*)$/gm,
    `: command not found. ${remedy}`,
  );
  if (stdout) job.onOutput(toBytes(stdout), 'stdout');
  if (explained) job.onOutput(toBytes(explained), 'stderr');
  return exitCode;
}
