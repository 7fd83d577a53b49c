import { baseName } from '@skillhelm/core';
import type { Command } from 'just-bash/browser';
import type { Engine, EngineJob } from '../engines/job.ts';
import { decodeStrictly, fromByteString, toByteString } from './byte-strings.ts';
import type { LauncherContext } from './input.ts';
import { launch } from './tools/launchers.ts';
import { exportedVariables, failed, type Execute } from './tools/tool.ts';
import { ScriptFailure, Unsupported } from './errors.ts';

/** Runs another interpreter as a child process would run: on the same files, with the exported variables. */
function child(parent: EngineJob, engine: Engine): Execute {
  return async (args, context) => {
    const output = { stdout: '', stderr: '' };
    const exitCode = await engine({
      ...parent,
      args,
      cwd: context.cwd,
      env: exportedVariables(context),
      stdin: fromByteString(context.stdin as unknown as string),
      onInput: (context as LauncherContext).onInput,
      onOutput: (bytes, stream) => void (output[stream] += toByteString(bytes)),
    });
    const stderr = decodeStrictly(output.stderr) ?? output.stderr;
    return { exitCode, stdout: output.stdout, stdoutKind: 'bytes', stderr };
  };
}

/** Runs a command that was named by its path, with the interpreter that its first line asks for. */
function executeFile(interpreters: Record<string, Execute>): Execute {
  const run: Execute = ([program = '', ...args], context) => {
    const name = baseName(program);
    if (Object.hasOwn(interpreters, name)) return interpreters[name]!(args, context);
    return launch([name, ...args], context, exportedVariables(context), context.stdin as unknown as string);
  };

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

function pythonCommands(job: EngineJob, interpreter: Execute): Record<string, Execute> {
  const pip: Execute = async (args, context) => (await import('./pip/pip.ts')).pip(args, context, job.wheels);
  const python: Execute = (args, context) =>
    args[0] === '-m' && args[1] === 'pip' ? pip(args.slice(2), context) : interpreter(args, context);
  const uv: Execute = async (args, context) => (await import('./pip/uv.ts')).uv(args, context, { pip, python });
  return { python, python3: python, pip, pip3: pip, uv };
}

export function interpreterCommands(
  job: EngineJob,
  engines: { shell: Engine; python?: Engine },
): Record<string, Execute> {
  const shell = child(job, engines.shell);
  const python = engines.python && child(job, engines.python);
  const interpreters = { bash: shell, sh: shell, ...(python && pythonCommands(job, python)) };
  return { ...interpreters, __execute: executeFile(interpreters) };
}

/**
 * just-bash keeps bytes only on their way straight into a pipe or a file, which `__direct` marks. Anywhere else it
 * needs text. `stop` gets the errors that end the script.
 */
export function toCommand(name: string, execute: Execute, stop: (error: Error) => void): Command {
  return {
    name,
    async execute(args, context) {
      try {
        const result = await execute(args, context);
        if ((result.stdoutKind ?? result.stdoutEncoding ?? 'text') === 'text') return result;
        const text = decodeStrictly(result.stdout);
        if (text !== undefined) return { ...result, stdout: text, stdoutKind: 'text', stdoutEncoding: undefined };
        if (context.env.get('__direct') === name) return result;
        throw new Unsupported(`bytes that are not UTF-8 from ${name}, unless they go straight to a pipe or a file`);
      } catch (error) {
        if (error instanceof Unsupported || error instanceof ScriptFailure) stop(error);
        throw error;
      }
    },
  };
}
