import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { skillhelmBin, testProject, type CommandResult } from '../../../../test-support/cli.ts';

// The tests spell out each default, so that one that changes by accident fails them.
export const KiB = 1024;
export const MiB = 1024 * KiB;
export const GiB = 1024 * MiB;

/** Far above what any case needs, so it ends only a blow-up. CPU time does not grow with the machine's load. */
const cpuSeconds = 120;

/**
 * A project whose commands run with `--json`, under the system's caps on memory and CPU time.
 * What Node reserves at its start counts too, and is about half a GiB.
 */
export function cappedProject(files: Record<string, string | Uint8Array> = {}, memoryBytes = GiB) {
  const project = testProject(files);
  const caps = `ulimit -c 0 && ulimit -t ${cpuSeconds} && ulimit -d ${memoryBytes / KiB} && exec "$@"`;
  const node = (...args: string[]) => project.run(args, { launcher: ['sh', '-c', caps, 'sh', process.execPath] });
  return {
    folder: project.folder,
    node,
    run: (command: string, ...args: string[]) => node(skillhelmBin, command, '--json', ...args),
    /** Pads a file with zeros, which take no room on the disk. */
    grow(path: string, size: number) {
      const file = join(project.folder, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, '', { flag: 'a' });
      truncateSync(file, size);
    },
  };
}

const ending = ({ code, stdout, stderr }: CommandResult) => `exit ${code}: ${stderr.slice(-600)} ${stdout.slice(-600)}`;

/** The JSON of a command that must succeed. */
export function succeeded(result: CommandResult) {
  expect(result.code, ending(result)).toBe(0);
  return result.json;
}

/** Matches an error or a diagnostic. */
export const namesLimit = (limit: string, value: number) =>
  expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(`${limit} (${value})`) });

export function expectRefusal(result: CommandResult, limit: string, value: number) {
  expect(result.code, ending(result)).toBe(1);
  const { error, diagnostics = [] } = result.json;
  expect([error, ...diagnostics]).toContainEqual(namesLimit(limit, value));
}
