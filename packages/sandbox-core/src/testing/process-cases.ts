// Background processes, and the servers that they run. Each ends by itself, in case the sandbox does not end it.
import { joinPath, shellWord, type Folder } from '@skillhelm/core';
import { probeFiles, runProbe } from './probes.ts';
import { pause, textAt, textOnceAt, type Cases, type Fixture, type Scene, type SceneOptions } from './scene.ts';

const skill = {
  ...probeFiles,
  'echo.sh': 'for turn in $(seq 2000); do [ -s "$1.ping" ] && mv "$1.ping" "$1.pong"; sleep 0.03; done\n',
  'serve.py': `import http.server, os, signal, sys

class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(sys.argv[1].encode())

signal.alarm(120)
server = http.server.HTTPServer(("127.0.0.1", int(sys.argv[2])), Handler)
with open("port", "w") as file:
    file.write(str(server.server_port))
server.serve_forever()
`,
};

/** A scene, and the command for a process that renames `NAME.ping` to `NAME.pong` for as long as it lives. */
async function openWithEcho({ open }: Fixture): Promise<[Scene, (name: string) => string]> {
  const scene = await open({ skill });
  const script = shellWord(`${await scene.session.mount(scene.skill)}/echo.sh`);
  return [scene, (name) => `bash ${script} ${name}`];
}

const seenBy = ({ session }: Scene): Folder => ({ files: session.files, path: session.paths.workspace });

async function answers(folder: Folder, name: string): Promise<string> {
  await folder.files.write(joinPath(folder.path, `${name}.ping`), 'alive');
  const answer = await textOnceAt(folder, `${name}.pong`);
  await folder.files.remove(joinPath(folder.path, `${name}.pong`));
  return answer;
}

async function survivors(folder: Folder, names: string[]): Promise<string[]> {
  for (const name of names) await folder.files.write(joinPath(folder.path, `${name}.ping`), name);
  await pause(300);
  return (await Promise.all(names.map((name) => textAt(folder, `${name}.pong`)))).filter((text) => text !== undefined);
}

export const backgroundCases: Cases = {
  async 'goes on after its command, and the exit says so'(fixture, expect) {
    const [scene, echo] = await openWithEcho(fixture);
    expect(Boolean((await scene.shell('true')).background)).toBe(false);
    expect(await scene.shell(`${echo('a')} & echo started`)).toMatchObject({ stdout: 'started\n', background: true });
    expect(await scene.shell('true')).toMatchObject({ exitCode: 0, background: true });
    expect(await answers(seenBy(scene), 'a')).toBe('alive');
  },

  async 'kill ends the children of its own command, and no others'(fixture, expect) {
    const [scene, echo] = await openWithEcho(fixture);
    await scene.shell(`${echo('earlier')} &`);
    const started = scene.session.spawn({ kind: 'shell', command: `${echo('child')} & wait` });
    expect(await answers(seenBy(scene), 'child')).toBe('alive');
    started.kill();
    expect((await started.exit).exitCode).toBe(null);
    expect(await answers(seenBy(scene), 'earlier')).toBe('alive');
    expect(await survivors(seenBy(scene), ['child'])).toEqual([]);
  },

  async "no process outlives close, and another session's go on"(fixture, expect) {
    const [[scene, echo], [other, otherEcho]] = [await openWithEcho(fixture), await openWithEcho(fixture)];
    await other.shell(`${otherEcho('other')} &`);
    await scene.shell(`${echo('plain')} & (nohup $(command -v setsid) ${echo('detached')} > /dev/null 2>&1 &)`);
    for (const name of ['plain', 'detached']) expect(await answers(seenBy(scene), name)).toBe('alive');
    await scene.session.close();
    expect(await survivors(scene.workspace, ['plain', 'detached'])).toEqual([]);
    expect(await answers(seenBy(other), 'other')).toBe('alive');
  },

  async 'is not seen from another session'(fixture, expect) {
    const [[scene, echo], other] = [await openWithEcho(fixture), await fixture.open()];
    const name = crypto.randomUUID();
    await scene.shell(`${echo(name)} &`);
    expect(await answers(seenBy(scene), name)).toBe('alive');
    const list = 'cat /proc/[0-9]*/cmdline || ps -ax -o command';
    expect((await scene.shell(list)).stdout).toContain(name);
    expect((await other.shell(list)).stdout).not.toContain(name);
  },
};

/** Opens a scene whose server answers `word`, and gives its port. */
async function serve({ open }: Fixture, word: string, port: string, options?: SceneOptions): Promise<[Scene, string]> {
  const scene = await open({ skill, ...options });
  await scene.shell(`python3 ${shellWord(`${await scene.session.mount(scene.skill)}/serve.py`)} ${word} ${port} &`);
  return [scene, await textOnceAt(seenBy(scene), 'port')];
}

export const loopbackCases: Cases = {
  async 'a later script reaches a server that a command started, unasked'(fixture, expect) {
    const asked: string[] = [];
    const authorize = async (host: string): Promise<boolean> => {
      asked.push(host);
      return false;
    };
    const [scene, port] = await serve(fixture, 'served', '0', { network: { authorize } });
    const urls = ['127.0.0.1', 'localhost'].map((host) => `http://${host}:${port}/`);
    for (const probe of [...fixture.features.languages, 'typed' as const]) {
      const { stdout } = await runProbe(scene, probe, ['fetch', ...urls]);
      expect(`${probe}: ${stdout.replaceAll('\n', '')}`).toBe(`${probe}: servedservedtried`);
    }
    expect(asked).toEqual([]);
  },

  async 'two sessions each have the same port'(fixture, expect) {
    const [one, port] = await serve(fixture, 'one', '0');
    const [other] = await serve(fixture, 'other', port);
    const command = `curl -sS http://127.0.0.1:${port}/`;
    expect([(await one.shell(command)).stdout, (await other.shell(command)).stdout]).toEqual(['one', 'other']);
  },
};
