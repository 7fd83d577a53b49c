import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { helpProblems, remedyProblems } from '../commands.ts';
import { readPage } from '../page.ts';
import { pageProblems } from '../pages.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const fence = (info: string, ...lines: string[]) => ['# Title', '', `\`\`\`${info}`, ...lines, '```'].join('\n');

async function check(files: Record<string, string>) {
  const pages = Object.entries(files).map(([path, text]) => readPage(path, text));
  const problems = await pageProblems(pages, { root, sourceWords: new Set(['createRuntime']) });
  return problems.map(({ path, line, message }) => `${path}:${line}: ${message}`);
}

test("a type error is reported at the page's own line, and a README takes nothing for granted", async () => {
  expect(
    await check({
      'a.md': fence('ts', "await runtime.run('Go');", 'runtime.walk();'),
      'b.md': fence('js', "import { gone } from 'skillhelm';"),
      'c.md': fence('vue', '<script setup>', '', 'catalog.gone();', '</script>'),
      'd.md': fence('ts', '(runtime as any).walk();'),
      'e/README.md': fence('ts', 'catalog.list();'),
    }),
  ).toEqual([
    expect.stringMatching(/^a\.md:5: .*'walk'/),
    expect.stringMatching(/^b\.md:4: .*'gone'/),
    expect.stringMatching(/^c\.md:6: .*'gone'/),
    expect.stringMatching(/^d\.md:4: .*silences/),
    expect.stringMatching(/^e\/README\.md:4: .*'catalog'/),
  ]);
});

test.each([
  [fence('typescript', 'nothing'), /:4: Mark this block/],
  ['Text\n\n    indented()', /:3: Mark this block/],
  [fence('sh', 'skillhelm list', 'KEY=1 skillhelm lsit'), /:5: .*unknown command 'lsit'/],
  [fence('sh', 'cd x && npm run skillhelm -- run "Go on" \\', '  --modle x # why'), /:4: .*unknown option '--modle'/],
  [fence('sh', 'skillhelm exec a b --sandbox jail'), /'jail' is invalid/],
  [fence('sh', 'skillhelm runs prune'), /required option/],
  [fence('sh', 'npm run tset'), /no npm script "tset"/],
  ['One\ntwo `skillhelm list [--gone]`', /:2: .*unknown option '--gone'/],
  ['`skillhelm state gone`', /unknown command 'gone'/],
  [fence('jsonc', '{ "limits": { "steps": "many" } }'), /limits\/steps must be/],
  [fence('json result', '{ "a": }'), /not JSON/],
  ['| a |\n|---|\n| [b](gone.md) |', /:3: gone\.md leads to no file/],
  ['# Title\n\n[b](#gone)', /:3: #gone leads to no heading/],
  ['`createRuntime` and `createGone()`', /"createGone" occurs nowhere/],
])('a fault is found: %j', async (text, expected) => {
  expect(await check({ 'a.md': text })).toEqual([expect.stringMatching(expected)]);
});

test('a true page passes', async () => {
  const text = [
    fence('sh', 'skillhelm exec pdf merge -- --any', 'skillhelm --help | less'),
    fence('json', '{ "model": "ollama/qwen3" }'),
    fence('json result', '{ "ok": true }'),
    '## `run PROMPT`\n\n[a](#run-prompt) [b](LICENSE) [c](https://example.com/x#y) `skillhelm resume ID --answer JSON`',
  ];
  expect(await check({ 'a.md': text.join('\n\n') })).toEqual([]);
});

test('every command and subcommand has examples in its help, and the program accepts each', async () => {
  expect(await helpProblems()).toEqual([]);
});

test('a remedy in the source may name only real commands and flags', async () => {
  const source = ['warn(`Run "skillhelm trust --config".`);', 'warn(`Run: skillhelm trust --host-config ${path}`);'];
  expect(await remedyProblems('a.ts', source.join('\n'))).toEqual([
    { path: 'a.ts', line: 2, message: expect.stringContaining("unknown option '--host-config'") },
  ]);
});
