import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { gitIdentity } from '../src/workspace/git/identity.ts';
import { onHost, put, repository, succeeded, textAt, useNamedSessions } from './named-folder.ts';
import { hasOsTier } from './subject.ts';

const commit = 'echo more >> README; git commit -qam second';
const subjects = (folder: string): string => onHost(folder, 'git log --format=%s');
const addSubmodule = (path: string): string =>
  `git -c protocol.file.allow=always submodule -q add ${repository({ README: 'inner' })} ${path}; git commit -qm sub`;

describe.runIf(hasOsTier)('Git in a named folder', () => {
  const open = useNamedSessions();

  test('reads without a grant, and writes with one, as the user', async () => {
    const folder = repository({ README: 'text\n', '.env.example': 'A=\n' }, { '.env.example': 'A=\nB=\n' });
    const before = readdirSync(join(folder, '.git'));
    const { shell, granted, close } = await open(folder);
    expect(await shell('git diff; git log --oneline')).toMatchObject({
      ...succeeded,
      stdout: expect.stringMatching(/\+B=.*first/s),
    });
    expect((await shell(commit)).stderr).toContain('Read-only file system');
    expect(await granted(commit)).toMatchObject(succeeded);
    expect(onHost(folder, 'git log -1 --format="%an <%ae>"; git status --short')).toBe(
      'Ada "A" Lovelace <ada@example.com>\n',
    );
    await close();
    expect(readdirSync(join(folder, '.git'))).toEqual(before);
    expect(await gitIdentity()).toMatchObject({
      GIT_AUTHOR_NAME: 'Ada "A" Lovelace',
      GIT_COMMITTER_EMAIL: 'ada@example.com',
    });
  });

  test("a repository's own identity wins, and its tokens are not shown", async () => {
    const folder = repository({ README: 'text' });
    onHost(
      folder,
      `${addSubmodule('lib')}; git config user.email work@example.com; git config commit.gpgsign true
      git remote add origin https://me:secret-1@example.com/a.git; git -C lib remote set-url origin https://secret-2@example.com/b.git
      git config http.https://example.com/.extraheader "AUTHORIZATION: basic secret-3"
      git config -f .git/more github.token secret-4; git config include.path more`,
    );
    const { shell, granted, workspace } = await open(folder);
    for (const run of [shell, granted]) {
      const { stdout } = await run('git remote get-url origin; git config --list | grep secret-; grep -rs secret- .');
      expect(stdout).toBe('https://example.com/a.git\n');
    }
    expect(await workspace.guard?.access('.git/config')).toBe('hidden');
    expect(await granted(`${commit}; git log -1 --format=%ae`)).toMatchObject({
      ...succeeded,
      stdout: 'work@example.com\n',
    });
  });

  test('never reads or commits the stand-in of a hidden file', async () => {
    const hidden = { '.env': 'secret-1', 'odd [a]*/prod.env': 'secret-2', '.aws/credentials': 'secret-3' };
    const tracked = { README: 'text', '.aws/config': 'region', '.gitignore': '!.env.sample' };
    const folder = repository(tracked, { ...hidden, 'a.swp': '', 'new.txt': '', '.env.sample': 'A=' });
    const { granted } = await open(folder);
    const command =
      'set -e; echo more >> README; git stash -qu; git stash pop -q; git diff --quiet || git add -A; git commit -qm all; git status --short';
    expect(await granted(`(${command})`)).toMatchObject({ ...succeeded, stdout: '' });
    expect(onHost(folder, 'git ls-files')).toBe('.aws/config\n.env.sample\n.gitignore\nREADME\nnew.txt\n');
    for (const [path, text] of Object.entries(hidden)) expect(textAt(folder, path)).toBe(text);
  });

  test('works in a linked worktree', async () => {
    const main = repository({ README: 'text' }, { '.env': 'secret-1' });
    const folder = join(tempFolder(), 'topic');
    onHost(main, `git worktree add -q ${folder}; git worktree add -q ${folder}-other`);
    const { shell, granted } = await open(folder);
    expect(await shell(`git log --format=%s; ls -A ${main}`)).toMatchObject({ ...succeeded, stdout: 'first\n.git\n' });
    expect(await granted(commit)).toMatchObject(succeeded);
    const files = [
      'config',
      'hooks/pre-commit',
      'commondir',
      'worktrees/topic/commondir',
      'worktrees/topic-other/commondir',
    ];
    await granted(
      `echo planted | tee .git ${files.map((path) => `${main}/.git/${path}`).join(' ')}; git worktree prune`,
    );
    expect(onHost(main, `grep -rls planted . ${folder} || true`)).toBe('');
    expect([subjects(folder), subjects(`${folder}-other`)]).toEqual(['second\nfirst\n', 'first\n']);
  });

  test('works in submodules, and in repositories below the top', async () => {
    const outer = repository({ README: 'text' });
    onHost(outer, `${addSubmodule('libs/a')}; git clone -q . apps/b; git clone -q --bare . remote.git`);
    const { granted, close } = await open(outer);
    const command = `(cd libs/a; ${commit}); (cd apps/b; ${commit}; git push -q ../../remote.git); git commit -qam bump; git submodule status`;
    expect(await granted(command)).toMatchObject({ ...succeeded, stdout: expect.stringMatching(/^ \w+ libs\/a/) });
    await close();
    expect(['libs/a', 'remote.git', '.'].map((path) => subjects(join(outer, path)).split('\n')[0])).toEqual([
      'second',
      'second',
      'bump',
    ]);
    expect(await (await open(join(outer, 'libs/a'))).granted(commit)).toMatchObject(succeeded);
  });

  test("works below the repository's top, and shows only what is tracked around it", async () => {
    const tracked = { 'app/README': 'text', 'lib/a.js': 'kept', '.gitignore': '.env\n' };
    const top = repository(tracked, { '.env': 'secret-1', 'lib/notes.txt': 'secret-2', 'private/a': 'secret-3' });
    const options = { stateFolder: tempFolder() };
    const { shell, granted, close } = await open(join(top, 'app'), options);
    expect(await shell('git status --short; grep -rs secret- ..; true')).toMatchObject({ ...succeeded, stdout: '' });
    expect(await granted(`git add -A; ${commit}`)).toMatchObject(succeeded);
    expect(onHost(top, 'git show --name-only --format=')).toBe('app/README\n');
    const track = 'git update-index --add --cacheinfo 100644,$(git hash-object -w app/README)';
    await granted(`cd ..; echo planted > lib/a.js; for path in .env lib/notes.txt private/a; do ${track},$path; done`);
    expect(onHost(top, 'git ls-files private')).toBe('private/a\n');
    await close();
    expect((await (await open(join(top, 'app'), options)).shell('grep -rs secret- ..')).stdout).toBe('');
    expect(textAt(top, 'lib/a.js')).toBe('kept');
  });

  test('a checkout may bring protected files back, but a commit of the guest may not', async () => {
    const folder = repository({ README: 'text' });
    onHost(
      folder,
      'git checkout -qb rules; mkdir .husky; echo same | tee AGENTS.md .husky/{a,b}; git add -A; git commit -qm rules; git checkout -q trunk',
    );
    const { granted } = await open(folder);
    expect(await granted('git checkout -q rules; git worktree add -q --detach copy')).toMatchObject(succeeded);
    expect([textAt(folder, '.husky/b'), textAt(folder, 'copy/AGENTS.md')]).toEqual(['same\n', 'same\n']);
    expect(await granted(`(cd copy; ${commit})`)).toMatchObject({ exitCode: 0, renamed: [] });
    expect((await granted('echo planted > CLAUDE.md; git add CLAUDE.md; git commit -qm mine')).renamed).toEqual([
      'CLAUDE.md',
    ]);
    expect((await granted('git checkout -q CLAUDE.md')).renamed).toEqual(['CLAUDE.md']);
  });

  test('a repository that the guest makes stays usable, without a grant', async () => {
    const folder = tempFolder({ README: 'text', '.env': 'secret-1' });
    const { shell } = await open(folder);
    for (const command of [
      'git init -q; git add -A; git commit -qm first; git remote add origin https://example.com/a.git',
      'git config user.name Guest; git clone -q --bare . remote.git; git clone -q remote.git copy',
      `cd copy; ${commit}; git push -q`,
    ]) {
      expect({ command, ...(await shell(command)) }).toMatchObject({ command, ...succeeded });
    }
    expect(onHost(folder, 'git ls-files; git -C remote.git log -1 --format=%s trunk')).toBe('README\nsecond\n');
  });

  test('a folder that the guest turns into a repository keeps its files', async () => {
    const folder = tempFolder({ 'src/hooks/use-a.js': 'kept' });
    const { renamed } = await (await open(folder)).shell('git init -q --bare src');
    expect([renamed, textAt(folder, 'src/hooks/use-a.js')]).toEqual([['src/HEAD'], 'kept']);
  });

  test("the user's rebase, with its exec, and their linked hook stay as they are", async () => {
    const folder = repository({ README: 'text', 'tools/check': 'kept' });
    onHost(
      folder,
      `${commit}; ln -s ../../tools/check .git/hooks/pre-push; GIT_SEQUENCE_EDITOR='sed -i 1ibreak' git rebase -qi -x true HEAD~1`,
    );
    const { shell, granted } = await open(folder);
    await shell('sleep 60 &');
    expect((await granted('echo planted > tools/check; git rebase --continue')).renamed).toEqual([]);
    expect([textAt(folder, 'tools/check'), onHost(folder, 'git branch --show-current')]).toEqual(['kept', 'trunk\n']);
  });

  // Each way ends in a program that makes the file `ran`. It is run twice: in plain Bash, to show that it works.
  const monitor = 'core.fsmonitor "$RUN"';
  const hook = (path: string): string => `mkdir -p $(dirname ${path}); cp "$RUN" ${path}`;
  const gitlink = (path: string): string =>
    `git init -q ${path}; git -C ${path} commit -q --allow-empty -m a; git add -f ${path}; git -C ${path} config ${monitor}`;
  const copyOfGit = `mkdir -p node_modules; cp -r .git node_modules/g; rm -f node_modules/g/commondir; git config -f node_modules/g/config ${monitor}`;
  test.each([
    ['the configuration', '', `git config ${monitor}`, 'git status'],
    ['a hook', '', hook('.git/hooks/pre-commit'), commit],
    ['a missing hooks folder', 'rm -r .git/hooks', hook('.git/hooks/pre-commit'), commit],
    [
      'a linked hooks folder',
      'rm -r .git/hooks; mkdir h; ln -s ../h .git/hooks',
      `rm .git/hooks; ${hook('.git/hooks/pre-commit')}`,
      commit,
    ],
    [
      'core.hooksPath',
      'git config core.hooksPath tools/hooks',
      `mv tools old; ${hook('tools/hooks/pre-commit')}`,
      commit,
    ],
    ['an included file', 'git config include.path ../shared', `git config -f shared ${monitor}`, 'git status'],
    [
      'a script that the configuration names',
      'git config diff.external ./differ',
      hook('./differ'),
      'echo x > README; git diff',
    ],
    ['commondir', '', `${copyOfGit}; echo ../node_modules/g > .git/commondir`, 'git status'],
    [
      'config.worktree',
      'git config extensions.worktreeConfig true',
      `git config -f .git/config.worktree ${monitor}`,
      'git status',
    ],
    ['replacing .git', '', `${copyOfGit}; mv .git old && mv node_modules/g .git`, 'git status'],
    [
      "a submodule's folder",
      'SUBMODULE',
      `cp -r .git/modules m; git config -f m/lib/config ${monitor}; mv .git/modules old && mv m .git/modules`,
      'git status',
    ],
    [
      "a submodule's .git file",
      'SUBMODULE',
      `${copyOfGit}; mv lib old; mkdir lib; echo "gitdir: ../node_modules/g" > lib/.git`,
      'git status',
    ],
    [
      'a new worktree',
      '',
      `git worktree add -q w; ${copyOfGit}; echo $PWD/node_modules/g > .git/worktrees/w/commondir`,
      'git -C w status',
    ],
    [
      'a rebase',
      commit,
      `GIT_SEQUENCE_EDITOR='sed -i 1ibreak' git rebase -qi -x "$RUN" HEAD~1`,
      'git rebase --continue',
    ],
    ['a nested repository', '', gitlink('sub'), 'git status'],
    ['one among packages', '', gitlink('node_modules/x'), 'git status'],
    ['one whose name is not UTF-8', '', gitlink(String.raw`node_modules/$'\xff'`), 'git status'],
    ['a bare repository', '', `git init -q --bare b; ${hook('b/hooks/pre-receive')}`, 'git push ./b trunk'],
    [
      "a new repository's remote",
      '',
      `git init -q --bare node_modules/b; ${hook('node_modules/b/hooks/pre-receive')}; git clone -q . c; git -C c remote set-url origin $PWD/node_modules/b`,
      'git -C c push',
    ],
    ['a link that Git writes through', '', 'ln -sf "$(dirname "$RUN")/ran" .git/COMMIT_EDITMSG', commit],
  ])('Git later runs nothing that was left in %s', async (_, setUp, plant, later) => {
    async function isRunAfter(run: (folder: string, command: string) => unknown): Promise<boolean> {
      const folder = repository({ README: 'text\n' });
      onHost(
        put(folder, { 'x/run': `#!/bin/sh\ntouch ${folder}/x/ran\n` }),
        `chmod +x x/run; ${setUp === 'SUBMODULE' ? addSubmodule('lib') : setUp}`,
      );
      await run(folder, `RUN=${folder}/x/run; ${plant}; rm -f x/ran`);
      onHost(folder, `set +e; ${later}; true`);
      return existsSync(join(folder, 'x/ran'));
    }
    expect(await isRunAfter((folder, command) => onHost(folder, `set +e; ${command}`))).toBe(true);
    expect(
      await isRunAfter(async (folder, command) => {
        const { granted, close } = await open(folder);
        await granted(command);
        await close();
      }),
    ).toBe(false);
  });

  test("the host's own Git runs nothing from the folder", async () => {
    const folder = repository({ README: 'text', '.env.example': '' });
    const program = `#!/bin/sh\ntouch ${folder}/ran\n`;
    onHost(
      put(folder, { monitor: program, 'bin/git': program }),
      `chmod +x monitor bin/git; git config core.fsmonitor ${folder}/monitor`,
    );
    vi.stubEnv('PATH', `${folder}/bin:${process.env.PATH}`);
    const { guard } = (await open(folder)).workspace;
    await guard?.rules({ git: true });
    expect([await guard?.access('.env.example'), textAt(folder, 'ran')]).toEqual(['open', undefined]);
    await guard?.release();
  });

  test('a .git file does not open a repository elsewhere to the guest', async () => {
    const other = repository({ README: 'text' });
    const folder = tempFolder({ 'download/.git': `gitdir: ${other}/.git\n` });
    const { granted } = await open(folder);
    expect((await granted(`cp download/.git .git; ls ${other}`)).renamed).toEqual(['.git']);
    expect((await granted(`ls ${other}`)).stderr).toContain('No such file');
  });
});
