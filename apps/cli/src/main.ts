import { toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { Command, CommanderError } from 'commander';
import { exitCodes } from './cli.ts';
import { commands } from './commands/index.ts';
import { createCli } from './invocation.ts';
import { withoutPassword } from './passwords.ts';
import { defineProgram } from './program.ts';
import { assumeTerminalSize } from './terminal.ts';

const usageCodes = new Set(['USAGE', 'INVALID_OPTION', 'INVALID_HOST']);

function describe(error: unknown, program: Command): ErrorInfo {
  if (error instanceof Error && error.name === 'AbortError') {
    return { code: 'COMMAND_INTERRUPTED', message: 'The command was interrupted.', remedy: 'Run it again.' };
  }
  if (!(error instanceof CommanderError)) {
    return { remedy: 'Run it again with SKILLHELM_DEBUG=1 to see where it arose.', ...toErrorInfo(error) };
  }
  const problem =
    error.code === 'commander.help' ? 'a command is missing' : withoutPassword(error.message).replace(/^error: /, '');
  const command = commands.find(([name]) => name === program.args[0])?.[0];
  const hint =
    command === 'exec' && error.code === 'commander.unknownOption' ? "The script's own flags go after --. " : '';
  return {
    code: 'USAGE',
    message: problem.replace(/^./, (first) => first.toUpperCase()).replace(/(?<![.)])$/, '.'),
    remedy: `${hint}See: skillhelm ${command ? `${command} ` : ''}--help`,
  };
}

/** Runs the command line, and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  assumeTerminalSize();
  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const program = new Command('skillhelm');
  const cleanUps: (() => Promise<void>)[] = [];
  const cli = createCli(program, ownArgs.includes('--json'), cleanUps);

  function fail(thrown: unknown): void {
    const error = describe(thrown, program);
    if (process.env.SKILLHELM_DEBUG) console.error(thrown);
    cli.output.error(error);
    cli.output.finish({ error });
    if (error.code === 'COMMAND_INTERRUPTED') cli.exitCode = exitCodes.interrupted;
    else if (error.code === 'RUN_NOT_GRANTED') cli.exitCode = exitCodes.waiting;
    else cli.exitCode = usageCodes.has(error.code) ? exitCodes.usage : exitCodes.failed;
  }

  process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` has, is no failure.
    if (error.code !== 'EPIPE') fail(error);
    process.exit(cli.exitCode);
  });

  try {
    // What the scripts of `skillhelm completion` call.
    if (args[0] === '__complete') return await (await import('./completion/complete.ts')).complete(args[1] ?? '');
    const words = args.length === 0 || args[0] === 'help' ? [...args.slice(1), '--help'] : args;
    await defineProgram(program, cli, words);
    await program.parseAsync(words, { from: 'user' });
    cli.output.finish({ ok: cli.exitCode === exitCodes.done });
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === 0)) fail(error);
  }
  for (const cleanUp of cleanUps) await cleanUp();
  process.exitCode = cli.exitCode;
}
