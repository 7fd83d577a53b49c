import { SkillhelmError } from '@skillhelm/core';
import type { Project } from '@skillhelm/runtime/node';
import type { Command } from 'commander';
import type { Output } from './output.ts';

export const exitCodes = { done: 0, failed: 1, usage: 2, waiting: 3, interrupted: 130 } as const;

/** The context that a command gets for one invocation. To fail, throw a `SkillhelmError`. */
export interface Cli {
  output: Output;
  /** With `--root`, `--home`, `--journal` and `--namespace` applied. `fallback` gives the roots to use if `--root` is not given. */
  project(fallback?: { roots?: readonly string[] }): Promise<Project>;
  /** A command to suggest, as the user would type it: with this invocation's `--home` and journal, less a password. */
  commandLine(...args: string[]): string;
  /** Runs once the command has ended, however it did. */
  atEnd(cleanUp: () => Promise<void>): void;
  /** Set it when a result is not a success. */
  exitCode: number;
  /** From the first call on, Ctrl-C and SIGTERM, or else `signals`, abort this. A second one ends the process. */
  interruption(signals?: NodeJS.Signals[]): AbortSignal;
}

export interface CommandModule {
  /** Adds the arguments, options, examples, subcommands and action. */
  define(command: Command, cli: Cli): void;
}

/** Ends the command with exit code 2. */
export function usageError(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('USAGE', message, { remedy });
}

/** For `addHelpText('after', …)`. Each line is what follows `skillhelm`. */
export function examples(...lines: string[]): string {
  return ['', 'Examples:', ...lines.map((line) => `  skillhelm ${line}`)].join('\n');
}
