// The control for the suite's network cases: with no sandbox, every route that a probe tries reaches the server.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { probeFiles, probePaths } from '../src/testing/probes.ts';

const hasPrograms = available(
  ['python3', 'bash', 'curl'].every((name) => findProgram(name)),
  'Python 3, Bash and curl',
);
const callTyped = `const { run } = await import('./${probePaths.typed}'); await run({ verb: process.argv[1], targets: [process.argv[2]] });`;

test.runIf(hasPrograms).each([
  ['python', 'urllib and a socket', 2, ['python3', probePaths.python]],
  ['shell', 'curl and /dev/tcp', 2, ['bash', probePaths.shell]],
  ['javascript', 'fetch, a WebSocket and a socket', 3, [process.execPath, probePaths.javascript]],
  ['typescript', 'fetch, a WebSocket and a socket', 3, [process.execPath, probePaths.typescript]],
  ['typed', 'fetch, a WebSocket and a socket', 3, [process.execPath, '--input-type=module', '-e', callTyped]],
])('with no sandbox, the %s probe connects by %s', async (_probe, _routes, count, [program, ...args]) => {
  const server = createServer((_request, response) => response.setHeader('connection', 'close').end('reached'));
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  const options = { cwd: tempFolder(probeFiles), env: { PATH: process.env.PATH } };
  const { stdout } = await promisify(execFile)(program!, [...args, 'connect', url], options);
  expect(stdout).toMatch(/reached.*tried/s);
  await expect.poll(() => connections).toBe(count);
});
