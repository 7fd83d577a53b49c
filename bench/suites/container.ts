// Times a later `shell` call under the container tier, from the model's reply to its next request, so the policy, both
// commits and both checkpoints are in it. The peer is `podman exec` of the same command, in a running container of the
// same image. As root the workspace is copied around each call; for any other user it is mounted.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Model, ModelReply } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createRuntime } from '@skillhelm/runtime/node';
import { smallImage } from '../../test-support/images.ts';
import { median, milliseconds, report, reportSpeedup } from '../figure.ts';

const rounds = 31;
const command = 'echo $((41 + 1))';
const image = smallImage();
const root = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
Object.assign(process.env, { XDG_STATE_HOME: join(root, 'state'), SKILLHELM_CONTAINER_ENGINE: 'podman' });

const podman = async (...args: string[]): Promise<string> => (await promisify(execFile)('podman', args)).stdout.trim();
const flags = ['--detach', '--rm', '--stop-timeout=0', '--network=none', '--ulimit=nofile=1024', '--ulimit=nproc=1024'];
const peer = await podman('run', ...flags, image, 'sleep', '600');
const [ours, theirs]: [number[], number[]] = [[], []];
let started: number | undefined;

const model: Model['reply'] = async ({ messages }): Promise<ModelReply> => {
  if (started !== undefined) {
    ours.push(performance.now() - started);
    assert.match(messages.at(-1)?.text ?? '', /"stdout":"42\\n"/);
  }
  await sleep(30);
  const start = performance.now();
  assert.equal(await podman('exec', peer, 'bash', '-c', command), '42');
  theirs.push(performance.now() - start);
  await sleep(30);
  started = performance.now();
  return ours.length > rounds ? { text: 'Done.', toolCalls: [] } : toolCall('shell', { command });
};

try {
  await using runtime = await createRuntime({ cwd: root, model, image, limits: { repeatedCalls: Infinity } });
  const { status, error } = await runtime.run('Add.');
  assert.equal(status, 'completed', error?.message);
} finally {
  await podman('rm', '--force', peer);
  rmSync(root, { recursive: true });
}
const exec = { name: '`podman exec`', time: median(theirs.slice(1)) };
reportSpeedup('A later `shell` call under `container`, journalled', median(ours.slice(1)), exec, 5);
report({ work: 'The first, which starts the container', ours: milliseconds(ours[0] ?? Number.NaN), result: '' });
