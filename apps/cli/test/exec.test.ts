import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

const skill = (script: string, more = {}) =>
  testProject({ 'skills/tool/SKILL.md': skillText('tool'), 'skills/tool/scripts/main.mjs': script, ...more });

test('a script gets its arguments and standard input, and the call is a run in the journal', async () => {
  const project = skill(
    `import fs from 'node:fs'; console.log(process.argv.slice(2).join('|'), fs.readFileSync(0, 'utf8')); console.error('note');`,
  );
  const { code, json } = await project.run(['exec', 'tool', 'main', '--json', '--', '--json', 'a b'], {
    stdin: 'piped',
  });
  expect(code).toBe(0);
  expect(json).toMatchObject({
    ok: true,
    exitCode: 0,
    stdout: '--json|a b piped\n',
    stderr: 'note\n',
    sandbox: { files: 'enforced' },
  });
  expect((await project.run(['runs', '--json'])).json.runs).toMatchObject([{ runId: json.runId, status: 'completed' }]);
});

test('input that is not UTF-8, and a host that is none, are wrong usage', async () => {
  const project = skill('');
  const { child, done } = project.start(['exec', 'tool', 'main', '--stdin']);
  child.stdin.end(Buffer.from('café', 'latin1'));
  expect(await done).toMatchObject({ code: 2, stderr: expect.stringContaining('not UTF-8') });
  expect((await project.run(['exec', 'tool', 'main', '--allow-net', 'example.com/path'])).code).toBe(2);
});

test('output is passed on without its escape sequences, and a failure is exit code 1', async () => {
  const project = skill(
    String.raw`console.log('\x1b[31mred\x1b[0m \x1b]0;title\x07\r'); console.error('why'); process.exit(7);`,
  );
  const { code, stdout, stderr } = await project.run(['exec', 'tool', 'main']);
  expect({ code, stdout }).toEqual({ code: 1, stdout: 'red \\u001b]0;title\\u0007\r\n' });
  expect(stderr).toMatch(/^why\n[^]*error: The script exited with code 7/);
});

test('a typed script takes --input, and writes to the named workspace', async () => {
  const project = skill(
    `export async function run({ n }, context) { await context.writeFile('out.txt', 'made'); return { twice: n * 2 }; }`,
  );
  const { json } = await project.run(['exec', 'tool', 'main', '--input', '{"n": 4}', '--workspace', 'out']);
  expect(json).toEqual({ twice: 8 });
  expect(readFileSync(`${project.folder}/out/out.txt`, 'utf8')).toBe('made');
});

test('a script sees neither keys nor a journal that lies in its workspace', async () => {
  const project = skill(
    `import fs from 'node:fs'; console.log(JSON.stringify(process.env)); console.log(fs.existsSync('data/journal.db'));`,
  );
  const args = ['exec', 'tool', 'main', '--workspace', '.', '--home', 'data'];
  const { code, stdout } = await project.run(args, { env: { OPENAI_API_KEY: 'sk-never-shown' } });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^\{.*\}\nfalse\n$/);
  expect(stdout).not.toMatch(/OPENAI|never-shown/);
});

test('a script that never ends is stopped, with the limit named', async () => {
  const { code, json, stderr } = await skill('for (;;);').run(['exec', 'tool', 'main', '--timeout', '0.5', '--json']);
  expect([code, json.ok, json.error.details.limit]).toEqual([1, false, 'scriptSeconds']);
  expect(stderr).toMatch(/^error: .*scriptSeconds.*\[LIMIT_EXCEEDED\]$/m);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an input that stays open does not hold the script up, and Ctrl-C ends it', async () => {
  const { child, done } = skill(`console.log('started'); setInterval(() => {}, 1000);`).start(['exec', 'tool', 'main']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining('cancelled') });
});

test.each([
  [['tol', 'main'], 'SKILL_NOT_FOUND', /list of skills/],
  [['prose', 'main'], 'TOOL_NOT_FOUND', /skillhelm run/],
  [['tool', 'other'], 'TOOL_NOT_FOUND', /scripts\/main\.mjs/],
])('exec %j names what there is', async (args, code, remedy) => {
  const result = await skill('', { 'skills/prose/SKILL.md': skillText('prose') }).run(['exec', ...args, '--json']);
  expect([result.code, result.json.error]).toMatchObject([1, { code, remedy: expect.stringMatching(remedy) }]);
});

test.each([
  ['prints', `console.log('out')`, 0, 'out\n'],
  ['fails', `console.log('out'); throw new Error('no')`, 1, 'out\n'],
  ['returns a value', 'return { rows: 2 }', 0, '{\n  "rows": 2\n}\n'],
])('after a question, resume prints what exec would have of a script that %s', async (_name, body, code, stdout) => {
  const project = skill(`export function run() { console.error('err'); ${body}; }`);
  expect((await project.run(['exec', 'tool', 'main', '--run-id', 'r', '--sandbox', 'worker'])).code).toBe(3);
  expect(await project.run(['resume', 'r', '--answer', 'true'])).toMatchObject({
    code,
    stdout,
    stderr: expect.stringMatching(/^err$/m),
  });
});
