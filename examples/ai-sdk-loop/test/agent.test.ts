import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createCatalog, memorySource } from 'skillhelm/catalog';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { modelServer } from '../../../test-support/model-server.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';

const reply = (message: object) => (response: any) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end(
    JSON.stringify({
      choices: [
        {
          message: { role: 'assistant', ...message },
          finish_reason: 'tool_calls' in message ? 'tool_calls' : 'stop',
        },
      ],
    }),
  );
const call = (name: string, input: object) =>
  reply({ tool_calls: [{ id: name, type: 'function', function: { name, arguments: JSON.stringify(input) } }] });

const minutes = skillText('minutes', { description: 'Writes up a meeting.', body: 'Follow template.md.' });

test.runIf(available(findProgram('bwrap'), 'bubblewrap'))(
  'the program activates a skill and runs its script',
  async () => {
    const server = await modelServer(
      call('activate_skill', { name: 'minutes' }),
      call('run_skill_script', { skill: 'minutes', script: 'count.sh', args: ['a', 'b'] }),
      reply({ content: 'Done.' }),
    );
    const main = fileURLToPath(new URL('../src/main.ts', import.meta.url));
    const root = tempFolder({ 'minutes/SKILL.md': minutes, 'minutes/count.sh': 'echo $# items' });
    const options = { cwd: tempFolder(), env: { ...process.env, XDG_STATE_HOME: tempFolder() } };
    const { stdout } = await promisify(execFile)(process.execPath, [main, server.url, 'test', root, 'Sum up'], options);
    expect(stdout).toBe('Done.\n');
    expect(server.requests[2]!.body.messages.map(({ content }: any) => content)).toEqual(
      expect.arrayContaining(
        ['<name>minutes<', 'Follow template.md.', '2 items'].map((text) => expect.stringContaining(text)),
      ),
    );
  },
);

test("an AI SDK embedding model serves as the catalog's embedder", async () => {
  const server = await modelServer((response, { body }) => {
    const data = body.input.map((text: string) => ({ embedding: /meeting|stand-up/.test(text) ? [1, 0] : [0, 1] }));
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ data }));
  });
  const embedder = createOpenAICompatible({ name: 'test', baseURL: server.url }).embeddingModel('test');
  const catalog = await createCatalog({ sources: [memorySource([minutes, skillText('other')])], search: { embedder } });
  expect(await catalog.search('stand-up')).toMatchObject([{ name: 'minutes' }]);
});
