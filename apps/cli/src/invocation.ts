import { shellWord } from '@skillhelm/core';
import { openProject, type Project } from '@skillhelm/runtime/node/project';
import type { Command } from 'commander';
import { exitCodes, type Cli } from './cli.ts';
import { createOutput } from './output.ts';
import { withoutPassword } from './passwords.ts';

interface SharedFlags {
  root?: string[];
  home?: string;
  journal?: string;
  namespace?: string;
}

function listenForInterruption(signals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM']): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => (controller.signal.aborted ? process.exit(exitCodes.interrupted) : controller.abort());
  for (const signal of signals) process.on(signal, interrupt);
  return controller.signal;
}

export function createCli(program: Command, json: boolean, cleanUps: (() => Promise<void>)[]): Cli {
  let project: Promise<Project> | undefined;
  let interruption: AbortSignal | undefined;
  return {
    output: createOutput(json),
    exitCode: exitCodes.done,
    atEnd: (cleanUp) => void cleanUps.push(cleanUp),
    project(fallback) {
      const { root, home, journal, namespace } = program.opts<SharedFlags>();
      if (fallback) return openProject({ roots: root ?? fallback.roots, home, journal, namespace });
      return (project ??= openProject({ roots: root, home, journal, namespace }));
    },
    commandLine(...args) {
      const { home, journal, namespace } = program.opts<SharedFlags>();
      const flags = Object.entries({ home, journal: journal && withoutPassword(journal), namespace });
      const words = [...args, ...flags.flatMap(([name, value]) => (value ? [`--${name}`, value] : []))].map(shellWord);
      return [commandAsTyped(), ...words].join(' ');
    },
    interruption: (signals) => (interruption ??= listenForInterruption(signals)),
  };
}

/** Under npx, and under a clone's npm scripts, the command is not on the user's PATH. */
function commandAsTyped(): string {
  if (process.env.npm_lifecycle_event === 'npx') return 'npx skillhelm';
  return process.env.npm_package_name === 'skillhelm' ? 'npm run skillhelm --' : 'skillhelm';
}
