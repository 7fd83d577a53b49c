// In the sandbox, a named folder behaves as it does without Skillhelm.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { openFolder } from './harness.ts';
import { runKills, runVictim } from './kills/run.ts';
import { bash, treeOf } from './trees.ts';

const sandbox = 'os';

describe.runIf(available(findProgram('bwrap') && findProgram('python3'), 'bubblewrap and Python'))('os', () => {
  test('kills during calls, checkpoints and undo lose no byte', async () => {
    expect(await runKills(3)).toEqual({ call: 1, checkpoint: 1, undo: 1 });
  });

  test('a kill as a move of 3,000 files ends loses none; the model is told, and undo covers it', async () => {
    const setUp = 'mkdir photos; for n in $(seq 3000); do echo $n > photos/$n; done; echo 1 > notes';
    const { runtime, folder, home, user, read } = await openFolder(setUp, { sandbox });
    const first = treeOf(folder);
    const command = 'mv photos pictures; echo 2 > notes; echo; sleep 60';
    const job = { action: 'call', command, killAt: 0, only: 'call' } as const;
    expect(runVictim({ cwd: home, home, workspace: folder }, job).signal).toBe('SIGKILL');
    expect(readdirSync(join(folder, 'pictures'))).toHaveLength(3000);

    // What the user saves well after the crash is not the call's work.
    const log = join(home, 'checkpoints/r/log.jsonl');
    const aliveAt = statSync(log).mtimeMs;
    await expect.poll(() => Date.now() - aliveAt, { timeout: 10_000 }).toBeGreaterThan(1100);
    user('echo mine > later');
    expect((await runtime.diff('r', { patches: false })).files).toHaveLength(6001);
    await runtime.resume('r');
    const notices = (await runtime.journal.events('r')).filter(({ type }) => type === 'notice');
    expect(JSON.stringify(notices)).toMatch(/PARTIAL_WORK.*pictures\/1.*photos\/1/);
    await runtime.undo('r');
    const { later: _, ...undone } = treeOf(folder);
    expect([undone, read('later')]).toEqual([first, 'mine\n']);
  });

  test('a disk that fills loses no file, makes the next command a question, and leaves undo possible', () => {
    const [home, small, state] = [tempFolder(), tempFolder(), tempFolder()];
    const mounts = ['--dev-bind', '/', '/', '--size', '4000000', '--tmpfs', small];
    const program = [process.execPath, join(import.meta.dirname, 'full-disk.mjs'), home, small];
    const env = { ...process.env, XDG_STATE_HOME: state };
    const { stdout, stderr } = spawnSync('bwrap', [...mounts, ...program], { encoding: 'utf8', env });
    expect(stdout, stderr).toBe('whole\n');
  });

  test("a query of another program's SQLite database in WAL mode costs it no row, nor does an undo", async () => {
    const { runtime, folder, turn, user } = await openFolder('', { sandbox });
    const owner = spawn(
      'python3',
      [
        '-u',
        '-c',
        `import sqlite3, sys
db = sqlite3.connect('app.db', isolation_level=None)
db.executescript('pragma journal_mode=wal; create table t(n); insert into t values (0)')
print('ready')
input()
for n in range(100): db.execute('insert into t values (?)', (n,))`,
      ],
      { cwd: folder },
    );
    onTestFinished(() => void owner.kill());
    await once(owner.stdout, 'data');
    const query = (sql: string) =>
      `python3 -c "import sqlite3; print(sqlite3.connect('app.db', isolation_level=None).execute('${sql}').fetchone())"`;
    expect((await turn([query('create table other(n)'), query('select count(*) from t')])).output).toContain('(1,)');
    const { restored, skipped } = await runtime.undo('r');
    expect([restored, skipped.at(-1)]).toEqual([[], { path: 'app.db-wal', reason: 'in-use' }]);
    owner.stdin.end('\n');
    await once(owner, 'exit');
    expect(user(query('select count(*) from t'))).toBe('(101,)');
  });

  test("a checkpoint does not drop the host application's locks on its own database", async () => {
    const { folder, turn, user, home } = await openFolder();
    const database = new DatabaseSync(join(folder, 'app.db'));
    onTestFinished(() => database.close());
    database.exec("create table t(n); insert into t values ('stored-row'); begin exclusive");
    await turn('true');
    expect(
      user(`python3 -c "import sqlite3; sqlite3.connect('app.db', timeout=0).execute('select * from t')" 2>&1 || true`),
    ).toContain('locked');
    expect(bash(home, 'grep -rl stored-row checkpoints')).toContain('.pack');
  });

  test("the user's save during an append stays", async () => {
    const { runtime, turn, user, read } = await openFolder('echo first > notes', { sandbox });
    runtime.listen(({ type }) => {
      if (type === 'tool.progress') user('echo saved >> notes; touch go');
    });
    await turn('echo before >> notes; echo; until [ -e go ]; do sleep 0.01; done; echo after >> notes');
    expect(read('notes')).toBe('first\nbefore\nsaved\nafter\n');
    await runtime.undo('r');
    await runtime.undo('r', { redo: true });
    expect(read('notes')).toContain('saved');
  });

  test('a virtual environment works at the next call and on the host, and is not copied', async () => {
    const { runtime, folder, home, turn, user } = await openFolder('', { sandbox });
    const use = '.venv/bin/python -c "import sys; print(sys.prefix)"';
    await turn('python3 -m venv --without-pip .venv');
    expect([(await turn(use)).output, user(use)]).toEqual([
      expect.stringContaining(`${folder}/.venv`),
      `${folder}/.venv`,
    ]);
    expect((await runtime.diff('r')).files).toEqual([
      { path: '.venv', change: 'added', kind: 'folder', executed: true, covered: true },
    ]);
    expect(bash(home, 'ls checkpoints/r')).toBe('log.jsonl');
    await runtime.undo('r');
    expect(treeOf(folder)).toEqual({});
  });

  test.each([
    [{ checkpointFiles: 20 }, /data.*checkpointFiles/],
    [{ checkpointFileBytes: 1000 }, /big.*checkpointFileBytes/],
    [{ checkpointBytes: 1000 }, /big.*checkpointBytes/],
  ])('past %o a command is a question that says why, and the rest is covered', async (limits, why) => {
    const setUp = 'mkdir data src; (cd data; touch $(seq 30)); seq 999 > big; echo 1 > src/a';
    const { runtime, turn, read } = await openFolder(setUp, { sandbox, limits });
    expect(JSON.stringify((await turn('rm -r src')).question)).toMatch(why);
    await runtime.resume('r', { answer: true });
    await runtime.undo('r');
    expect(read('src/a')).toBe('1\n');
  });

  test('a program that swaps links and pipes into the folder gets nothing from outside into a checkpoint', async () => {
    const outside = tempFolder({ file: 'outside-text' });
    const { folder, home, turn } = await openFolder('mkdir d; echo inside > d/file');
    const swaps = `import os
os.symlink('${outside}', 'link'); os.symlink('${outside}/file', 'file-link'); os.mkfifo('pipe'); open('f', 'w')
print(flush=True)
while True:
  for a, b in [('d', 'link'), ('f', 'pipe'), ('f', 'file-link')]: os.rename(a, 't'); os.rename(b, a); os.rename('t', b)`;
    const racer = spawn('python3', ['-c', swaps], { cwd: folder });
    await once(racer.stdout, 'data');
    try {
      expect((await turn(Array.from({ length: 60 }, (_, n) => `: ${n}`))).status).toBe('completed');
      expect((await turn(':')).error).toBeUndefined();
    } finally {
      racer.kill();
      await once(racer, 'exit');
    }
    expect(bash(home, 'grep -rl outside-text checkpoints || true')).toBe('');
  });
});
