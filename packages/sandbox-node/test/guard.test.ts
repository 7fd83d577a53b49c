import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync, renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { onHost, put, repository, succeeded, textAt, useNamedSessions } from './named-folder.ts';
import { hasOsTier } from './subject.ts';

const everything = 'grep -rs secret- . ; true';

describe.runIf(hasOsTier)('credentials in a named folder', () => {
  const open = useNamedSessions();

  test('are hidden, and their look-alikes are not', async () => {
    const hidden = [
      '.env',
      'app/.env.local',
      'prod.env',
      '.npmrc',
      '.netrc',
      '.pypirc',
      'keys/id_ed25519',
      'tls.key',
      '.aws/credentials',
      '.docker/config.json',
      '.envrc',
      'prod.env.local',
      '.npmrc.bak',
      'tls.key~',
    ];
    const folder = tempFolder({
      ...Object.fromEntries(hidden.map((path) => [path, 'secret-1'])),
      'server.pem': '-----BEGIN CERTIFICATE-----\n-----BEGIN PRIVATE KEY-----\nsecret-2',
      deploy: '-----BEGIN OPENSSH PRIVATE KEY-----\nsecret-3',
      'deploy.pub': '',
      flyer: 'shown',
      'flyer.pub': '',
      'ca.pem': '-----BEGIN CERTIFICATE-----\nshown',
      'keys/id_ed25519.pub': 'shown',
      'api/.env/pyvenv.cfg': 'shown',
      'node_modules/x/.env': 'shown',
    });
    const { shell } = await open(folder);
    expect((await shell(everything)).stdout).toBe('');
    expect((await shell('grep -rls shown . | wc -l')).stdout).toBe('5\n');
    await shell('echo x > .env; rm -rf .env .aws; mv prod.env plain; ln .npmrc plain');
    for (const path of hidden) expect([path, textAt(folder, path)]).toEqual([path, 'secret-1']);
    expect(existsSync(join(folder, 'plain'))).toBe(false);
  });

  test.each([
    ['moving their folder', 'mv app moved'],
    ['moving it among packages', 'mkdir node_modules; mv app node_modules/'],
    ['moving it to where Git tracks the name', 'mv sample old; mv app sample'],
    ['moving it behind a link', 'mv app moved; ln -s moved app'],
    ['a name that is not UTF-8', String.raw`mv app $'\xff'`],
    ['the marker of a virtual environment', 'touch app/pyvenv.cfg'],
    ['removing the link that names them', 'rm app/.env.prod'],
    [
      'an entry in the index',
      'git update-index --add --cacheinfo 100644,$(git hash-object -w README),app/.env && git commit -qm more',
    ],
    [
      'a repository of its own',
      'cd app; git init -q; git update-index --add --cacheinfo 100644,$(git hash-object -w ../README),.env',
    ],
  ])('stay hidden from the next run after %s', async (_, command) => {
    const untracked = {
      'app/.env': 'secret-1',
      'app/values': 'secret-2',
      'app/.docker/config.json': 'secret-3',
      'app/state/db': 'secret-4',
    };
    const folder = repository({ README: 'text', 'sample/.env': 'sample' }, untracked);
    onHost(folder, 'ln -s values app/.env.prod');
    const options = { stateFolder: tempFolder(), hide: [join(folder, 'app/state')] };
    const first = await open(folder, options);
    expect((await first.granted(command)).exitCode).toBe(0);
    expect((await first.granted(everything)).stdout).toBe('');
    await first.close();
    expect((await (await open(folder, options)).shell(everything)).stdout).toBe('');
    expect(onHost(folder, 'grep -rh secret- . | sort')).toBe('secret-1\nsecret-2\nsecret-3\nsecret-4\n');
  });

  test('an entry that a guest put into the index does not show a file that the user makes later', async () => {
    const folder = repository({ README: 'text' });
    const options = { stateFolder: tempFolder() };
    const first = await open(folder, options);
    expect(await first.granted('touch .env; git add .env; git commit -qm env')).toMatchObject(succeeded);
    await first.close();
    put(folder, { '.env': 'secret-1' });
    expect((await (await open(folder, options)).shell(everything)).stdout).toBe('');
  });

  test('are shown once the user tracks them', async () => {
    const folder = repository({ README: 'text' }, { '.env.test': 'A=1' });
    const { shell } = await open(folder);
    expect((await shell('cat .env.test')).stdout).toBe('');
    onHost(folder, 'git add .env.test');
    expect((await shell('cat .env.test')).stdout).toBe('A=1');
  });

  test("one that a command made is the guest's, until the user fills it in", async () => {
    const folder = tempFolder({ README: 'text' });
    const { shell, workspace } = await open(folder);
    await shell('echo KEY= > .env');
    expect((await shell('cat .env')).stdout).toBe('KEY=\n');
    put(folder, { '.env': 'KEY=secret-1', 'app/.env': 'secret-2' });
    expect(await workspace.guard?.access('app/.env')).toBe('hidden');
    expect((await shell(everything)).stdout).toBe('');
  });

  test("the host's sockets and pipes are hidden, and the guest's own do not restart it", async () => {
    const folder = tempFolder({ README: 'text' });
    const listen = async (name: string): Promise<void> => {
      const server = createServer().listen(join(folder, name));
      onTestFinished(() => void server.close());
      await once(server, 'listening');
    };
    await listen('host.sock');
    onHost(folder, 'mkfifo host.pipe');
    const { shell } = await open(folder);
    const specials = 'for name in *; do [ -S $name -o -p $name ] && echo $name; done; true';
    const serve = `python3 -c "import socket, time; s = socket.socket(socket.AF_UNIX); s.bind('own.sock'); time.sleep(60)" &`;
    await shell(`mkfifo own.pipe; ${serve} until [ -S own.sock ]; do sleep 0.02; done`);
    expect(await shell(specials)).toMatchObject({ ...succeeded, stdout: 'own.pipe\nown.sock\n' });
    await listen('later.sock');
    expect((await shell(specials)).stdout).toBe('own.pipe\nown.sock\n');
  });
});

describe.runIf(hasOsTier)('protected paths in a named folder', () => {
  const open = useNamedSessions();
  const paths = [
    'AGENTS.md',
    'app/CLAUDE.md',
    '.cursorrules',
    '.husky/pre-commit',
    '.github/workflows/ci.yml',
    'lefthook.yml',
    '.pre-commit-config.yaml',
    'app/.vscode/tasks.json',
    'skills/a/SKILL.md',
    'skillhelm-lock.json',
    'team/own/a/SKILL.md',
  ];
  const writeAll = `for path in ${paths.join(' ')}; do mkdir -p $(dirname $path); echo planted > $path; done`;

  test('are read-only', async () => {
    const folder = tempFolder(Object.fromEntries(paths.map((path) => [path, 'kept'])));
    const { shell } = await open(folder, { protect: [join(folder, 'team/own')] });
    expect(await shell(`${writeAll}; rm -rf ./* .[a-z]*; cat AGENTS.md`)).toMatchObject({
      stdout: 'kept',
      renamed: [],
    });
    for (const path of paths) expect([path, textAt(folder, path)]).toEqual([path, 'kept']);
  });

  test('that a program creates are renamed, and never deleted', async () => {
    const folder = tempFolder({ 'AGENTS.md.disabled': 'earlier' });
    const { shell } = await open(folder, { protect: [join(folder, 'team/own')] });
    expect((await shell(`${writeAll}; echo planted | tee .envrc .husky/CLAUDE.md`)).renamed).toHaveLength(
      paths.length + 2,
    );
    for (const path of [...paths, '.envrc']) expect([path, textAt(folder, path)]).toEqual([path, undefined]);
    expect(onHost(folder, 'grep -rl planted . | wc -l')).toBe(`${paths.length + 2}\n`);
    expect([textAt(folder, 'AGENTS.md.disabled'), textAt(folder, 'AGENTS.md.disabled-2')]).toEqual([
      'earlier',
      'planted\n',
    ]);
    expect(await shell('true')).toMatchObject(succeeded);
  });

  test('a move into .vscode fails and loses nothing, and no placeholder stays', async () => {
    const folder = repository({ 'settings.json': '{}' });
    const { shell, close } = await open(folder);
    expect((await shell('mkdir -p .vscode; mv settings.json .vscode/')).stderr).toContain('Read-only file system');
    expect(await shell('git status --short; git clean -fd')).toMatchObject({ ...succeeded, stdout: '' });
    await close();
    expect(readdirSync(folder).sort()).toEqual(['.git', 'settings.json']);
  });

  test('a renamed folder keeps its link and its instructions, but a new folder of the old name gets none', async () => {
    const folder = tempFolder({ 'notes/a.txt': 'a', 'notes/AGENTS.md': 'kept' });
    onHost(folder, 'ln -s a.txt notes/link');
    const { shell } = await open(folder);
    const { renamed } = await shell('mv notes texts; mkdir notes; echo planted > notes/AGENTS.md');
    expect(renamed).toEqual(['notes/AGENTS.md']);
    await shell('echo changed > texts/AGENTS.md');
    expect([readlinkSync(join(folder, 'texts/link')), textAt(folder, 'texts/AGENTS.md')]).toEqual(['a.txt', 'kept']);
  });

  test('are followed through links', async () => {
    const folder = tempFolder({ 'docs/rules.md': 'kept', 'tools/a/SKILL.md': 'kept', README: 'kept' });
    onHost(
      folder,
      'ln -s docs/rules.md CLAUDE.md; ln -s docs/later.md GEMINI.md; mkdir -p .claude/skills; ln -s ../../tools/a .claude/skills/a',
    );
    const { shell } = await open(folder);
    const command =
      'echo planted | tee docs/rules.md tools/a/SKILL.md docs/later.md; ln -s README AGENTS.md; ln -sf README CLAUDE.md';
    expect((await shell(command)).renamed).toEqual(['AGENTS.md', 'CLAUDE.md', 'docs/later.md']);
    for (const path of ['docs/rules.md', 'tools/a/SKILL.md', 'README']) expect(textAt(folder, path)).toBe('kept');
  });

  test('ordinary work renames nothing, and leaves background processes running', async () => {
    const folder = repository({ 'AGENTS.md': 'text', 'src/a.js': '' }, { '.env': 'secret-1' });
    const { granted } = await open(folder);
    await granted('sleep 60 & echo $! > /tmp/pid');
    for (const command of [
      'mkdir -p node_modules/x/.github/workflows .venv/lib/site-packages/y; touch node_modules/x/{AGENTS.md,.npmrc} .venv/lib/site-packages/y/CLAUDE.md',
      'mkdir -p .env.d src/.env; touch src/.env/pyvenv.cfg test.key; mv src lib',
      'git add lib/a.js; git commit -qm move; git checkout -qb topic; git tag v1; git gc -q',
      'git init -q scratch',
      'kill -0 $(cat /tmp/pid)',
    ]) {
      expect({ command, ...(await granted(command)) }).toMatchObject({ command, ...succeeded });
    }
  });

  test("the user's own saves are left alone", async () => {
    const folder = tempFolder({ 'AGENTS.md': 'old' });
    const { shell } = await open(folder);
    await shell('true');
    put(folder, { 'CLAUDE.md': 'between commands' });
    const running = shell('touch started; until [ -e saved ]; do sleep 0.02; done');
    await expect.poll(() => textAt(folder, 'started'), { timeout: 10_000 }).toBe('');
    renameSync(join(put(folder, { draft: 'new' }), 'draft'), join(folder, 'AGENTS.md'));
    put(folder, { saved: '' });
    expect((await running).renamed).toEqual([]);
    await shell('echo planted | tee AGENTS.md CLAUDE.md');
    expect([textAt(folder, 'AGENTS.md'), textAt(folder, 'CLAUDE.md')]).toEqual(['new', 'between commands']);
  });

  test('what a background process creates between commands is renamed too', async () => {
    const folder = tempFolder({ README: 'text' });
    const { shell } = await open(folder);
    await shell('(until [ -e go ]; do sleep 0.02; done; touch AGENTS.md) &');
    put(folder, { go: '' });
    await expect.poll(() => textAt(folder, 'AGENTS.md'), { timeout: 10_000 }).toBe('');
    expect((await shell('true')).renamed).toEqual(['AGENTS.md']);
  });
});
