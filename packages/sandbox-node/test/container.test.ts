import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { busyboxImage, hasPodman, smallImage } from '../../../test-support/images.ts';
import { findProgram } from '../../../test-support/programs.ts';
import { createNodeSandbox, freshWorkspace, namedWorkspace } from '../src/index.ts';

const image = hasPodman() && smallImage();
const podman = (...args) => execFileSync('podman', args, { encoding: 'utf8' }).split('\n').filter(Boolean);
const containersOf = (pid) => podman('ps', '--all', '--quiet', `--filter=label=skillhelm.host=${pid}`);

async function shellIn(sandbox, workspace, options = {}) {
  const session = await sandbox.open({ workspace, limits: defaultLimits, ...options });
  onTestFinished(() => session.close());
  return (command) => runProcess(session, { kind: 'shell', command });
}

describe.runIf(image)('the container tier', () => {
  let sandbox;
  beforeAll(async () => void (sandbox = await createNodeSandbox({ image, container: { copyFiles: true, cpus: 0.9 } })));
  afterAll(() => sandbox.close());

  test("confines its guest, and keeps the image's variables", async () => {
    const limits = { ...defaultLimits, scriptMemoryBytes: 2 ** 30, scriptProcesses: 20 };
    const shell = await shellIn(sandbox, freshWorkspace(tempFolder()), { limits });
    const status = "grep -E '^(Uid|CapBnd|NoNewPrivs)' /proc/self/status | cut -f 2";
    const { stdout } = await shell(`${status}; ls /sys/class/net; echo $OF_IMAGE; touch /bin/x || echo read-only`);
    expect(stdout.split('\n')).toEqual(['1000', '0000000000000000', '1', 'lo', 'kept', 'read-only', '']);
    const kernel =
      'cd /sys/fs/cgroup; cat memory.max pids.max cpu.max memory/memory.limit_in_bytes pids/pids.max cpu/cpu.cfs_quota_us';
    if (process.getuid!() === 0) expect((await shell(kernel)).stdout).toMatch(/^1207959552\n336\n90000\b/);
    const { error } = await shell('for n in $(seq 30); do sleep 60 & done; wait');
    expect(error).toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit: 'scriptProcesses' } });
    expect((await shell('echo again')).stdout).toBe('again\n');
  });

  test("carries a named folder's changes both ways, and never its secrets", async () => {
    const large = Buffer.alloc(9 * 2 ** 20, 'abcdefg');
    const odd = '-é\\ *\n\r\u2028 ';
    const folder = tempFolder({
      '.env': 'TOKEN=secret-1',
      'app/.mcp.json': 'kept',
      'old/a.txt': 'a',
      [`old/${odd}`]: 'odd',
      large,
    });
    const text = (name) => fs.readFileSync(join(folder, name), 'utf8');
    const shell = await shellIn(sandbox, namedWorkspace(folder));
    await shell('cp large large2; mv old new; ln -s /etc out; printf x > run.sh; chmod 750 run.sh; mv app moved');
    expect(fs.readFileSync(join(folder, 'large2')).equals(large)).toBe(true);
    expect([text('new/a.txt'), fs.existsSync(join(folder, 'old')), text('app/.mcp.json')]).toEqual([
      'a',
      false,
      'kept',
    ]);
    expect(text(`new/${odd}`)).toBe('odd');
    expect(fs.readlinkSync(join(folder, 'out'))).toBe('/etc');
    expect(fs.statSync(join(folder, 'run.sh'))).toMatchObject({ mode: 0o100750, uid: process.getuid!() });

    fs.writeFileSync(join(folder, 'new/a.txt'), 'b');
    fs.rmSync(join(folder, 'run.sh'));
    expect((await shell('cat new/a.txt app/.mcp.json; ls run.sh')).stdout).toBe('bkept');

    const [copier] = containersOf(process.pid).filter((id) => podman('inspect', id).join().includes('"/carried"'));
    expect(podman('exec', '--user=1000', copier, 'sh', '-c', 'grep -rsl secret-1 /carried; echo end')).toEqual(['end']);
    expect(text('.env')).toBe('TOKEN=secret-1');
  });

  test('keeps both versions of a file that the user saves during a call', async () => {
    const folder = tempFolder({ 'a.txt': 'first', 'b.txt': 'first' });
    const session = await sandbox.open({ workspace: freshWorkspace(folder), limits: defaultLimits });
    onTestFinished(() => session.close());
    const onOutput = () => ['a.txt', 'b.txt'].forEach((name) => fs.writeFileSync(join(folder, name), 'mine'));
    const command = 'printf guest > a.txt; rm b.txt; echo saved';
    const { notes } = await runProcess(session, { kind: 'shell', command }, { onOutput });
    expect(notes).toEqual([expect.stringContaining('a.sandbox-1.txt')]);
    const { stdout } = await runProcess(session, { kind: 'shell', command: 'grep "" *' });
    expect(stdout).toBe('a.sandbox-1.txt:guest\na.txt:mine\nb.txt:mine\n');
  });

  test('a file that a program moves stays until its new place has come back', async () => {
    const folder = tempFolder({ 'a.txt': 'a', 'b.txt': 'b' });
    const session = await sandbox.open({ workspace: freshWorkspace(folder), limits: defaultLimits });
    onTestFinished(() => session.close());
    const shell = (command) => runProcess(session, { kind: 'shell', command });
    const names = () => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    const { notes } = await shell('mkdir out; mv a.txt out; chmod 644 out');
    expect(names()).toEqual(['a.txt', 'b.txt', 'out']);
    expect(notes).toEqual([expect.stringMatching(/^out\/a.txt .*EACCES/), expect.stringMatching(/^a.txt .*removed/)]);
    await shell("chmod 755 out; mv b.txt $'caf\\351'; sleep 60 &");
    await session.files.stat(`${session.paths.workspace}/b.txt`);
    expect(names()).toEqual(['a.txt', 'b.txt', 'out', 'out/a.txt']);
    await shell('mv caf* cafe');
    expect(names()).toEqual(['cafe', 'out', 'out/a.txt']);
  });

  test('a file that a program moves to a guarded path stays', async () => {
    const folder = tempFolder({ 'app/.env': 'secret', a: 'only copy', b: 'b' });
    const shell = await shellIn(sandbox, namedWorkspace(folder));
    const { notes } = await shell('mv app old; mkdir app; mv a app/.env');
    expect(notes).toEqual([expect.stringMatching(/^app\/.env .*guarded/)]);
    expect(await shell('cat a app/.env; rm b')).toMatchObject({ stdout: 'only copy' });
    const texts = ['a', 'app/.env'].map((name) => fs.readFileSync(join(folder, name), 'utf8'));
    expect([...texts, fs.existsSync(join(folder, 'b'))]).toEqual(['only copy', 'secret', false]);
  });

  test('carries large transfers and large output over the one pipe', async () => {
    const server = createServer((request, response) => request.pipe(response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address() as { port: number };
    const network = { authorize: async (_host, asked) => asked === port, hostPorts: [port] };
    const shell = await shellIn(sandbox, freshWorkspace(tempFolder()), { network });
    const echo = (proxy) =>
      `curl -sS ${proxy} --data-binary @/tmp/sent http://127.0.0.1:${port}/ | (sleep 0.2; cmp - /tmp/sent)`;
    const ways = ['', '--noproxy "" -x "$HTTP_PROXY"', '--noproxy "" -p -x "$HTTP_PROXY"'].map(echo);
    const outcome = await shell(`head -c 6000000 /dev/urandom > /tmp/sent; ${ways.join(' && ')} && echo same`);
    expect([outcome.stdout, outcome.stderr]).toEqual(['same\n', '']);
    expect((await shell('yes | head -c 3000000')).stdout).toHaveLength(3_000_000);
  });

  test('runs in an image that has only a shell', async () => {
    const bare = await createNodeSandbox({ image: busyboxImage() });
    onTestFinished(() => bare.close());
    const shell = await shellIn(bare, freshWorkspace(tempFolder()));
    await shell('cd /tmp; export KEPT=1');
    const nested = `node -p 'child_process.execFileSync(process.execPath, ["-p", "6 * 7"]) + ""'`;
    expect((await shell(`echo $PWD $KEPT; ${nested}`)).stdout).toBe('/tmp 1\n42\n\n');
    expect(await bare.describe!()).not.toContain('Python');
  });

  test('leaves no container or volume when its host is killed', async () => {
    const host = spawn(process.execPath, [join(import.meta.dirname, 'busy-host.ts'), JSON.stringify({ image })], {
      cwd: tempFolder({
        // The agent can then no longer notice that its input has ended.
        'skill/spin.mjs': `console.log('started');
          setTimeout(() => process.kill(process.ppid, 'SIGSTOP'), 50); setTimeout(() => {}, 90_000);`,
      }),
      env: { ...process.env, TMPDIR: tempFolder() },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void host.kill('SIGKILL'));
    await Promise.race([once(host.stdout, 'data'), once(host, 'exit')]);
    const containers = containersOf(host.pid);
    const volumes = podman('inspect', '--format={{range .Mounts}}{{.Name}}{{end}}', ...containers);
    const pids = podman('inspect', '--format={{.State.Pid}}', ...containers);
    const read = (path) => fs.readFileSync(`/proc/${path}`, 'utf8');
    const children = pids.flatMap((pid) => read(`${pid}/task/${pid}/children`).split(' ').filter(Boolean));
    await expect
      .poll(() => children.some((pid) => read(`${pid}/stat`).includes(') T ')), { timeout: 60_000 })
      .toBe(true);
    host.kill('SIGKILL');
    const left = () => [
      ...containersOf(host.pid),
      ...podman('volume', 'ls', '--quiet').filter((name) => volumes.includes(name)),
    ];
    await expect.poll(left, { timeout: 60_000, interval: 300 }).toEqual([]);
  });

  test('names the command that gets a missing image, and takes no flag for one', async () => {
    await expect(createNodeSandbox({ image: 'localhost/absent:1' })).rejects.toMatchObject({
      code: 'SANDBOX_UNAVAILABLE',
      remedy: 'Run: podman pull localhost/absent:1',
    });
    await expect(createNodeSandbox({ image: '--privileged' })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  });

  test.each([
    [image, 'container'],
    ['localhost/absent:1', 'process'],
  ])('without bubblewrap, and with %s as the default image, auto takes %s', async (standIn, tier) => {
    const real = findProgram('podman');
    const script = `#!/bin/sh\nexport PATH='${process.env.PATH}'\nfor word; do shift; [ "$word" = localhost/skillhelm:latest ] && word=${standIn}; set -- "$@" "$word"; done\nexec ${real} "$@"\n`;
    const bin = tempFolder({ podman: script });
    fs.chmodSync(join(bin, 'podman'), 0o755);
    vi.stubEnv('PATH', bin);
    onTestFinished(() => void vi.unstubAllEnvs());
    const chosen = await createNodeSandbox();
    await chosen.close();
    expect(chosen.isolation.tier).toBe(tier);
  });
});
