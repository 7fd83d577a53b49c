import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { toolCall } from '@skillhelm/models/testing';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { testRegistry } from '../../../test-support/registry-fixture.ts';
import { skillText } from '../../../test-support/skills.ts';
import { nativePackage } from '../../../test-support/wasm-wheels.ts';
import { activate, openJob, sh } from './job.ts';

const script = (path) => toolCall('run_skill_script', { skill: 'demo', script: path, args: [] });
const skillWith = (files, frontmatter = '') => ({
  'skills/demo/SKILL.md': skillText('demo', { frontmatter }),
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`skills/demo/${path}`, text])),
});
const inline = (spec, more = '') =>
  `# /// script\n# dependencies = ["${spec}"]\n${more}# ///\nimport greeting; greeting.main()\n`;
const greetings = ['1.0', '2.0'].map((version) => ({
  name: 'greeting',
  version,
  source: `def main(): print(${version})`,
}));
const shouts = ['1.0.0', '1.1.0'].map((version) => ({
  name: 'shout',
  version,
  source: `module.exports = '${version}';`,
}));

const hasPrograms = ['bwrap', 'python3', 'npm'].every((name) => available(findProgram(name), name));

describe.runIf(hasPrograms)("a skill's declared packages", { timeout: 120_000 }, () => {
  test('take one question, and a later run has them read-only with no question or download', async () => {
    const { requests } = await testRegistry({ python: greetings, npm: shouts });
    const locked = { version: '1.0.0', resolved: 'https://mirror.invalid/shout/-/shout-1.0.0.tgz' };
    const files = skillWith({
      'old.py': inline('greeting<2'),
      'new.py': 'import greeting; greeting.main()',
      'requirements.txt': 'greeting>=2',
      'main.mjs': 'import shout from "shout"; console.log(shout);',
      'package.json': JSON.stringify({ dependencies: { shout: '^1' }, devDependencies: { absent: '*' } }),
      'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages: { 'node_modules/shout': locked } }),
    });
    const calls = [script('old.py'), script('new.py'), script('main.mjs')];
    const first = await openJob(calls, { files, answers: [true] });
    let progress = '';
    await first.runtime.run('Go', { onEvent: (event) => event.type === 'tool.progress' && (progress += event.text) });
    expect(progress).toMatch(/Installing the packages in old.py.*Collecting greeting/s);
    expect(first.stdouts()).toEqual(['1.0\n', '2.0\n', '1.0.0\n']);
    expect(first.questions).toMatchObject([{ permissions: [{ kind: 'packages' }] }]);

    requests.length = 0;
    const change = sh(`PYTHONPATH=. python /skills/demo/new.py; greeting; echo >> "$(command -v greeting)"`);
    const second = await openJob([...calls, activate('demo'), change], { cwd: first.cwd, answers: [] });
    await second.runtime.run('Go');
    expect(second.stdouts().slice(0, 3)).toEqual(first.stdouts());
    expect(second.results[4].output).toMatchObject({
      stdout: '2.0\n2.0\n',
      stderr: expect.stringContaining('Read-only'),
    });
    expect([...requests, ...second.questions]).toEqual([]);
  });

  test('run their install scripts in the sandbox, and keep no link out of it', async () => {
    const outside = tempFolder();
    const postinstall = `touch ${outside}/ran; ln -s /etc out; ln -s index.js in; echo 'module.exports = "built"' > index.js`;
    await testRegistry({ npm: [{ name: 'native', manifest: { scripts: { postinstall } } }] });
    const files = skillWith({
      'main.cjs': 'console.log(require("native"))',
      'package.json': '{"dependencies":{"native":"1"}}',
    });
    const { runtime, stdouts } = await openJob([script('main.cjs')], { files, allowPackages: true });
    await runtime.run('Go');
    expect(stdouts()).toEqual(['built\n']);
    expect(existsSync(`${outside}/ran`)).toBe(false);
    const cwd = runtime.project.home;
    expect(globSync('environments/*/*/node_modules/native/{in,out}', { cwd })).toEqual([expect.stringMatching(/in$/)]);
  });

  test.each([
    ['refused', 'greeting', false, 'downloads are not allowed'],
    ['not in the registry', 'absent', true, 'No matching distribution'],
    ['from a repository', 'x @ git+https://a.invalid/x', true, 'cannot be installed'],
  ])('that are %s do not stop a script, and are tried once', async (_, spec, answer, note) => {
    const { requests } = await testRegistry({ python: greetings });
    const files = skillWith({ 'main.py': 'print("ran")', 'requirements.txt': spec });
    const replies = [activate('demo'), sh('ls /skills/demo'), script('main.py'), script('main.py')];
    const { runtime, results, questions } = await openJob(replies, { files, answers: [answer] });
    await runtime.run('Go');
    expect(results[1].output.notes).toBeUndefined();
    for (const { output } of results.slice(2))
      expect(output).toMatchObject({ stdout: 'ran\n', notes: expect.arrayContaining([expect.stringContaining(note)]) });
    expect(Math.max(questions.length, requests.length)).toBeLessThan(2);
  });

  test('say when no Python meets requires-python', async () => {
    await testRegistry({ python: greetings });
    const files = skillWith({ 'main.py': inline('greeting', '# requires-python = ">=4"\n') });
    const { runtime, results } = await openJob([script('main.py')], { files, allowPackages: true });
    await runtime.run('Go');
    expect(results[0].output).toMatchObject({
      stdout: '2.0\n',
      notes: [expect.stringContaining('asks for Python >=4')],
    });
  });

  test('are prepared from code, for a tier that cannot run npm', async () => {
    await testRegistry({ python: greetings, npm: shouts });
    const files = skillWith({
      'main.cjs': 'console.log(require("shout"))',
      'package.json': '{"dependencies":{"shout":"1.0"}}',
    });
    const { runtime } = await openJob([], { files, sandbox: 'process', answers: [true, true] });
    const run = async () =>
      (await runtime.callTool('run_skill_script', { skill: 'demo', script: 'main.cjs', args: [] })).result;
    expect((await run())?.output).toMatchObject({ notes: [expect.stringContaining('skillhelm prepare demo')] });
    expect(await runtime.prepare('demo', { with: ['greeting'] })).toMatchObject({
      installed: true,
      packages: { length: 2 },
    });
    expect(await runtime.prepare('demo')).toMatchObject({ installed: false, upToDate: true });
    expect((await run())?.output).toMatchObject({ stdout: '1.0.0\n' });
  });

  test("under process are WebAssembly's, whether declared, prepared or installed in the shell", async () => {
    const linux = { name: 'fast', tag: 'cp311-abi3-manylinux_2_17_x86_64', source: 'raise SystemExit("for Linux")' };
    await testRegistry({ python: [...greetings, linux, nativePackage('fast'), nativePackage('later')] });
    const files = skillWith({ 'main.py': inline('greeting<2') });
    const command = 'uv run --with later python -c "import fast, later; print(fast.answer(), later.answer())"';
    const calls = [script('main.py'), 'Done.', activate('demo'), sh(command)];
    const { runtime, stdouts, questions } = await openJob(calls, { files, sandbox: 'process', answers: [true, true] });
    await runtime.run('Go');
    await runtime.prepare('demo', { with: ['fast'] });
    await runtime.run('Go');
    expect(stdouts()).toEqual(['1.0\n', undefined, '42 42\n']);
    expect(questions).toHaveLength(2);
  });

  test('that format 1 holds are used as they are', async () => {
    const { runtime, stdouts } = await openJob([script('main.py')], {
      files: skillWith({ 'main.py': inline('greeting') }),
    });
    const folder = `${runtime.project.home}/environments/${createHash('sha256').update('demo').digest('hex').slice(-24)}`;
    mkdirSync(`${folder}/packages-abc123/python`, { recursive: true });
    writeFileSync(`${folder}/packages-abc123/python/greeting.py`, 'def main(): print("prepared")');
    const sample = new URL('../../sandbox-node/test/fixtures/environment-format-1.json', import.meta.url);
    writeFileSync(`${folder}/environment.json`, readFileSync(sample));
    await runtime.run('Go');
    expect(stdouts()).toEqual(['prepared\n']);
  });
});

test.runIf(hasPrograms)(
  'a missing program or module has a remedy, which the model can follow in the same run',
  async () => {
    await testRegistry({ python: greetings });
    const files = skillWith({ 'main.sh': 'greeting' }, 'metadata: { requires: { bins: [greeting] } }');
    const replies = [
      script('main.sh'),
      sh('python -c "import greeting"'),
      sh('pip install -q greeting'),
      script('main.sh'),
    ];
    const { runtime, results, questions } = await openJob(replies, { files, answers: [true] });
    await runtime.run('Go');
    expect(results[0].error).toMatchObject({ code: 'NEEDS_MISSING', remedy: expect.stringContaining('pip install') });
    expect(JSON.stringify(results[1])).toContain('pip install PACKAGE');
    expect(results[3].output.stdout).toBe('2.0\n');
    expect(questions).toHaveLength(1);
  },
);
