import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createNodeSandbox, freshWorkspace, namedWorkspace } from '../src/index.ts';
import { toolHarness } from './tool-harness.ts';

const echo = 'console.log(JSON.stringify(process.argv.slice(2)));';
const add = '/** Adds one. */\nexport const run = ({ n }: { n: number }) => ({ sum: n + 1 });';
const namesOf = async (harness) => (await harness.tools()).map(({ name }) => name);
const code = (value) => ({ code: value });
// A protected file is a question, which the harness refuses. A hidden one is never asked about.
const refusal = code(expect.stringMatching(/^(PERMISSION_DENIED|PATH_PROTECTED)$/));

describe('the tools on offer', () => {
  test('hold the script tool even when all skills are text, so that a later skill changes nothing', async () => {
    const harness = await toolHarness({ 'references/guide.md': 'Text.' });
    expect(await namesOf(harness)).toEqual([
      'run_skill_script',
      'shell',
      'read_file',
      'write_file',
      'edit_file',
      'list_files',
      'search_files',
      'fetch_url',
    ]);
  });

  test('gain a tool for each typed script on activation', async () => {
    const harness = await toolHarness({ 'scripts/add.ts': add, 'scripts/old/add.ts': add, 'scripts/echo.js': echo });
    const before = await namesOf(harness);
    await harness.activate();
    expect((await namesOf(harness)).slice(before.length)).toEqual(['demo__add', expect.stringMatching(/old-add/)]);
    expect((await harness.call('demo__add', { n: 1 })).output.result).toEqual({ sum: 2 });
  });

  test('have closed schemas with a type for every member, and take other names', async () => {
    const harness = await toolHarness({ 'a.py': '' }, { toolNames: { shell: 'bash' } });
    expect(await namesOf(harness)).toContain('bash');
    for (const { inputSchema } of await harness.tools()) {
      expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
      for (const member of Object.values(inputSchema.properties)) expect(member).toHaveProperty('type');
    }
  });

  test('refuse a misspelt option', async () => {
    await expect(toolHarness({}, { capabilities: { fetch: 'no' } })).rejects.toMatchObject(code('INVALID_OPTION'));
    await expect(createNodeSandbox({ tier: 'docker' as any })).rejects.toMatchObject(code('INVALID_OPTION'));
  });
});

describe('run_skill_script', () => {
  test('plans with the skill and what the sandbox enforces', async () => {
    const harness = await toolHarness({ 'scripts/echo.js': echo }, { sandbox: { tier: 'process' } });
    const { plan } = await harness.plan('run_skill_script', { skill: 'demo', script: 'echo' });
    expect(plan.skill).toEqual({ name: 'demo', digest: expect.stringMatching(/^sha256:/), origin: { kind: 'local' } });
    expect(plan.permissions).toMatchObject([
      { kind: 'script', script: 'scripts/echo.js', tier: 'process', filesEnforced: true },
    ]);
  });

  test('forgives how a small model names the script and writes its arguments', async () => {
    const harness = await toolHarness({ 'scripts/echo.js': echo });
    for (const script of ['echo.js', './scripts/echo.js', 'echo', '{baseDir}/scripts/echo.js', 'scripts\\echo.js']) {
      const { plan } = await harness.plan('run_skill_script', { skill: 'demo', script });
      expect(plan.permissions[0].script).toBe('scripts/echo.js');
    }
    expect((await harness.run('echo', { args: [3, 'a b'], stdin: null })).output.stdout).toBe('["3","a b"]\n');
    expect((await harness.run('echo', { args: '-n "a b"' })).output.stdout).toBe('["-n","a b"]\n');
  });

  test('lists the real scripts for an unknown, ambiguous or unlisted one', async () => {
    const files = { 'a/echo.js': echo, 'b/echo.js': echo, 'scripts/secret.js': echo, 'notes.md': '' };
    const harness = await toolHarness(files, { allowedTools: ['echo', 'Read'] });
    for (const script of ['missing.py', 'echo.js', 'secret.js', '../a/echo.js', 'notes.md']) {
      const remedy = 'Use one of: a/echo.js, b/echo.js.';
      await expect(harness.run(script)).rejects.toMatchObject({ code: 'TOOL_NOT_FOUND', remedy });
    }
  });

  test('reports a non-zero exit as a failure that keeps the output and the files', async () => {
    const source = "require('fs').writeFileSync('out.csv', 'a,b'); console.log('half'); process.exitCode = 2;";
    const harness = await toolHarness({ 'scripts/fail': `#!/usr/bin/env node\n${source}` });
    expect(await harness.run('fail')).toMatchObject({
      status: 'failed',
      error: { code: 'SCRIPT_FAILED' },
      output: { ok: false, exitCode: 2, stdout: 'half\n', files: ['out.csv'], sandbox: harness.sandbox.isolation },
      artifacts: [{ name: 'out.csv' }],
    });
    expect(harness.log).toMatchObject({ progress: 'half\n', artifacts: [{ name: 'out.csv', text: 'a,b' }] });
  });

  test('runs a typed script on JSON from input, stdin or an argument, and checks it first', async () => {
    const harness = await toolHarness({ 'scripts/add.ts': add });
    for (const rest of [{ input: { n: 1 } }, { input: '{"n":1}' }, { stdin: '{"n":1}' }, { args: ['{"n":1}'] }]) {
      expect((await harness.run('add', rest)).output).toMatchObject({ ok: true, exitCode: 0, result: { sum: 2 } });
    }
    for (const rest of [{ input: { n: 'one' } }, { args: ['--n', '1'] }, {}]) {
      await expect(harness.run('add', rest)).rejects.toMatchObject(code('INVALID_ARGUMENTS'));
    }
  });

  test('does not run a script that changed after its approval', async () => {
    const harness = await toolHarness({ 'scripts/echo.js': echo });
    const { execute } = await harness.plan('run_skill_script', { skill: 'demo', script: 'echo' });
    writeFileSync(harness.skillPath('scripts/echo.js'), '1;');
    await expect(execute()).rejects.toMatchObject(code('SCRIPT_CHANGED'));
  });

  test('seeks no approval for a script that the tier cannot run', async () => {
    const harness = await toolHarness({ 'scripts/add.ts': add, 'scripts/a.sh': '' }, { sandbox: { tier: 'worker' } });
    const planned = harness.plan('run_skill_script', { skill: 'demo', script: 'a.sh' });
    await expect(planned).rejects.toMatchObject(code('SCRIPT_UNSUPPORTED'));
  });

  test('does not start unasked for a caller who passes forceApproval', async () => {
    await expect(toolHarness({}, { sandbox: { forceApproval: true } })).rejects.toMatchObject(code('INVALID_OPTION'));
  });
});

describe('a typed script', () => {
  const typed = (body, settings?, files?) =>
    toolHarness({ 'scripts/main.js': `export async function run(input, context) { ${body} }`, ...files }, settings);

  test('gives blocks and artifacts', async () => {
    const table = { type: 'table', columns: ['a'], rows: [[1]] };
    const chart = { type: 'chart', kind: 'bar', labels: ['a'], series: [{ name: 's', values: [1] }] };
    const harness = await typed(`await context.writeArtifact('r.svg', '<svg/>'); return input.value;`);
    const result = await harness.run('main', { input: { value: { output: 'Done.', blocks: [table, chart] } } });
    expect(result).toMatchObject({
      output: { result: 'Done.' },
      blocks: [table, chart],
      artifacts: [{ name: 'r.svg' }],
    });
    expect((await harness.run('main', { input: { value: table } })).blocks).toEqual([table]);
    expect((await harness.run('main', { input: { value: { type: 'table', rows: 1 } } })).blocks).toEqual([]);
  });

  test('reaches the person with confirm, on a stopped clock', async () => {
    const ask = () => new Promise((resolve) => setTimeout(resolve, 1500, true));
    const settings = { sandbox: { tier: 'inline' }, limits: { scriptSeconds: 1.4 }, context: { ask } };
    const harness = await typed("return context.confirm('Send?');", settings);
    expect((await harness.run('main')).output.result).toBe(true);
    expect(harness.log.questions).toMatchObject([{ kind: 'confirm', message: 'Send?', skill: { name: 'demo' } }]);
  });

  test('finds each capability on, off or put to the policy once', async () => {
    const body = `const read = () => context.readAsset('a.txt').catch((error) => error.code);
      return [await read(), await read()];`;
    const outcome = async (readAsset, decision?) => {
      const harness = await typed(
        body,
        { capabilities: { readAsset }, context: { decision } },
        { 'assets/a.txt': 'A' },
      );
      return [(await harness.run('main')).output.result[1], harness.log.permissions.length];
    };
    expect(await outcome('on')).toEqual(['A', 0]);
    expect(await outcome('off')).toEqual(['CAPABILITY_DENIED', 0]);
    expect(await outcome('ask')).toEqual(['CAPABILITY_DENIED', 1]);
    expect(await outcome('ask', { verdict: 'allow' })).toEqual(['A', 1]);
  });

  test('reads nothing outside its references, nor past the size limit', async () => {
    const body =
      'return Promise.all(input.paths.map((path) => context.readReference(path).catch((error) => error.code)));';
    const files = { 'references/big.md': 'x'.repeat(2000), 'references/a.md': 'A', 'references/.env': 'KEY=1' };
    const harness = await typed(body, { limits: { artifactBytes: 1000 } }, files);
    symlinkSync(join(tempFolder({ canary: 'canary' }), 'canary'), harness.skillPath('references/link.md'));
    const paths = ['references/a.md', '../SKILL.md', 'link.md', 'big.md', 'none.md', '.env'];
    const codes = ['A', 'PATH_OUTSIDE', 'PATH_OUTSIDE', 'LIMIT_EXCEEDED', 'FILE_NOT_FOUND', 'PATH_PROTECTED'];
    expect((await harness.run('main', { input: { paths } })).output.result).toEqual(codes);
  });

  test('runs long TypeScript with an enum, and a sibling imported as .js', async () => {
    const main = `import { Size } from './size.js';\n${'// A remark.\n'.repeat(1000)}export const run = () => Size.Large;`;
    const harness = await toolHarness({ 'main.ts': main, 'size.ts': 'export enum Size { Large = 3 }' });
    expect((await harness.run('main')).output.result).toBe(3);
  });

  test('cannot overflow the host with a deep value or with waiting requests', async () => {
    const deep = await typed("return JSON.parse('['.repeat(input.levels) + ']'.repeat(input.levels));");
    expect((await deep.run('main', { input: { levels: 200 } })).status).toBe('ok');
    expect((await deep.run('main', { input: { levels: 201 } })).error.message).toContain('levels deep');
    const settings = { sandbox: { tier: 'inline' }, limits: { scriptMemoryBytes: 1e6 } };
    const flood = await typed(
      "await Promise.all(Array.from({ length: 1000 }, () => context.readFile('notes.txt')));",
      settings,
    );
    expect((await flood.run('main')).error.details.limit).toBe('scriptMemoryBytes');
  });

  test('takes an input that is longer than one read', async () => {
    const text = '完成\n'.repeat(100_000);
    expect((await (await typed('return input.text;')).run('main', { input: { text } })).output.result).toBe(text);
  });

  test.each(['process.exit(0);', 'await new Promise(() => {});'])('that ends with %s has failed', async (body) => {
    const result = await (await typed(body)).run('main');
    expect(result).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('exited before') } });
  });

  test('that fails after a connection loses that grant, unless the host is safe to repeat', async () => {
    const server = createServer((request, response) => request.pipe(response));
    await once(server.listen(0, '127.0.0.2'), 'listening');
    onTestFinished(() => void server.close());
    const input = { url: `http://127.0.0.2:${(server.address() as any).port}/` };
    const body = "throw new Error(await (await context.fetch(input.url, { method: 'POST', body: 'sent' })).text());";
    const outcome = async (decision?) => {
      const harness = await typed(body, { context: { decision } });
      const { status, error } = await harness.run('main', { input });
      return [
        status,
        error.code === 'SCRIPT_FAILED' ? error.message.slice(0, 4) : error.code,
        harness.log.external,
        harness.log.lapsed.length,
      ];
    };
    expect(await outcome()).toEqual(['failed', 'NETWORK_DENIED', 0, 0]);
    expect(await outcome({ verdict: 'allow' })).toEqual(['failed', 'sent', 1, 1]);
    expect(await outcome({ verdict: 'allow', repeatable: true })).toEqual(['failed', 'sent', 0, 0]);
  });
});

describe('the file tools', () => {
  test('write, list and read in ranges that cut no character', async () => {
    const harness = await toolHarness({});
    await harness.call('write_file', { path: 'out/a.txt', content: '完成 ✓' });
    expect(await harness.call('list_files', {})).toEqual({
      files: [{ path: 'notes.txt', size: 17 }, { path: 'out/' }, { path: 'out/a.txt', size: 10 }],
    });
    const path = '/workspace/out/a.txt';
    expect(await harness.call('read_file', { path, length: 4 })).toMatchObject({ content: '完', nextOffset: 3 });
    expect(await harness.call('read_file', { path, offset: 6 })).toEqual({ path, size: 10, content: ' ✓' });
    await expect(harness.call('read_file', { path: 'none' })).rejects.toMatchObject(code('FILE_NOT_FOUND'));
  });

  test('follow no link out of the workspace', async () => {
    const outside = tempFolder({ canary: 'canary' });
    const harness = await toolHarness({});
    symlinkSync(outside, harness.workspacePath('out'));
    symlinkSync(join(outside, 'new'), harness.workspacePath('dangling'));
    for (const path of ['out/canary', 'dangling', join(outside, 'canary')]) {
      await expect(harness.call('read_file', { path })).rejects.toMatchObject(code('FILE_NOT_FOUND'));
      await harness.call('write_file', { path, content: '' }).catch(() => {});
    }
    expect([readdirSync(outside), readFileSync(join(outside, 'canary'), 'utf8')]).toEqual([['canary'], 'canary']);
  });

  test.runIf(process.platform === 'linux')('follow no link that appears after the check either', async () => {
    const outside = tempFolder({ canary: 'canary' });
    const { files, path } = freshWorkspace(tempFolder());
    symlinkSync(outside, join(path, 'out'));
    await expect(files.read(join(path, 'out/canary'))).rejects.toMatchObject(code('FILE_FAILED'));
    await expect(files.write(join(path, 'out/canary'), 'changed')).rejects.toMatchObject(code('FILE_FAILED'));
    expect(readFileSync(join(outside, 'canary'), 'utf8')).toBe('canary');
  });

  test('make no new skill in a workspace below a skill root, nor behind a link in a root', async () => {
    const root = tempFolder({ 'out/a/b/skills/README.md': '', 'out/lib/linked/notes.md': '' });
    symlinkSync('../../../lib/linked', join(root, 'out/a/b/skills/linked'));
    const workspace = namedWorkspace(join(root, 'out'), { protect: [root, join(root, 'out/a/b/skills')] });
    const harness = await toolHarness({}, { workspace });
    await harness.call('write_file', { path: 'new/notes.md', content: '' });
    for (const path of ['new/SKILL.md', 'lib/linked/notes.md']) {
      await expect(harness.call('write_file', { path, content: '' })).rejects.toMatchObject(refusal);
    }
  });

  test.each([
    ['apps/web/.env', 'read_file'],
    ['apps/web/.mcp.json', 'write_file'],
    ['.github/skills', 'write_file'],
    ['.claude/skills/team/notes/SKILL.md', 'write_file'],
  ])('guard what the link %s leads to', async (link, tool) => {
    const folder = tempFolder({ 'config/real': 'secret', [join(link, '../other')]: '' });
    symlinkSync(join(folder, 'config/real'), join(folder, link));
    const harness = await toolHarness({}, { workspace: namedWorkspace(folder) });
    const input = { path: 'config/real', ...(tool === 'write_file' && { content: '' }) };
    await expect(harness.call(tool, input)).rejects.toMatchObject(refusal);
  });

  test('keep the rules of a named workspace, in any spelling and through links', async () => {
    const folder = tempFolder({ 'config/real.txt': 'secret', '.git/HEAD': 'ref', 'shared/a.md': '', 'state/db': '' });
    symlinkSync('config/real.txt', join(folder, '.env'));
    symlinkSync('shared', join(folder, '.claude'));
    symlinkSync('.git', join(folder, 'alias'));
    const workspace = namedWorkspace(folder, { hide: [join(folder, 'state')], protect: [join(folder, 'team/skills')] });
    const harness = await toolHarness({}, { workspace });

    for (const path of ['.env', 'config/real.txt', 'state/db']) {
      await expect(harness.call('read_file', { path })).rejects.toThrow(/is hidden|does not exist/);
    }
    const guarded = [
      '.MCP.json',
      '.mcp.json.',
      'a/../.mcp.json',
      'alias/config',
      'shared/b.md',
      'team/skills/a/SKILL.md',
    ];
    for (const path of guarded) {
      await expect(harness.call('write_file', { path, content: '' })).rejects.toMatchObject(refusal);
      expect(existsSync(join(folder, path))).toBe(false);
    }
    expect((await harness.call('read_file', { path: '.git/HEAD' })).content).toBe('ref');
    expect(JSON.stringify(await harness.call('list_files', {}))).not.toMatch(/real\.txt|state/);
  });
});
