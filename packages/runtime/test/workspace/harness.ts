import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool, type ModelRequest } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { createRuntime, type RuntimeOptions } from '../../src/node/index.ts';
import { bash } from './trees.ts';

const plainBash = defineTool({
  name: 'bash',
  description: 'Runs a command outside any sandbox.',
  effect: 'workspace',
  inputSchema: { type: 'object' },
  execute: async (input, context) => bash((await context.workspace()).path, (input as { command: string }).command),
});

/**
 * A runtime on a named folder, whose model runs each line of a message that starts with `$ ` as one call. The calls go
 * to the sandbox's shell if `options` names a tier, and else to plain Bash, which is quicker.
 */
export async function openFolder(setUp = '', options: RuntimeOptions = {}) {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = options.workspace ?? tempFolder();
  bash(folder, setUp);
  const home = options.home ?? tempFolder();
  const requests: ModelRequest[] = [];
  const runtime = await createRuntime({
    cwd: home,
    home,
    roots: [],
    sandbox: 'inline',
    workspace: folder,
    tools: [plainBash],
    async model(request) {
      requests.push({ ...request, messages: [...request.messages] });
      const { messages } = request;
      const start = messages.findLastIndex(({ role, text }) => role === 'user' && text.startsWith('$ '));
      const results = messages.slice(start).filter(({ role }) => role === 'tool');
      const command = messages[start]?.text.slice(2).split('\n\n')[0]?.split('\n$ ')[results.length];
      if (command === undefined) return { text: results.at(-1)?.text || 'Done.' };
      return toolCall(options.sandbox ? 'shell' : 'bash', { command });
    },
    ...options,
  });
  onTestFinished(() => runtime.close());
  const started = new Set<string>();

  /** The next turn of a run, with a call for each command. */
  function turn(commands: string | string[], runId = 'r') {
    const message = [commands]
      .flat()
      .map((command) => `$ ${command}`)
      .join('\n');
    const isNew = !started.has(runId) && started.add(runId);
    return isNew ? runtime.run(message, { runId }) : runtime.send(runId, message);
  }
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  return { runtime, folder, home, requests, turn, read, user: (command: string) => bash(folder, command) };
}
