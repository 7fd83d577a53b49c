import { chmodSync, existsSync, lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import type { Experimental_SandboxSession } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import {
  createNodeSandbox,
  createRemoteSandbox,
  freshWorkspace,
  namedWorkspace,
  toAiSdkSandbox,
} from '../src/index.ts';
import { ownSkill } from '../src/own-skill.ts';
import { parseListing } from '../src/remote/listing.ts';
import { machinePaths } from '../src/remote/machine.ts';
import { onHost, put, repository, textAt, useGitUser } from './named-folder.ts';
import { hasRoundTrip, justBash, roundTrip } from './remote-machines.ts';

/** A session, the machines that it made, and all that was sent to them. */
async function open(workspace, makeSandbox = roundTrip) {
  const machines: any[] = [];
  const sent: string[] = [];
  const wrap = (machine) => {
    const writeBinaryFile = (request) => (sent.push(String(request.content)), machine.writeBinaryFile(request));
    const methods = ['run', 'spawn', 'readFile', 'destroy'].map((name) => [name, machine[name].bind(machine)]);
    machines.push({ ...Object.fromEntries(methods), writeBinaryFile });
    return machines.at(-1);
  };
  const sandbox = await makeSandbox({ wrap });
  onTestFinished(() => sandbox.close());
  const session = await sandbox.open({ workspace, limits: defaultLimits });
  const sh = (command: string, rest = {}, options = {}) =>
    runProcess(session, { kind: 'shell', command, ...rest }, options);
  return { sandbox, session, machines, sent, sh, folder: workspace.path };
}

const textsIn = (folder: string) => Object.fromEntries(readdirSync(folder).map((name) => [name, textAt(folder, name)]));

const onJustBash: any = ({ wrap }) => createRemoteSandbox({ create: async () => wrap(await justBash.create()) });

describe.each([['just-bash', onJustBash], ...(hasRoundTrip ? [['our own session', roundTrip]] : [])])(
  'on %s',
  (_name, makeSandbox) => {
    test('links, modes, odd names and changes of kind go both ways', async () => {
      const odd = `-é "it's" $(x) *\\n${'long'.repeat(40)}`;
      const folder = tempFolder({ [odd]: 'odd', 'was-file': 'a', 'was-folder/in': 'b', lower: 'c', empty: '' });
      onHost(folder, 'ln -s lower link; echo "echo ran" > run; chmod 750 run');
      const { sh } = await open(freshWorkspace(folder), makeSandbox);
      const outcome = await sh(`cat link ./-*; [ -x run ] && bash run; mkdir -p out/void; cp ./-* out/; cp empty out/
      rm was-file; mkdir was-file; echo new > was-file/in; rm -r was-folder; echo new > was-folder
      mv lower LOWER; ln -s ../run out/link; echo x > tool; chmod 755 tool`);
      expect([outcome.stdout, outcome.stderr, outcome.notes]).toEqual(['coddran\n', '', undefined]);
      const texts = [`out/${odd}`, 'out/empty', 'was-file/in', 'was-folder', 'LOWER'].map((path) =>
        textAt(folder, path),
      );
      expect(texts).toEqual(['odd', '', 'new\n', 'new\n', 'c']);
      expect(readdirSync(folder)).not.toContain('lower');
      expect([readlinkSync(join(folder, 'out/link')), readdirSync(join(folder, 'out/void'))]).toEqual(['../run', []]);
      expect(['run', 'tool'].map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o750, 0o755]);
    });

    test('a file that the machine never showed is not taken for removed', async () => {
      const files = { 'caf\uFFFD.txt': 'a', 'app/[id]/page.ts': 'b', 'a*/{x,y}/c': 'c', 'line\nbreak': 'd', gone: 'e' };
      const folder = tempFolder(files);
      const { sh, machines } = await open(freshWorkspace(folder), makeSandbox);
      await sh('rm gone');
      expect(Object.keys(files).map((path) => textAt(folder, path))).toEqual(['a', 'b', 'c', 'd', undefined]);

      const { writeBinaryFile } = machines[0];
      machines[0].writeBinaryFile = async (request) =>
        String(request.content) === 'dropped' || writeBinaryFile(request);
      put(folder, { 'new.txt': 'dropped' });
      await sh('true');
      expect(textAt(folder, 'new.txt')).toBe('dropped');
    });

    test.each([
      ['cut short', () => new Blob(['only']).stream()],
      ['garbled', () => new Blob(['ONLY COPY']).stream()],
      ['not found', () => null],
    ])('a download that is %s costs no file, and is asked for again', async (_name, answer) => {
      const { sh, machines, folder, session } = await open(
        freshWorkspace(tempFolder({ a: 'only copy', b: 'b' })),
        makeSandbox,
      );
      await sh('true');
      const { readFile } = machines[0];
      machines[0].readFile = async (request) => (/\/(z|down.tar)$/.test(request.path) ? answer() : readFile(request));
      const { notes } = await sh('mv a z; printf new > a; rm b');
      expect(notes).toEqual([expect.stringContaining('/z could not be'), expect.stringContaining('/a.earlier-1,')]);
      expect(textsIn(folder)).toEqual({ a: 'new', 'a.earlier-1': 'only copy', b: 'b' });
      machines[0].readFile = readFile;
      await session.close();
      expect(textsIn(folder)).toEqual({ a: 'new', 'a.earlier-1': 'only copy', z: 'only copy' });
    });

    test('an upload that is cut short reaches no program, and does not come back', async () => {
      const { sh, machines, folder } = await open(freshWorkspace(tempFolder()), makeSandbox);
      await sh('true');
      const { writeBinaryFile } = machines[0];
      machines[0].writeBinaryFile = (request) =>
        writeBinaryFile({
          ...request,
          content: request.content.subarray(0, request.path.includes('/up') ? 4 : undefined),
        });
      put(folder, { a: 'only copy' });
      expect([(await sh('cat a')).stdout, textAt(folder, 'a')]).toEqual(['only copy', 'only copy']);
    });

    test.each([
      ['refused', '.env'],
      ...(makeSandbox === onJustBash ? [['too long for the host', 'é'.repeat(200)]] : []),
    ])('a replaced file stays if it was moved to a name that is %s', async (_name, to) => {
      const { sh, folder } = await open(
        namedWorkspace(tempFolder({ a: 'only copy', b: 'b', '.env': 'secret' })),
        makeSandbox,
      );
      await sh(`mv a ${to}; printf new > a; printf new > b`);
      const texts = ['a', 'a.earlier-1', 'b', 'b.earlier-1', '.env'].map((path) => textAt(folder, path));
      expect(texts).toEqual(['new', 'only copy', 'new', undefined, 'secret']);
    });

    test("a folder's mode goes to the machine, and comes back with a new name", async () => {
      const top = tempFolder({ 'private/a': 'a' });
      chmodSync(join(top, 'private'), 0o700);
      const { sh, folder } = await open(namedWorkspace(top), makeSandbox);
      // The `mv` of just-bash itself forgets the mode.
      await sh('mode=$(stat -c %a private); mv private moved; chmod $mode moved');
      expect(statSync(join(folder, 'moved')).mode & 0o777).toBe(0o700);
    });

    test('no name hides a file from the listing', async () => {
      const { sh, folder } = await open(freshWorkspace(tempFolder({ a: 'a', b: 'b', c: 'c', d: 'd' })), makeSandbox);
      await sh(`touch '*'; mkdir '!(x)' 'x\\y'; mv b '!(x)'; mv c 'x\\y'; mv d $'d\\n'`);
      expect(['a', '!(x)/b', 'x\\y/c', 'd\n', 'b'].map((path) => textAt(folder, path))).toEqual([
        'a',
        'b',
        'c',
        'd',
        undefined,
      ]);
    });

    test('a program that changes nothing leaves every file as it is', async () => {
      const names = [
        'a b ',
        'nl\n',
        'cr\r',
        'back\\slash',
        'é',
        'e\u0301',
        'Ã©',
        '-rf',
        '..x',
        '*',
        'hashes',
        'd [x]/f',
      ];
      const folder = tempFolder(Object.fromEntries(names.map((name) => [name, `\uFEFF${name}`])));
      onHost(
        folder,
        `printf '\\351\\0' > binary; chmod 600 binary; ln binary hard; ln -s $'x\\n' link; ln -s ./loop loop; mkfifo pipe`,
      );
      const state = () => onHost(folder, 'ls -AilR');
      const before = state();
      const { sh } = await open(freshWorkspace(folder), makeSandbox);
      expect([(await sh('true')).exitCode, (await sh('true')).notes, state()]).toEqual([0, undefined, before]);
    });

    test.runIf(process.getuid?.() === 0)("root leaves other people's files theirs", async () => {
      const folder = tempFolder({ 'their/a': 'a' });
      onHost(folder, 'chown 1234 their; chown 1235 their/a');
      const { sh } = await open(freshWorkspace(folder), makeSandbox);
      await sh('cd their; echo more >> a; mkdir new; echo b > new/b');
      expect(onHost(folder, 'cd their; stat -c %u a new new/b')).toBe('1235\n1234\n1234\n');
    });

    test('a skill and a file go up once, a credential never, and file tools need no machine', async () => {
      const folder = tempFolder({
        'a.txt': 'file-text',
        '.env': 'secret-text',
        'node_modules/x/index.js': 'package-text',
      });
      const { session, sh, sent, machines } = await open(namedWorkspace(folder), makeSandbox);
      await session.files.write(`${session.paths.workspace}/b.txt`, 'b');
      expect(machines).toEqual([]);
      for (let call = 0; call < 3; call++) {
        const path = await session.mount(await ownSkill('a.sh', 'echo skill-text'));
        expect((await sh(`bash ${path}/a.sh; cat b.txt`)).stdout).toBe('skill-text\nb');
      }
      const times = (text: string) => sent.filter((content) => content.includes(text)).length;
      expect(['skill-text', 'file-text', 'secret-text', 'package-text'].map(times)).toEqual([1, 1, 0, 0]);
      expect(textAt(folder, 'node_modules/x/index.js')).toBe('package-text');
    });

    test('file tools reach what only the machine has', async () => {
      const { session, sh, folder } = await open(freshWorkspace(tempFolder()), makeSandbox);
      await sh('mkdir -p node_modules/x; echo docs > node_modules/x/README');
      const { files, paths } = session;
      const installed = `${paths.workspace}/node_modules/x`;
      expect(await files.list(installed)).toEqual([{ name: 'README', kind: 'file' }]);
      expect(await files.stat(`${installed}/README`)).toMatchObject({ kind: 'file', size: 5 });
      expect(Buffer.from(await files.read(`${installed}/README`, { offset: 1, length: 2 })).toString()).toBe('oc');
      await expect(files.read(`${installed}/none`)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
      await files.rename(`${installed}/README`, `${paths.workspace}/kept`);
      expect([readdirSync(folder), await files.list(installed)]).toEqual([['kept'], []]);
    });

    test('a machine that comes back blank removes nothing, and is replaced', async () => {
      const { session, sh, machines, folder } = await open(freshWorkspace(tempFolder({ 'a.txt': 'a' })), makeSandbox);
      await sh('echo h > ~/h; echo t > /tmp/t; mkdir sub; cd sub; export KEPT=k');
      const top = join(session.paths.workspace, '..');
      expect(await sh(`rm -rf ${top}/*`)).toMatchObject({ exitCode: null, error: { code: 'SANDBOX_LOST' } });
      expect(textAt(folder, 'a.txt')).toBe('a');
      const next = await sh('cat ../a.txt ~/h /tmp/t; echo $KEPT');
      expect([next.stdout, next.notes, machines.length]).toEqual([
        'ah\nt\nk\n',
        [expect.stringContaining('was lost')],
        2,
      ]);
    });
  },
);

describe.runIf(hasRoundTrip)('on our own session', () => {
  useGitUser();

  test('a machine that is lost between calls costs no call, and one failed request costs no machine', async () => {
    const { sh, machines } = await open(freshWorkspace(tempFolder()));
    await sh('echo one >> log');
    const { run } = machines[0];
    machines[0].run = () => ((machines[0].run = run), Promise.reject(new Error('502')));
    expect([(await sh('echo two >> log')).notes, machines.length]).toEqual([undefined, 1]);
    await machines[0].destroy();
    expect([(await sh('echo three >> log; cat log')).stdout, machines.length]).toEqual(['one\ntwo\nthree\n', 2]);
  });

  test("the user's changes during a command are kept", async () => {
    const { sh, folder, session } = await open(namedWorkspace(tempFolder({ 'both.txt': 'old', 'removed.txt': 'old' })));
    function onOutput() {
      put(folder, { 'both.txt': 'user', 'removed.txt': 'user', 'new.txt': 'user' });
    }
    const { notes } = await sh('echo guest > both.txt; rm removed.txt; echo now', {}, { onOutput });
    expect(notes).toEqual([expect.stringContaining(`${session.paths.workspace}/both.sandbox-1.txt`)]);
    expect((await sh('cat both.txt removed.txt new.txt both.sandbox-1.txt')).stdout).toBe('useruseruserguest\n');
  });

  test('a file stays if what was made of it is refused', async () => {
    const { sh, folder } = await open(namedWorkspace(tempFolder({ 'a.txt': 'only copy', '.vscode/tasks.json': '{}' })));
    const { notes } = await sh('tr a-z A-Z < a.txt > .vscode/a.txt && rm a.txt');
    expect([textAt(folder, 'a.txt'), textAt(folder, '.vscode/a.txt')]).toEqual(['only copy', undefined]);
    expect(notes).toEqual([expect.stringMatching(/\.vscode\/a.txt \(Read-only.*a.txt \(not removed/)]);
  });

  test.each([
    ['a folder that is closed', 'mkdir out; mv a.txt out; chmod 644 out'],
    ['a name that is not UTF-8', "mv a.txt $'caf\\351'"],
  ])('a file stays if it is moved to %s', async (_name, command) => {
    const { sh, folder } = await open(freshWorkspace(tempFolder({ 'a.txt': 'only copy' })));
    const { notes } = await sh(command);
    expect([textAt(folder, 'a.txt'), notes]).toEqual(['only copy', [expect.stringContaining('a.txt (not removed')]]);
  });

  test('a replaced file stays if it was moved out of reach, and later changes leave no copies', async () => {
    const { sh, folder } = await open(freshWorkspace(tempFolder({ a: 'only copy' })));
    await sh("mv a $'caf\\351'; printf new > a");
    await sh('printf newer > a');
    expect(textsIn(folder)).toEqual({ a: 'newer', 'a.earlier-1': 'only copy' });
  });

  test('no change passes through a link, and what a program closes to us is not taken for removed', async () => {
    const outside = tempFolder({ 'a.txt': 'outside' });
    const { sh, folder } = await open(namedWorkspace(tempFolder({ 'shut/a.txt': 'kept' })));
    await sh(`ln -s ${outside} out; chmod 000 shut`);
    await sh('rm out; mkdir out; echo guest > out/a.txt');
    expect([textAt(outside, 'a.txt'), textAt(folder, 'out/a.txt'), textAt(folder, 'shut/a.txt')]).toEqual([
      'outside',
      'guest\n',
      'kept',
    ]);
    expect(lstatSync(join(folder, 'out')).isDirectory()).toBe(true);
  });

  test("Git's history changes only with the grant, and its hooks never", async () => {
    const { sh, folder } = await open(namedWorkspace(repository({ 'a.txt': 'a' }, { 'b.txt': 'b' })));
    expect(await sh('git status --short')).toMatchObject({ stdout: '?? b.txt\n' });
    const commit = 'git add b.txt && git commit -qm second && echo "echo hook" > .git/hooks/pre-commit';
    expect((await sh(commit)).notes).toEqual([expect.stringContaining('Read-only file system')]);
    expect(onHost(folder, 'git log --format=%s')).toBe('first\n');
    expect((await sh(commit, { git: true })).exitCode).toBe(0);
    expect(onHost(folder, 'git fsck; git log --format=%s,%ae')).toBe('second,ada@example.com\nfirst,ada@example.com\n');
    expect(existsSync(join(folder, '.git/hooks/pre-commit'))).toBe(false);
  });

  test("a machine that knows nothing of the user gets the user's name for commits", async () => {
    const { sh } = await open(namedWorkspace(repository({ 'a.txt': 'a' })), onJustBash);
    expect((await sh('echo $GIT_AUTHOR_EMAIL $GIT_COMMITTER_EMAIL')).stdout).toBe('ada@example.com ada@example.com\n');
  });

  test('a secret that a command exports is kept for the next, but in no file', async () => {
    const privateFolder = freshWorkspace(tempFolder());
    const { sh, sent } = await open({ ...freshWorkspace(tempFolder()), privateFolder });
    await sh('export AUTH="Bearer $TOKEN" PLAIN=plain-text', { env: { TOKEN: 'token-text' } });
    expect((await sh('echo "$AUTH"')).stdout).toBe('Bearer token-text\n');
    const written = sent.join() + onHost(privateFolder.path, 'grep -rh "" .');
    expect([written.includes('plain-text'), written.includes('token-text')]).toEqual([true, false]);
  });

  test('beside a background process, not every read asks the machine', async () => {
    const { sh, session, machines } = await open(freshWorkspace(tempFolder({ a: 'a' })));
    expect((await sh('sleep 60 &')).background).toBe(true);
    const run = vi.spyOn(machines[0], 'run');
    for (let read = 0; read < 100; read++) await session.files.stat(`${session.paths.workspace}/a`);
    expect(run.mock.calls.length).toBeLessThan(100);
  });

  test('a thousand files take a few requests', async () => {
    const files = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`in/${index}`, `${index}`]));
    const { sh, sent, folder } = await open(freshWorkspace(tempFolder(files)));
    await sh('cp -r in out');
    expect([readdirSync(join(folder, 'out')).length, textAt(folder, 'out/999'), sent.length < 10]).toEqual([
      1000,
      '999',
      true,
    ]);
  });

  test("our session keeps the AI SDK's contract", async () => {
    const sandbox = await createNodeSandbox({ tier: 'os' });
    onTestFinished(() => sandbox.close());
    const workspace = namedWorkspace(tempFolder({ '.env': 'secret', 'sub/a.txt': 'one\r\ntwo\r\nthree' }));
    const box: Experimental_SandboxSession = toAiSdkSandbox(await sandbox.open({ workspace, limits: defaultLimits }));

    const command = 'ls; echo "$A" >&2; cd /; export B=1; ln -s sub "$OLDPWD/../link"; exit 3';
    expect(await box.run({ command, workingDirectory: 'sub', env: { A: 'é' } })).toEqual({
      exitCode: 3,
      stdout: 'a.txt\n',
      stderr: 'é\n',
    });
    expect((await box.run({ command: 'echo "$PWD$A$B"; cat .env' })).stdout).toBe(`${workspace.path}\n`);
    expect(await box.run({ command: 'seq 5', maxOutputLength: 3 })).toMatchObject({ stdout: '1\n2', stdoutLength: 10 });
    expect(await box.readTextFile({ path: 'sub/a.txt', startLine: 2, endLine: 9 })).toBe('two\r\nthree');
    await box.writeTextFile({ path: 'sub/b', content: 'é', encoding: 'latin1' });
    expect(await box.stat({ path: 'link/b' })).toEqual({ type: 'file', size: 1 });
    expect(await box.listDirectory({ path: '.' })).toContainEqual({ name: 'link', type: 'symlink' });
    for (const method of ['readFile', 'readTextFile', 'stat', 'listDirectory'])
      expect(await box[method]({ path: 'none' })).toBe(null);
    expect([await box.deleteFile({ path: 'link' }), await box.deleteFile({ path: 'link' })]).toEqual([true, false]);
    await expect(box.deleteFile({ path: 'sub' })).rejects.toThrow('is a folder');
    await expect(box.listDirectory({ path: 'sub/b' })).rejects.toThrow('not a folder');
    await expect(box.spawn({ command: 'cat', stdin: true })).rejects.toThrow('no writable standard input');

    const controller = new AbortController();
    const started = await box.spawn({ command: 'echo up; sleep 60', abortSignal: controller.signal });
    await started.stdout.getReader().read();
    controller.abort(new Error('enough'));
    await expect(started.wait()).rejects.toThrow('enough');
  });
});

test('a listing gives no path outside the folders, and one that is cut short is none', () => {
  const paths = machinePaths('/var/tmp/x');
  const names = ['workspace/a', 'workspace/../state/a', 'workspace//a', 'workspace', 'workspace2/a', 'workspace/a/'];
  const text = names.map((name) => ['f', '4755', '1', '', '', `/var/tmp/x/${name}`, ''].join('\0')).join('');
  expect([...parseListing(Buffer.from(`${text}hashes\0end\0`), paths)!.entries]).toEqual([
    ['/var/tmp/x/workspace/a', { kind: 'file', mode: 0o755, size: 1 }],
  ]);
  expect(parseListing(Buffer.from(text), paths)).toBe(undefined);
});

test('bad options, a provider that fails and a shared machine are each named', async () => {
  for (const options of [
    { create: undefined },
    { network: 'none' },
    { folder: '/' },
    { folder: '/tmp/a' },
    { folder: '/a/..' },
  ]) {
    expect(() => createRemoteSandbox({ ...justBash, ...options } as any)).toThrow(
      expect.objectContaining({ code: 'INVALID_OPTION' }),
    );
  }
  const failing = await open(
    freshWorkspace(tempFolder()),
    () => createRemoteSandbox({ create: () => Promise.reject(new Error('No quota.')) }) as any,
  );
  await expect(failing.sh('true')).rejects.toMatchObject({
    code: 'SANDBOX_UNAVAILABLE',
    message: expect.stringContaining('No quota.'),
  });

  const shared = await justBash.create();
  const sharing: any = () => createRemoteSandbox({ create: () => shared });
  const [one, other] = [
    await open(freshWorkspace(tempFolder()), sharing),
    await open(freshWorkspace(tempFolder()), sharing),
  ];
  await one.sh('true');
  await expect(other.sh('true')).rejects.toThrow('no new sandbox session');
});
