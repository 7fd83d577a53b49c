import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { openFolder } from './harness.ts';
import { bash, treeOf } from './trees.ts';

const packages = `mkdir -p node_modules/pad; echo '{}' > node_modules/pad/package.json; echo 1 > node_modules/pad/index.js
  echo '{"packages": {"node_modules/pad": {}}}' > node_modules/.package-lock.json`;

test('undo steps back turn by turn, redo steps forward, and the model is told', async () => {
  const { runtime, folder, turn, requests } = await openFolder('echo one > a; mkdir empty');
  const trees = [treeOf(folder)];
  for (const command of ['echo two >> a; rmdir empty', 'mv a b; ln -s b c']) {
    await turn(command);
    trees.push(treeOf(folder));
  }
  await turn('ls');

  expect(await runtime.undo('r')).toEqual({ runId: 'r', restored: ['a'], removed: ['b', 'c'], skipped: [] });
  expect(treeOf(folder)).toEqual(trees[1]);
  await runtime.undo('r');
  expect(treeOf(folder)).toEqual(trees[0]);
  expect((await runtime.diff('r')).files).toEqual([]);
  await expect(runtime.undo('r')).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });
  for (const tree of trees.slice(1)) {
    await runtime.undo('r', { redo: true });
    expect(treeOf(folder)).toEqual(tree);
  }
  await expect(runtime.undo('r', { redo: true })).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });

  await runtime.undo('r', { to: 'start' });
  await turn('true');
  expect(requests.at(-1)?.messages.at(-4)?.text).toMatch(/user undid.*Restored: \["a"\].*Removed: \["b","c"\]/);
});

test('undo goes back to a step within a turn, and refuses a revision that the run lacks', async () => {
  const { runtime, folder, turn } = await openFolder();
  await turn(['touch 1', 'touch 2', 'touch 3']);
  const calls = (await runtime.journal.events('r')).filter(({ type }) => type === 'tool.started');
  expect((await runtime.diff('r', { since: calls[2]!.revision })).files.map(({ path }) => path)).toEqual(['3']);
  await runtime.undo('r', { to: calls[1]!.revision });
  expect(Object.keys(treeOf(folder))).toEqual(['1']);
  for (const options of [{ to: 999 }, { to: 1.5 }, { to: 'all' as never }, { to: 2, redo: true }]) {
    await expect(runtime.undo('r', options)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  }
});

test("undo leaves alone, by name, what someone changed afterwards, and all that was never the run's", async () => {
  const { runtime, turn, user, read } = await openFolder('echo 0 | tee later between plain gone > mine');
  await turn('echo run | tee later between > plain; rm gone; mkdir made; touch made/run');
  user('echo user | tee between > mine');
  await turn('echo again >> between');
  user('echo user | tee later gone > made/user');

  const { restored, removed, skipped } = await runtime.undo('r', { to: 'start' });
  expect([restored, removed]).toEqual([['between', 'plain'], ['made/run']]);
  expect(skipped).toEqual(['between', 'gone', 'later'].map((path) => ({ path, reason: 'changed' })));
  expect(['later', 'between', 'gone', 'mine', 'made/user'].map(read)).toEqual(Array(5).fill('user\n'));
  expect(read('plain')).toBe('0\n');
});

test('undo does not write through a link that has taken the place of a folder', async () => {
  const outside = tempFolder();
  const { runtime, turn, user } = await openFolder('mkdir docs; echo text > docs/a');
  await turn('rm docs/a');
  user(`rmdir docs; ln -s ${outside} docs`);
  expect((await runtime.undo('r')).skipped).toEqual([{ path: 'docs/a', reason: 'changed' }]);
  expect(treeOf(outside)).toEqual({});
});

test('undo does not bring back a protected file that a program made and the guard renamed', async () => {
  const { runtime, folder, turn } = await openFolder('mkdir app; echo mine > app/AGENTS.md');
  await turn('echo planted > AGENTS.md; mv app web');
  await turn('mv AGENTS.md harmless; mv web www');
  expect((await runtime.undo('r')).skipped).toEqual([{ path: 'AGENTS.md', reason: 'not-permitted' }]);
  expect(Object.keys(treeOf(folder))).toEqual(['web', 'web/AGENTS.md']);
});

test('undo is refused while the run is at work, when diff still answers', async () => {
  const { runtime, turn } = await openFolder();
  const seen: unknown[] = [];
  runtime.listen(async ({ type }) => {
    if (type !== 'tool.finished') return;
    seen.push(await runtime.undo('r').catch(({ code }) => code), (await runtime.diff('r')).files.length);
  });
  await turn('touch a');
  expect(seen).toEqual(['RUN_BUSY', 1]);
});

test('diff gives patches that Git applies, and points out what the user will execute', async () => {
  const setUp = `seq 9 > notes; echo '{}' > package.json; echo x > old; echo x > tool; ${packages}; sleep 0.05`;
  const { runtime, folder, turn } = await openFolder(setUp);
  await turn("sed -i s/5/five/ notes; echo 'all:' > Makefile; rm old; printf 'a\\0' > blob; echo 1 > $'two\\nlines'");
  await turn('echo \'{"a": 1}\' > package.json; chmod +x tool; echo 2 > node_modules/pad/index.js');

  const { files } = await runtime.diff('r');
  expect(files.filter(({ executed }) => !executed).map(({ path, change }) => `${change} ${path}`)).toEqual([
    'added blob',
    'modified notes',
    'removed old',
    'added two\nlines',
  ]);
  const copy = tempFolder({ patch: files.map(({ patch }) => patch ?? '').join('') });
  bash(copy, `${setUp}; git apply patch`);
  for (const path of ['notes', 'Makefile', 'old', 'package.json', 'two\nlines']) {
    expect(treeOf(copy)[path]).toBe(treeOf(folder)[path]);
  }
  const file = { change: 'modified', kind: 'file', executed: true };
  expect((await runtime.diff('r', { since: 'turn', patches: false })).files).toEqual([
    { ...file, path: 'node_modules/pad/index.js', covered: false },
    { ...file, path: 'package.json', covered: true },
    { ...file, path: 'tool', covered: true, mode: { from: '644', to: '755' } },
  ]);
  expect((await runtime.undo('r')).skipped).toEqual([{ path: 'node_modules', reason: 'not-covered' }]);
});

describe('Git', () => {
  const repository =
    'git init -qb main; echo 1 > a; echo log > .gitignore; echo kept > log; git add .; git commit -qm first';
  const commit = 'echo 2 > a; rm log; git commit -qam second';

  test.each([2, 4])(
    'undo takes back a commit, also after a status refreshed an index of version %i',
    async (version) => {
      const { runtime, folder, turn, user } = await openFolder(
        `${repository}; git update-index --index-version ${version}`,
      );
      const first = treeOf(folder);
      await turn(commit);
      user('touch -d yesterday a; git status');
      expect(await runtime.undo('r')).toMatchObject({ restored: ['.git', 'a', 'log'], skipped: [] });
      expect(treeOf(folder)).toEqual(first);
    },
  );

  test.each([
    ['a commit on top', 'touch b; git add b; git commit -qm third', 'third', ['.git']],
    ['a staged file', 'touch b; git add b', 'second', ['.git']],
    ['a collection', 'git gc -q --prune=now', 'second', ['.git']],
    ['a branch on the commit', 'git branch keep', 'first', []],
  ])('the repository stays sound after %s', async (_, command, head, left) => {
    const { runtime, turn, user, read } = await openFolder(repository);
    await turn(commit);
    user(command);
    expect((await runtime.undo('r')).skipped.map(({ path }) => path)).toEqual(left);
    expect([user('git fsck --full --no-dangling 2>&1'), user('git log -1 --format=%s'), read('a')]).toEqual([
      '',
      head,
      '1\n',
    ]);
  });
});

describe('what is left out', () => {
  const stored = (home: string, text: string) => bash(home, `grep -rl ${text} checkpoints || true`) !== '';

  test.each([
    [
      'a folder that is only called so',
      'mkdir -p venv node_modules __pycache__',
      ['venv', 'node_modules', '__pycache__'],
    ],
    [
      'an installed folder with other files in it',
      `${packages}; mkdir venv; touch venv/pyvenv.cfg`,
      ['venv', 'node_modules'],
    ],
    [
      'a package that npm did not install',
      `${packages}; cp -r node_modules/pad node_modules/own`,
      ['node_modules/own'],
    ],
  ])('%s is covered', async (_, setUp, folders) => {
    const notes = folders.map((name) => `echo mine > ${name}/notes.txt`).join('; ');
    const { runtime, folder, turn } = await openFolder(`${setUp}; ${notes}`);
    const first = treeOf(folder);
    await turn(['for name in */; do touch $name/pyvenv.cfg; done', 'rm -rf *']);
    await runtime.undo('r');
    expect(treeOf(folder)).toEqual(first);
  });

  test('packages and credentials are not copied, and yet move back with their folder', async () => {
    const app = `mkdir app; cd app; ${packages}; echo padding > node_modules/pad/index.js; echo KEY=hunter2 > .env
      git init -q; git remote add origin https://ada:hunter2@example.com/app; echo source > main.js`;
    const { runtime, folder, home, turn } = await openFolder(app);
    const first = treeOf(folder);
    await turn('mv app web');
    expect(['source', 'padding', 'hunter2'].map((text) => stored(home, text))).toEqual([true, false, false]);
    expect((await runtime.undo('r')).skipped).toEqual([]);
    expect(treeOf(folder)).toEqual(first);
  });

  test('packages that the run installed go with an undo, and come back with a redo', async () => {
    const { runtime, folder, turn } = await openFolder();
    await turn(`${packages}; mkfifo pipe`);
    const { pipe: _, ...installed } = treeOf(folder);
    expect((await runtime.undo('r')).removed).toEqual(['node_modules', 'pipe']);
    expect(treeOf(folder)).toEqual({});
    expect((await runtime.undo('r', { redo: true })).skipped).toEqual([{ path: 'pipe', reason: 'not-covered' }]);
    expect(treeOf(folder)).toEqual(installed);
  });

  test('the only copy of a file over the limit stays', async () => {
    const { runtime, folder, turn } = await openFolder('seq 9000 > big', { limits: { checkpointFileBytes: 1000 } });
    await turn('gzip big');
    expect((await runtime.undo('r')).skipped.map(({ path }) => path)).toEqual(['big', 'big.gz']);
    expect(Object.keys(treeOf(folder))).toEqual(['big.gz']);
  });

  test("Skillhelm's home inside the workspace is neither copied nor undone", async () => {
    const workspace = tempFolder({ a: 'text' });
    const { runtime, turn, read } = await openFolder('', { workspace, cwd: workspace, home: join(workspace, 'state') });
    await turn('rm a');
    expect((await runtime.diff('r')).files.map(({ path }) => path)).toEqual(['a']);
    expect(await runtime.undo('r')).toMatchObject({ restored: ['a'], removed: [], skipped: [] });
    expect(read('a')).toBe('text');
  });
});

describe('the stored checkpoints', () => {
  const manyFiles =
    'for n in $(seq 600); do printf "%0999d" $n > file$n; done; head -c 2000000 /dev/urandom > large; sleep 0.05';

  test('a later run shares what an earlier one stored, which lasts as long as either', async () => {
    const { runtime, folder, home, turn } = await openFolder(manyFiles);
    const kibibytes = () => Number.parseInt(bash(home, 'du -sk checkpoints'));
    await turn('echo 1 > file1', 'early');
    const [first, size] = [treeOf(folder), kibibytes()];
    await turn('rm *', 'late');
    expect(kibibytes()).toBeLessThan(size + 100);

    await runtime.journal.delete('early');
    await runtime.undo('late');
    expect(treeOf(folder)).toEqual(first);
    bash(home, 'mkdir -p private/late/home/go; touch private/late/home/go/mod; chmod 500 private/late/home/go');
    await runtime.journal.prune({ before: Infinity });
    expect(bash(home, 'find checkpoints private -mindepth 1 -not -path "*/.latest*"')).toBe('');
  });

  test('a line that was cut short is passed over, and a newer format is refused untouched', async () => {
    const { runtime, folder, home, turn } = await openFolder();
    const log = join(home, 'checkpoints/r/log.jsonl');
    await turn('touch a');
    appendFileSync(log, '\n{"revision":9,"changes":[["a",');
    await turn('touch b');
    await runtime.undo('r', { to: 'start' });
    expect(treeOf(folder)).toEqual({});

    const newer = readFileSync(log, 'utf8').replace('"format":1', '"format":2');
    writeFileSync(log, newer);
    await expect(runtime.undo('r', { redo: true })).rejects.toMatchObject({ code: 'CHECKPOINT_TOO_NEW' });
    expect(readFileSync(log, 'utf8')).toBe(newer);
  });

  test('damaged content is never written into the folder, and nothing is removed', async () => {
    const { runtime, folder, home, turn, read } = await openFolder('echo before > a');
    await turn('echo after > a; touch b');
    bash(home, 'sed -i s/before/broken/ checkpoints/r/*.pack');
    await expect(runtime.undo('r')).rejects.toMatchObject({ code: 'CHECKPOINT_DAMAGED' });
    expect([read('a'), Object.keys(treeOf(folder))]).toEqual(['after\n', ['a', 'b']]);
  });

  test('a run that continues another undoes only its own work', async () => {
    const { runtime, folder } = await openFolder();
    const first = await runtime.callTool('bash', { command: 'touch a' });
    const second = await runtime.callTool('bash', { command: 'touch b' }, { continues: first.runId });
    await runtime.undo(second.runId, { to: 'start' });
    expect(['a', 'b'].map((name) => existsSync(join(folder, name)))).toEqual([true, false]);
  });
});
