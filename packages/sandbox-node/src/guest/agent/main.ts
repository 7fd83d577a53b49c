// The one process of ours that lives as long as an `os` or `container` guest. It starts the session's programs and serves its files.
import { serveFile } from './files.ts';
import type { AgentSettings, FromAgent, ToAgent } from './messages.ts';
import { createPrograms } from './programs.ts';
import { relayPorts } from './relay.ts';

const { writeSync } = process.getBuiltinModule('node:fs');
const settings = JSON.parse(process.argv[2] ?? '') as AgentSettings;
// So that `pkill node`, with which a model stops its server, passes the agent by.
process.title = 'sandbox';

const never = new Int32Array(new SharedArrayBuffer(4));

/** The write blocks, which holds back a program that prints faster than the host reads. */
function send(message: FromAgent): void {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(1, bytes, sent);
    } catch (error) {
      // A container's engine may give a pipe that does not block by itself.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(never, 0, 0, 0.2);
    }
  }
}

// Only a container needs these, and an `os` guest does not have all that they import in sight.
const container = settings.container && { settings: settings.container, ...(await import('./container.ts')) };
const tunnel =
  container && (await import('../tunnel.ts')).createTunnel((frame) => send({ type: 'tunnel', id: -1, ...frame }));
const programs = createPrograms(settings, container?.watchLimits(container.settings, send) ?? send);
// Without a process namespace nothing else ends them when the host dies.
process.on('exit', () => programs.killAll());

async function handle(message: ToAgent): Promise<void> {
  const { id } = message;
  try {
    if (message.type === 'spawn') await programs.spawn(id, message);
    else if (message.type === 'kill') programs.kill(id);
    else if (message.type === 'send') programs.write(id, message.text);
    else if (message.type === 'tunnel') tunnel?.receive(message);
    else if (message.type === 'file')
      send({ type: 'result', id, value: await serveFile(settings.filesModule, message.method, message.args) });
  } catch (thrown) {
    const { code = 'SANDBOX_FAILED', message: text, remedy } = thrown as Error & { code?: string; remedy?: string };
    send({ type: 'failure', id, error: { code, message: text, remedy } });
  }
}

if (settings.relay) await relayPorts(settings.relay, tunnel);
const env = await container?.setUpContainer(container.settings);

let unfinished = '';
process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
  const lines = chunk.split('\n');
  lines[0] = unfinished + lines[0];
  unfinished = lines.pop() ?? '';
  for (const line of lines) void handle(JSON.parse(line) as ToAgent);
});
process.stdin.on('close', () => process.exit());
send({ type: 'ready', id: 0, proxy: process.env.HTTP_PROXY, env });
