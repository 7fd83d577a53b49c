import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { checkSchema } from '@skillhelm/core/schema';
import { expect, test } from 'vitest';
import { skillhelmBin, testProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

test('the entries work by name in plain Node, and the process ends by itself after close', () => {
  const { folder, env } = testProject({ 'skills/pdf/SKILL.md': skillText('pdf') });
  const program = `
    import { createRuntime, defineTool, openCatalog } from 'skillhelm/node';
    import { scriptedModel, toolCall } from 'skillhelm/testing';
    const cwd = ${JSON.stringify(folder)};
    const add = defineTool({ name: 'add', description: 'Adds.', effect: 'read', execute: ({ a, b }) => a + b });
    const model = scriptedModel([toolCall('add', { a: 2, b: 3 }), ({ messages }) => messages.at(-1).text]);
    const runtime = await createRuntime({ cwd, model, tools: [add] });
    const { status, output } = await runtime.run('Add');
    await runtime.close();
    console.log((await openCatalog({ cwd, roots: ['./skills'] })).list()[0].name, status, output);`;
  const result = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: import.meta.dirname,
    env,
    encoding: 'utf8',
  });
  expect(result).toMatchObject({ status: 0, stdout: 'pdf completed 5\n', stderr: '' });
});

test('the published schema accepts a configuration and refuses a misspelt one', () => {
  const schema = JSON.parse(readFileSync(new URL('../dist/config.schema.json', import.meta.url), 'utf8'));
  expect(checkSchema(schema, { model: 'ollama/qwen3', limits: { steps: 3 } })).toEqual([]);
  expect(checkSchema(schema, { limits: { step: 3 } })).toMatchObject([{ path: '/limits/step' }]);
});

test.each(['20.19.0', '22.17.1'])('Node %s gets a message and no crash', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', pretend, skillhelmBin, 'runs', '--json'],
    { encoding: 'utf8' },
  );
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'NODE_TOO_OLD']);
  expect(stderr).toMatch(new RegExp(`^error: .*22\\.18.*${version}.*\\n$`));
});

test('an import loads neither the evaluator nor a chat protocol', () => {
  const program = `
    import { registerHooks } from 'node:module';
    registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });
    for (const entry of ['node', 'governance', 'ui']) await import('skillhelm/' + entry);`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8' } as const;
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
  expect(status).toBe(0);
  expect(stdout).toMatch(/governance\/dist\/governance\.js.*ui-core\/dist\/adapters\/index\.js/s);
  expect(stdout.match(/.*(evaluation\/(evaluate|trial)|dist\/propose|adapters\/(ag-ui|ai-sdk|chat)\/).*/g)).toBeNull();
});
