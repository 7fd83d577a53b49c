import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { seeded } from '../../../../test-support/properties.ts';
import { openFolder } from './harness.ts';
import { bash, treeOf } from './trees.ts';

const name = fc.constantFrom('a', 'b', 'c', String.raw`$'n\nl'`, String.raw`$'\xff\xfe'`, "'é *'");
const path = fc.array(name, { minLength: 1, maxLength: 2 }).map((names) => `./${names.join('/')}`);
// No link leads upwards, so no command leaves the folder.
const templates = [
  'echo one > P',
  'echo two > P',
  'echo more >> P',
  ': > P',
  'mkdir -p P',
  'mkdir -p P; echo in > P/a',
  'rm -rf P',
  'mv P Q',
  'mv -T P Q',
  'mv -T P t; mv -T Q P; mv -T t Q',
  // A copy into itself would depend on the order of inodes.
  'rm -rf u; cp -a P u; mv -T u Q',
  'cp P t; mv -T t P',
  'ln -sfn P Q',
  'ln -f P Q',
  'ln -f P Q; echo linked >> Q',
  'chmod 700 P',
  'chmod 555 P',
  'chmod u+w,o-r P',
];
const operation = fc
  .tuple(fc.constantFrom(...templates), path, path)
  .map(([template, P, Q]) => template.replaceAll(/[PQ]\b/g, (slot) => (slot === 'P' ? P : Q)));
const command = fc
  .array(operation, { minLength: 4, maxLength: 12 })
  .map((all) => `{ ${all.join('; ')}; } 2>/dev/null; true`);

async function holdsFor(runs: number, sandbox?: 'os') {
  const { runtime, folder, turn } = await openFolder('', sandbox && { sandbox });
  const plain = tempFolder();
  let count = 0;
  const empty = () => [folder, plain].forEach((cwd) => bash(cwd, 'chmod -R u+rwx .; find . -mindepth 1 -delete'));

  // Root ignores a read-only mode in plain Bash, but not in the sandbox.
  const asUser = (text: string) => (sandbox && process.getuid?.() === 0 ? text.replaceAll('555', '711') : text);

  async function property(setUp: string, turns: string[][]) {
    const runId = `run-${count++}`;
    empty();
    for (const cwd of [folder, plain]) bash(cwd, `echo 0 > a; mkdir b; echo 1 > b/a; ${setUp}`);
    const trees = [treeOf(folder)];
    for (const commands of turns) {
      expect((await turn(commands, runId)).status).toBe('completed');
      bash(plain, commands.join('\n'));
      trees.push(treeOf(folder));
      expect(trees.at(-1)).toEqual(treeOf(plain));
    }
    const starts = (await runtime.journal.events(runId)).filter(({ type }) => type === 'user.message');
    const fork = await runtime.fork(runId, { revision: starts.at(-1)!.revision });
    expect(treeOf(await runtime.workspacePath(fork.runId))).toEqual(trees.at(-2));
    await runtime.journal.delete(fork.runId);

    for (const [options, tree] of [
      [{ to: starts.at(-1)!.revision }, trees.at(-2)],
      [{ to: 'start' }, trees[0]],
      [{ redo: true }, trees.at(-2)],
      [{ redo: true }, trees.at(-1)],
      [{ to: 'start' }, trees[0]],
    ] as const) {
      expect((await runtime.undo(runId, options)).skipped).toEqual([]);
      expect(treeOf(folder), JSON.stringify(options)).toEqual(tree);
    }
  }

  const turns = fc.array(fc.array(command.map(asUser), { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 });
  // Shrinking would take minutes in the sandbox.
  await fc.assert(fc.asyncProperty(command.map(asUser), turns, property), { ...seeded(runs), endOnFailure: !!sandbox });
  empty();
}

test('undo, redo and fork give back the trees that random file operations went through', () => holdsFor(12));

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))('in the sandbox', () => {
  test('they give the same trees as in plain Bash', () => holdsFor(5, 'os'));
});
