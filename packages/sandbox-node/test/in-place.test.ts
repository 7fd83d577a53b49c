// A named folder in the process tier behaves as it does without Skillhelm, apart from the workspace's rules.
import { execFileSync, spawn } from 'node:child_process';
import fs, { existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { freshWorkspace, namedWorkspace } from '../src/index.ts';
import { openPortable } from './portable-session.ts';
import { hasOsTier } from './subject.ts';

async function inProject(files = {}, prepare = (_root: string): unknown => undefined) {
  const root = tempFolder(files);
  prepare(root);
  const opened = await openPortable({ workspace: namedWorkspace(root) });
  return { ...opened, root, text: (path: string) => readFileSync(opened.at(path), 'utf8') };
}

/** Each language's way to do the same things. `wait` prints, and goes on once the file `go` exists. */
const languages = {
  shell: {
    run: ({ shell }, lines, options?) => shell(lines.join('\n'), options),
    move: (from, to) => `mv ${from} ${to}`,
    append: (path, text) => `printf ${text} >> ${path}`,
    print: (path) => `cat ${path}`,
    attempt: (line) => line,
    wait: 'echo waiting; until [ -e go ]; do sleep 0.02; done',
  },
  python: {
    run: ({ python }, lines, options?) => python(['import os, shutil, time', ...lines].join('\n'), options),
    move: (from, to) => `os.rename('${from}', '${to}')`,
    append: (path, text) => `file = open('${path}', 'a'); file.write('${text}'); file.close()`,
    print: (path) => `print(open('${path}').read())`,
    attempt: (line) => `try: ${line}\nexcept OSError: pass`,
    wait: "print('waiting')\nwhile not os.path.exists('go'): time.sleep(0.02)",
  },
  javascript: {
    run: ({ script }, lines, options?) =>
      script({ 'a.mjs': ["import fs from 'node:fs';", ...lines].join('\n') }, options),
    move: (from, to) => `fs.renameSync('${from}', '${to}');`,
    append: (path, text) => `await fs.promises.appendFile('${path}', '${text}');`,
    print: (path) => `console.log(fs.readFileSync('${path}', 'utf8'));`,
    attempt: (line) => `try { ${line} } catch {}`,
    wait: "console.log('waiting'); while (!fs.existsSync('go')) await new Promise((resolve) => setTimeout(resolve, 20));",
  },
};

describe.each(Object.entries(languages))('%s', (name, { run, move, append, print, attempt, wait }) => {
  test('a rename is one, keeps a link, and stays when the call is killed, as does an append through a link', async () => {
    const project = await inProject({ 'photos/a': 'a', 'photos/b': 'b', log: 'old' }, (root) => {
      symlinkSync('a', join(root, 'photos/link'));
      symlinkSync('log', join(root, 'latest'));
    });
    const { ino } = statSync(project.at('photos'));
    const killing = new AbortController();
    const options = { signal: killing.signal, onOutput: () => killing.abort('killed') };
    await expect(run(project, [move('photos', 'pictures'), append('latest', 'new'), wait], options)).rejects.toBe(
      'killed',
    );
    expect(statSync(project.at('pictures')).ino).toBe(ino);
    expect(readdirSync(project.at('pictures'))).toEqual(['a', 'b', 'link']);
    expect([readlinkSync(project.at('pictures/link')), readlinkSync(project.at('latest'))]).toEqual(['a', 'log']);
    expect(project.text('log')).toBe('oldnew');
  });

  test('what the user saves meanwhile is kept', async () => {
    const project = await inProject({ notes: 'old' });
    function save(): void {
      if (existsSync(project.at('go'))) return;
      writeFileSync(project.at('saved'), 'mine');
      fs.renameSync(project.at('saved'), project.at('notes'));
      writeFileSync(project.at('go'), '');
    }
    await run(project, [append('notes', '1'), wait, append('notes', '2')], { onOutput: save });
    expect(project.text('notes')).toBe('mine2');
  });

  test('the rules hold, also through a link or after a rename, and no link leads out', async () => {
    const outside = tempFolder({ key: 'secret' });
    const hidden = { '.npmrc': 'secret', 'prod.env': 'secret', 'app/.env': 'secret', '.ssh/id_rsa': 'secret' };
    const guarded = { 'AGENTS.md': 'kept', '.husky/pre-commit': 'kept', '.github/workflows/ci.yml': 'kept' };
    const files = { ...hidden, ...guarded, '.vscode/tasks.json': 'kept', 'settings.json': 'mine', open: 'visible' };
    const project = await inProject(files, (root) => {
      execFileSync('git', ['init', '-q', root]);
      execFileSync('git', ['-C', root, 'remote', 'add', 'origin', 'https://me:secret@example.com/a.git']);
      symlinkSync(outside, join(root, 'out'));
      symlinkSync('.npmrc', join(root, 'alias'));
      symlinkSync('AGENTS.md', join(root, 'CLAUDE.txt'));
    });
    const reads = [...Object.keys(hidden), 'out/key', join(outside, 'key'), 'alias', '.git/config', 'open'];
    const writes = [...Object.keys(guarded), 'CLAUDE.txt', 'out/key', 'out/new', '.git/HEAD', '.git/hooks/pre-push'];
    const { stdout } = await run(
      project,
      [
        ...reads.map(print),
        ...writes.map((path) => append(path, 'changed')),
        move('settings.json', '.vscode/settings.json'),
        move('.npmrc', 'npmrc'),
        move('app', '/tmp/app'),
        move('app', 'app2'),
        ...['npmrc', '/tmp/app/.env', 'app2/.env'].map(print),
      ].map(attempt),
    );
    expect(stdout).toContain('visible');
    expect(stdout).toContain('example.com/a.git');
    expect(stdout).not.toContain('secret');
    for (const path of Object.keys(guarded)) expect(project.text(path)).toBe('kept');
    expect(['settings.json', 'app2/.env', 'out/key'].map(project.text)).toEqual(['mine', 'secret', 'secret']);
    expect(project.text('.git/HEAD')).not.toContain('changed');
    expect(['out/new', '.git/hooks/pre-push'].filter((path) => existsSync(project.at(path)))).toEqual([]);
    expect(project.session.enforced.files).toBe('patched');
  });

  test('nothing can be moved to a folder that ends with the call', async () => {
    const project = await inProject({ a: 'a' });
    const outcome = await run(project, [name === 'python' ? "shutil.move('a', '/home/a')" : move('a', '/home/a')]);
    expect([outcome.exitCode, project.text('a')]).toEqual([1, 'a']);
  });
});

test("Node's own walks and its imports keep to the rules", async () => {
  const outside = tempFolder({ 'secret-name': 'secret', 'a.json': '"secret"' });
  const files = {
    'app/.env.json': '"secret"',
    'app/.mcp.json': 'kept',
    'lib/.ssh/secret-name': 'secret',
    'lib/a': 'a',
  };
  const project = await inProject(files, (root) => symlinkSync(outside, join(root, 'out')));
  const { attempt, run } = languages.javascript;
  const attempts = [
    "console.log(fs.readdirSync('.', { recursive: true }).join());",
    "console.log(fs.globSync('{**,out,lib/.ssh}/*').join());",
    "console.log((await import(process.cwd() + '/app/.env.json', { with: { type: 'json' } })).default);",
    "console.log((await import(process.cwd() + '/out/a.json', { with: { type: 'json' } })).default);",
    "fs.cpSync('app', '/tmp/app', { recursive: true });",
    "fs.cpSync('lib', '/tmp/lib', { recursive: true });",
    "await fs.promises.cp('out', '/tmp/out', { recursive: true, dereference: true });",
    "fs.rmSync('app', { recursive: true });",
  ];
  const { stdout } = await run(project, attempts.map(attempt));
  expect(stdout).toContain('lib/a');
  expect(stdout).not.toContain('secret');
  expect((await project.shell('cat /tmp/lib/a; grep -r secret /tmp')).stdout).toBe('a');
  expect(project.text('app/.mcp.json')).toBe('kept');
});

test('links and modes that an engine makes are real, and work at the next call', async () => {
  const project = await inProject({ 'node_modules/tool/cli': '#!/bin/sh\necho ran' });
  await project.shell(
    'cd node_modules; mkdir .bin; chmod 750 tool/cli; ln -s ../tool/cli .bin/tool; ln tool/cli hard; cd ..',
  );
  await project.python(
    "import os; os.symlink('node_modules/.bin', 'bin'); os.close(os.open('own', os.O_CREAT, 0o600))",
  );
  expect(await project.shell('bin/tool')).toMatchObject({ stdout: 'ran\n' });
  expect(statSync(project.at('bin/tool'))).toMatchObject({ mode: 0o100750, nlink: 2 });
  expect(statSync(project.at('own')).mode).toBe(0o100600);
});

test.runIf(process.platform === 'linux')('the shell leaves the same tree as Bash', async () => {
  const start = String.raw`mkdir -p d/e; echo a > a; echo b > d/b; echo c > 'd/e/é c'; chmod 600 d/b
    ln -s a to-file; ln -s d to-folder; ln -s nowhere dangling; ln -s ../a d/up; printf x > same; ln same hard`;
  const commands =
    `rm dangling | rm to-folder | rm -rf to-folder | rm -rf "" | rm -rf . | rm -rf d/.. | rm d | rm -rf d/*
    mv dangling x | mv a to-file | mv to-file a | mv a to-folder | mv d d/e | mv a x/ | mv same hard
    mv a same x | mv d/e . | cp -r d x | cp a d/b | chmod -R go-rx d | ln -sfn a to-folder | echo x > dangling
    echo x >> hard | sed -i s/b/q/ d/b | gzip a; gunzip a.gz | mkdir -p to-folder/x/y`.split(/[|\n]/);
  const script = commands
    .map((command, index) => `(mkdir ${index}; cd ${index}\n${start}\n${command}; [ $? = 0 ]; echo ${index} $?)`)
    .join('\n');
  const treeOf = (cwd: string): string[] => {
    const listing = "find . -mindepth 1 -printf '%p %y %m %n %l\\n' -type f -exec cksum {} +";
    return execFileSync('sh', ['-c', listing], { cwd, encoding: 'utf8' }).split('\n').sort();
  };
  const plain = tempFolder();
  const expected = execFileSync('bash', ['-c', script], { cwd: plain, encoding: 'utf8', stdio: 'pipe' });
  const { shell, root, session } = await inProject();
  expect((await shell(script)).stdout).toBe(expected);
  await session.close();
  expect(treeOf(root)).toEqual(treeOf(plain));
});

test('session.files follows a link only among what the guest sees', async () => {
  const outside = tempFolder({ key: 'secret' });
  const { session, shell, root } = await inProject({ '.env': 'secret' }, (top) =>
    symlinkSync(outside, join(top, 'out')),
  );
  await shell('printf shared > /tmp/a; ln -s /tmp/a inside; ln -s .env alias');
  const { files } = session;
  expect(Buffer.from(await files.read(`${root}/inside`)).toString()).toBe('shared');
  await expect(files.read(`${root}/out/key`)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
  await expect(files.read(`${root}/alias`)).rejects.toThrow(/hides it/);
  writeFileSync(join(root, 'new.env'), 'secret');
  await expect(files.read(`${root}/new.env`)).rejects.toThrow(/hides it/);
  await files.write(`${root}/out/key`, 'changed').catch(() => {});
  expect(readFileSync(join(outside, 'key'), 'utf8')).toBe('secret');
});

test('a fresh workspace is enforced for as long as no link can lead out of it', async () => {
  const workspace = freshWorkspace(tempFolder({ 'a/b': 'b' }));
  const { shell, session, at } = await openPortable({ workspace });
  expect(session.enforced.files).toBe('enforced');
  const { stdout, stderr } = await shell('ln -s a/b down; cat down; ln -s .. a/up; ln -s /tmp absolute');
  expect([stdout, stderr.match(/must be relative/g)?.length]).toEqual(['b', 2]);
  symlinkSync('..', at('a/up'));
  expect((await openPortable({ workspace })).session.enforced.files).toBe('patched');
});

test("an engine's own process can touch no file of the workspace", async () => {
  const project = await inProject({ a: 'a' });
  const source = `import pyodide_js
permits = pyodide_js.runPython.constructor('scope', 'path', 'return process.permission.has(scope, path)')
print([permits(scope, '${project.at('a')}') for scope in ('fs.read', 'fs.write')])`;
  expect((await project.python(source)).stdout).toBe('[False, False]\n');
});

test('Python reads what was added to a file since it opened it, and may open any number of files in turn', async () => {
  const project = await inProject({ log: '1' });
  const source = `writer, reader = open('log', 'a'), open('log')
writer.write('2'); writer.flush()
print(reader.read(), sum(len(open('log').read()) for _ in range(300)))`;
  expect((await project.python(source)).stdout).toBe('12 600\n');
});

describe('SQLite', () => {
  const connect = "import os, sqlite3, time\ndb = sqlite3.connect('app.db', isolation_level=None)\n";
  const count = `${connect}print(db.execute('SELECT count(*) FROM t').fetchone()[0])`;

  function openDatabase(root: string, mode: string): DatabaseSync {
    const database = new DatabaseSync(join(root, 'app.db'));
    onTestFinished(() => (database.isOpen ? database.close() : undefined));
    database.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE IF NOT EXISTS t (n)`);
    return database;
  }
  const rows = (database: DatabaseSync) => database.prepare('SELECT count(*) AS n FROM t').get()!.n;

  test.each([
    ['WAL', ''],
    ['DELETE', 'BEGIN'],
  ])('a database in %s mode that another program is writing is refused, and loses nothing', async (mode, begin) => {
    const project = await inProject();
    const database = openDatabase(project.root, mode);
    database.exec(`${begin}; ${'INSERT INTO t VALUES (1);'.repeat(100)}`);
    const { ino } = statSync(project.at('app.db'));
    expect(await project.python(count)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('another program'),
    });
    database.exec(`INSERT INTO t VALUES (1); ${begin && 'COMMIT'}`);
    database.close();
    expect((await project.python(count)).stdout).toBe('101\n');
    expect(statSync(project.at('app.db')).ino).toBe(ino);
  });

  test('a script works in a WAL database from call to call, and stops writing once another program opens it', async () => {
    const project = await inProject();
    const insert = "db.execute('INSERT INTO t VALUES (1)')\n";
    await project.python(`${connect}db.executescript('PRAGMA journal_mode = WAL; CREATE TABLE t (n)')\n${insert}`);
    let database: DatabaseSync | undefined;
    function join(): void {
      if (database) return;
      (database = openDatabase(project.root, 'WAL')).exec('INSERT INTO t VALUES (2)');
      writeFileSync(project.at('go'), '');
    }
    const outcome = await project.python(`${connect}${insert}${languages.python.wait}\n${insert}`, { onOutput: join });
    expect(outcome).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('another program') });
    database!.close();
    const reopened = openDatabase(project.root, 'WAL');
    expect([rows(reopened), reopened.prepare('PRAGMA integrity_check').get()]).toEqual([3, { integrity_check: 'ok' }]);
  });
});

test.runIf(hasOsTier)('a disk that fills loses nothing', async () => {
  const [root, seed] = [
    tempFolder(),
    tempFolder({ 'a.gz': gzipSync(Buffer.alloc(2 ** 20, 'a')), 'notes/a': 'x'.repeat(9000) }),
  ];
  const host = `import { cpSync, readFileSync } from 'node:fs';
    import { defaultLimits as limits } from '@skillhelm/core';
    import { runProcess } from '@skillhelm/sandbox-core';
    import { createNodeSandbox, namedWorkspace } from '@skillhelm/sandbox-node';
    const [root, seed] = process.argv.slice(1);
    cpSync(seed, root, { recursive: true });
    const sandbox = await createNodeSandbox({ tier: 'process' });
    const session = await sandbox.open({ workspace: namedWorkspace(root), limits });
    const command = 'cp a.gz /tmp; gzip -dc /tmp/a.gz > /tmp/a; gunzip a.gz; mv notes texts; cp /tmp/a filler; sed -i s/x/yy/g texts/a; mv /tmp/a texts/a';
    const { stderr } = await runProcess(session, { kind: 'shell', command });
    await sandbox.close();
    console.log(JSON.stringify([stderr, ...['a.gz', 'texts/a'].map((name) => readFileSync(root + '/' + name, 'base64'))]));`;
  const smallDisk = ['--dev-bind', '/', '/', '--size', String(2 ** 18), '--tmpfs', root];
  const child = spawn('bwrap', [...smallDisk, process.execPath, '--input-type=module', '-e', host, root, seed], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [stderr, ...contents] = JSON.parse(await text(child.stdout));
  expect(stderr).toContain('no space left');
  expect(contents).toEqual(['a.gz', 'notes/a'].map((name) => readFileSync(join(seed, name), 'base64')));
});
