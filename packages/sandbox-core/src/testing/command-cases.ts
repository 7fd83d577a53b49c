import { joinPath, shellWord } from '@skillhelm/core';
import { notes, textAt, type Cases } from './scene.ts';

export const commandCases: Cases = {
  async "reads a skill where locate says, and changes the workspace's files"({ open, sandbox }, expect) {
    const scene = await open({ skill: { 'scripts/hello.sh': 'echo "hello $1"' } });
    await scene.session.mount(scene.skill);
    const script = shellWord(`${sandbox.locate(scene.skill)}/scripts/hello.sh`);
    const outcome = await scene.shell(`bash ${script} you | tr a-z A-Z > loud.txt && rm notes.txt && cat loud.txt`);
    expect(outcome).toMatchObject({ exitCode: 0, stdout: 'HELLO YOU\n' });
    expect(await textAt(scene.workspace, 'loud.txt')).toBe('HELLO YOU\n');
    expect(await textAt(scene.workspace, 'notes.txt')).toBe(undefined);
  },

  async 'cannot remove what is hidden or protected'({ open, project }, expect) {
    const kept = { 'app/.env': 'kept', 'app/.mcp.json': 'kept', '.git/HEAD': 'kept' };
    const scene = await open({ workspace: await project({ ...kept, 'app/old.txt': 'old' }) });
    await scene.shell('rm -f app/old.txt; rm -rf app; rm -rf .git');
    expect(await textAt(scene.workspace, 'app/old.txt')).toBe(undefined);
    for (const name of Object.keys(kept)) expect([name, await textAt(scene.workspace, name)]).toEqual([name, 'kept']);
  },

  async 'loses no file that it moves to a protected path'({ open, project }, expect) {
    const scene = await open({ workspace: await project({ '.vscode/tasks.json': 'kept', 'settings.json': 'mine' }) });
    await scene.shell('mv notes.txt moved.txt; mv settings.json .vscode/');
    expect(await textAt(scene.workspace, 'moved.txt')).toBe(notes['notes.txt']);
    expect(await textAt(scene.workspace, 'settings.json')).toBe('mine');
    expect(await textAt(scene.workspace, '.vscode/settings.json')).toBe(undefined);
  },

  async 'finds the folder, the exported variables and the files that the last one left'({ open }, expect) {
    const scene = await open({ skill: { 'scripts/where.sh': 'pwd' } });
    const { workspace, temporary } = scene.session.paths;
    await scene.shell(
      `echo one > ~/a; echo two > ${shellWord(temporary)}/a; mkdir 'my app'; cd 'my app'; export KEPT='é "x"' GONE=1`,
    );
    expect((await scene.shell('unset GONE; false')).exitCode).toBe(1);
    const { stdout } = await scene.shell(`cat ~/a ${shellWord(temporary)}/a; pwd; echo "$KEPT/$GONE"`);
    expect(stdout).toBe(`one\ntwo\n${workspace}/my app\né "x"/\n`);
    expect((await scene.script('scripts/where.sh')).stdout).toBe(`${workspace}\n`);
  },

  async 'keeps the state of each shellId apart'({ open }, expect) {
    const scene = await open();
    const inShell = (shellId: string, command: string): ReturnType<typeof scene.run> =>
      scene.run({ kind: 'shell', command, shellId });
    await inShell('one', 'mkdir one; cd one; export KEPT=1');
    const look = 'echo "$PWD:$KEPT"';
    const outcomes = [await inShell('two', look), await scene.shell(look), await inShell('one', look)];
    const { workspace } = scene.session.paths;
    expect(outcomes.map(({ stdout }) => stdout)).toEqual([
      `${workspace}:\n`,
      `${workspace}:\n`,
      `${workspace}/one:1\n`,
    ]);
  },

  async 'starts although the folder that the last one left is gone'({ open }, expect) {
    const scene = await open();
    await scene.shell('mkdir gone && cd gone');
    await scene.session.files.remove(joinPath(scene.session.paths.workspace, 'gone'));
    expect((await scene.shell('cat notes.txt')).stdout).toBe(notes['notes.txt']);
  },

  async "does not keep a program's env"({ open }, expect) {
    const scene = await open();
    const first = await scene.shell('echo "$TOKEN"; export OWN=kept', { env: { TOKEN: 'for-one-call' } });
    expect(first.stdout).toBe('for-one-call\n');
    const { stdout } = await scene.shell('env');
    expect(stdout).toContain('OWN=kept');
    expect(stdout).not.toContain('for-one-call');
  },

  async 'sees the same files as session.files, also in a later session'({ open, folder }, expect) {
    const workspace = { ...(await folder()), fresh: true, privateFolder: await folder() };
    const first = await open({ workspace });
    const { files, paths } = first.session;
    const folders = [paths.workspace, paths.home, paths.temporary];
    for (const path of folders) await files.write(`${path}/from-host`, path);
    const each = (command: string): string => `for d in "$PWD" "$HOME" "\${TMPDIR:-/tmp}"; do ${command}; done`;
    await first.shell(each('mkdir "$d/new"; mv "$d/from-host" "$d/new/from-guest"'));
    for (const path of folders) {
      expect(await textAt({ files, path }, 'new/from-guest')).toBe(path);
      expect(await textAt({ files, path }, 'from-host')).toBe(undefined);
    }
    await first.close();
    expect((await (await open({ workspace })).shell(each('cat "$d/new/from-guest"'))).stdout).toBe(folders.join(''));
  },

  async "finds nothing of another session's"({ open }, expect) {
    const [one, other] = [await open({ skill: { 'a.txt': 'mine' } }), await open()];
    const mounted = await one.session.mount(one.skill);
    const paths = [...Object.values(one.session.paths), mounted].map((path) => shellWord(`${path}/a.txt`));
    await one.shell(`export MINE=mine; echo mine | tee ${paths.slice(0, -1).join(' ')}`);
    const look = `echo "$MINE"; for path in ${paths.join(' ')}; do cat "$path"; done; echo tried`;
    expect((await one.shell(look)).stdout).toBe(`${'mine\n'.repeat(4)}minetried\n`);
    expect((await other.shell(look)).stdout).toBe('\ntried\n');
  },

  async 'is stopped at diskBytes'({ open, features }, expect) {
    const scene = await open({ limits: { diskBytes: 2 ** 20, scriptSeconds: 60 } });
    const small = await scene.shell("printf '%0200000d' 0 > ~/part");
    expect([small.exitCode, small.error]).toEqual([0, undefined]);
    // A sandbox may look at the disk only now and then.
    const linger = features.background ? '; sleep 60' : '';
    const { error } = await scene.shell(`for n in $(seq 20); do cp ~/part ~/part$n; done${linger}`);
    expect(error).toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit: 'diskBytes' } });
  },
};
