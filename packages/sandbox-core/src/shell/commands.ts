import { baseName, joinPath } from '@skillhelm/core/internal';
import type { Command, ExecResult, ResolvedCommandContext } from 'just-bash/browser';
import type { Engine, EngineJob } from '../engines/job.ts';
import { addEntry, treeFile } from '../engines/tree.ts';
import { decodeByteString, fromByteString, toByteString } from './byte-strings.ts';
import { fileCommands } from './file-commands.ts';
import { sed } from './sed.ts';

type Execute = Command['execute'];

const printed = (stdout: string): ExecResult => ({ stdout, stderr: '', exitCode: 0 });
const failed = (message: string, exitCode: number): ExecResult => ({ stdout: '', stderr: `${message}\n`, exitCode });

/** Runs another interpreter as a child process would run: on the same files, with the exported variables. */
function child(parent: EngineJob, engine: Engine): Execute {
  return async (args, context) => {
    const output = { stdout: '', stderr: '' };
    const exitCode = await engine({
      ...parent,
      args,
      cwd: context.cwd,
      env: context.exportedEnv ?? {},
      stdin: fromByteString(context.stdin as unknown as string),
      onOutput: (bytes, stream) => void (output[stream] += toByteString(bytes)),
    });
    return { exitCode, stdout: output.stdout, stdoutKind: 'bytes', stderr: decodeByteString(output.stderr) };
  };
}

/** Runs a command that was named by its path, with the interpreter that its first line asks for. */
function executeFile(interpreters: Record<string, Execute>): Execute {
  function run([program = '', ...args]: string[], context: ResolvedCommandContext): Promise<ExecResult> {
    const name = baseName(program);
    if (Object.hasOwn(interpreters, name)) return interpreters[name]!(args, context);
    const { cwd, exportedEnv: env, stdin } = context;
    return context.exec!(quote(name), { args, cwd, env, stdin: stdin as unknown as string, stdinKind: 'bytes' });
  }

  return async ([file = '', ...args], context) => {
    const path = context.fs.resolvePath(context.cwd, file);
    if (/^(\/usr)?\/bin\//.test(path)) return run([path, ...args], context);
    if (!(await context.fs.exists(path))) return failed(`bash: ${file}: No such file or directory`, 127);
    const { isFile, mode } = await context.fs.stat(path);
    if (!isFile || (mode & 0o100) === 0) return failed(`bash: ${file}: Permission denied`, 126);
    const shebang = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(.+)/.exec(await context.fs.readFile(path))?.[1] ?? 'bash';
    return run([...shebang.trim().split(/\s+/), file, ...args], context);
  };
}

/** Prints the path of a copy of a file in which `BASH_SOURCE` is that file. */
function locateSourced({ files }: EngineJob): Execute {
  return async ([file = ''], { fs, cwd }) => {
    const source = await fs.readFile(fs.resolvePath(cwd, file)).catch(() => '');
    if (!/BASH_SOURCE|\r\n/.test(source)) return printed(file);
    const variable = `__script_${files.size}`;
    const adapted = withUnixLines(source).replaceAll(/(?<=\$\{?)BASH_SOURCE(\[0\]|(?![[\w]))/g, variable);
    const copy = `/proc/sourced/${variable}`;
    addEntry(files, copy, treeFile(new TextEncoder().encode(`${variable}=${quote(file)}\n${adapted}`)));
    return printed(copy);
  };
}

const decodeVariables: Execute = async (names, { env }) => {
  for (const name of names) {
    const value = env.get(name);
    if (value) env.set(name, decodeByteString(value));
  }
  return printed('');
};

const realpath: Execute = async (args, { fs, cwd }) => {
  const unknown = args.find((arg) => arg.startsWith('-') && !['-e', '-m', '-q', '--'].includes(arg));
  if (unknown) return failed(`realpath: the portable shell has no option ${unknown}`, 1);
  let stdout = '';
  for (const file of args.filter((arg) => !arg.startsWith('-'))) {
    const path = fs.resolvePath(cwd, file);
    const mustExist = args.includes('-e') ? path : joinPath(path, '..');
    if (!args.includes('-m') && !(await fs.exists(mustExist))) {
      return { ...failed(`realpath: ${file}: No such file or directory`, 1), stdout };
    }
    stdout += `${await fs.realpath(path).catch(() => path)}\n`;
  }
  return printed(stdout);
};

/** A script that was saved on Windows. A carriage return in any other is the author's own. */
export function withUnixLines(source: string): string {
  return /^[^\n]*\r\n/.test(source) ? source.replaceAll('\r\n', '\n') : source;
}

/** Unlike `shellWord` it always quotes, since a bare `if` or `a=b` cannot name a command. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** What scripts commonly call and just-bash lacks, and what adapt.ts and prelude.ts rely on. */
export function extraCommands(job: EngineJob, engines: { shell: Engine; python?: Engine }): Command[] {
  const shell = child(job, engines.shell);
  const python = engines.python && child(job, engines.python);
  const interpreters = { bash: shell, sh: shell, ...(python && { python, python3: python }) };
  const commands: Record<string, Execute> = {
    ...interpreters,
    ...fileCommands,
    realpath,
    sed,
    uname: async (args) => printed(args.includes('-m') ? 'wasm32\n' : 'Linux\n'),
    __execute: executeFile(interpreters),
    __locate: locateSourced(job),
    __decode: decodeVariables,
  };
  return Object.entries(commands).map(([name, execute]) => ({ name, execute }));
}
