import { importPeer, isSkillhelmError, shellWord, toBytes, toErrorInfo } from '@skillhelm/core';
import type { BashOptions, ExecResult } from 'just-bash/browser';
import type { Engine, EngineJob } from '../engines/job.ts';
import { addEntry, treeFile } from '../engines/tree.ts';
import type { Script } from './adapt/ast.ts';
import { createAdapter, withUnixLines } from './adapt/index.ts';
import { toByteString } from './byte-strings.ts';
import { interpreterCommands, toCommand } from './commands.ts';
import { jobFileSystem } from './disk-file-system.ts';
import { reportingState } from './exit-state.ts';
import { helpers } from './helpers.ts';
import { guardInput } from './input.ts';
import { preludeSource } from './prelude.ts';
import { allTools } from './tools/index.ts';
import { failed, quote } from './tools/tool.ts';
import { Unsupported } from './errors.ts';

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

// Bash's exit code for a command that is there but cannot be run.
const cannotExecute = 126;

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
  if (first === undefined) job.onInput?.();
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
  const parser = new justBash.Bash({ commands: [], defenseInDepth: false });
  const parse = (source: string): Script => parser.transform(source).ast;
  const tools = guardInput(job, {
    ...allTools([...justBash.getCommandNames(), ...(job.fetch ? justBash.getNetworkCommandNames() : [])]),
    ...interpreterCommands(job, { shell: (child) => run(child, options), python: options.python }),
    ...helpers,
  });
  const adapter = createAdapter(parse, new Set(Object.keys(tools)));
  const commands = Object.entries({ ...tools, __load: adapter.load });
  const stopper = new AbortController();
  const bash = new justBash.Bash({
    fs: jobFileSystem(job),
    cwd: job.cwd,
    env: { ...job.env },
    executionLimits,
    fetch: job.fetch && curlFetch(job.fetch),
    customCommands: commands.map(([name, execute]) => toCommand(name, execute, (error) => stopper.abort(error))),
    // It would patch the globals that Python needs, and the sandbox around the engine is the boundary.
    defenseInDepth: false,
  });
  addSystemFiles(
    job,
    commands.map(([name]) => name),
  );

  const { source, name, args, settings } = invocation;
  const setUp = `${preludeSource}\n__script=${quote(name)}; __arguments ${args.map(quote).join(' ')}`;
  const setOptions = settings.length > 0 ? `set ${settings.map(shellWord).join(' ')}` : '';
  let isScript = true;
  bash.registerTransformPlugin({
    name: 'skillhelm',
    transform({ ast }) {
      // Commands such as xargs parse further lines, which are no scripts.
      const statements = isScript
        ? [...parse(setUp).statements, ...adapter.adaptScript(source, setOptions)]
        : ast.statements;
      isScript = false;
      return { ast: { ...ast, statements } };
    },
  });
  const { signal } = stopper;
  // The plugin puts the script in the place of this one.
  const result = await reportingState(bash, job, () =>
    bash.exec(':', {
      env: { 0: name },
      stdin: toByteString(job.stdin),
      stdinKind: 'bytes',
      rawScript: true,
      signal,
    }),
  );
  if (!signal.aborted) return result;
  report(job, { ...result, stderr: result.stderr.replace('bash: execution aborted\n', '') });
  throw signal.reason;
}

function describeCrash(error: unknown): ExecResult {
  if (isSkillhelmError(error) || error instanceof Unsupported) throw error;
  return failed(`bash: ${toErrorInfo(error).message}`, 1);
}

function report({ onOutput }: EngineJob, { stdout, stderr }: ExecResult): void {
  const explained = stderr.replaceAll(
    /: command not (found|available in browser.*)$/gm,
    `: command not found. ${remedy}`,
  );
  if (stdout) onOutput(toBytes(stdout), 'stdout');
  if (explained) onOutput(toBytes(explained), 'stderr');
}

/** Throws `Unsupported`, so that a child shell stops its parent too. */
async function run(job: EngineJob, options: ShellOptions): Promise<number> {
  const invocation = await readCommandLine(job);
  const result = 'source' in invocation ? await interpret(job, options, invocation).catch(describeCrash) : invocation;
  report(job, result);
  return result.exitCode;
}

/** Runs a job as `bash` would. This is no boundary: call it inside a sandbox. */
export async function runShell(job: EngineJob, options: ShellOptions = {}): Promise<number> {
  try {
    return await run(job, options);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    const message = `bash: The portable shell does not support ${error.message}. Write it another way, or use the os sandbox.\n`;
    job.onOutput(toBytes(message), 'stderr');
    return cannotExecute;
  }
}
