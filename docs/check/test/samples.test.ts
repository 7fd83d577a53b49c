// Runs the manual's samples as printed, in the project that getting-started.md sets up. Only the model is scripted.
import { chmodSync, cpSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skillhelmBin, testProject } from '../../../test-support/cli.ts';
import { modelServer, says } from '../../../test-support/model-server.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { readPage } from '../page.ts';
import { isFile, isOutput, isSample, missingLines, runElsewhere, sampleProblems } from '../samples.ts';
import { replies } from './replies.ts';

const root = join(import.meta.dirname, '../../..');
const pages = globSync('docs/*.md', { cwd: root })
  .map((path) => readPage(path, readFileSync(join(root, path), 'utf8')))
  .filter(({ blocks }) => blocks.some(isSample));

function withRuntime(sample: string): string {
  if (!/\b(runtime|catalog)[.,)]/.test(sample) || /const (runtime|catalog) =/.test(sample)) return sample;
  const opening = "const runtime = await (await import('skillhelm/node')).createRuntime(), { catalog } = runtime;";
  return `${opening} ${sample}await runtime.close();`;
}

function readersProject(modelUrl: string) {
  const project = testProject({ 'bin/skillhelm': `#!/bin/sh\nexec "${process.execPath}" "${skillhelmBin}" "$@"\n` });
  chmodSync(join(project.folder, 'bin/skillhelm'), 0o755);
  symlinkSync(join(import.meta.dirname, '../node_modules'), join(project.folder, 'node_modules'));
  const cwd = join(project.folder, 'project');
  for (const name of ['skills', 'data']) cpSync(join(root, 'examples', name), join(cwd, name), { recursive: true });
  const env = {
    PATH: [join(project.folder, 'bin'), project.env.PATH].join(delimiter),
    SKILLHELM_MODEL: 'openai-compatible/test',
    SKILLHELM_BASE_URL: modelUrl,
    OLLAMA_HOST: new URL(modelUrl).host,
  };
  const save = (path: string, text: string) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const run = (language: string, text: string) => {
    if (language === 'sh') return project.run([text], { launcher: ['bash', '-eo', 'pipefail', '-c'], cwd, env });
    save('main.mts', withRuntime(text));
    return project.run(['main.mts'], { launcher: [process.execPath], cwd, env });
  };
  return { save, run };
}

describe.runIf(available(findProgram('bwrap'), 'bubblewrap (apt install bubblewrap)'))('samples', () => {
  test.for(pages.map((page) => [basename(page.path, '.md'), page] as const))('%s', async ([name, { blocks }]) => {
    const server = await modelServer(...(replies[name] ?? [says('Done.')]));
    const project = readersProject(server.url);
    let printed = '';
    for (const block of blocks) {
      const place = `${block.path}:${block.line}`;
      if (isFile(block)) project.save(block.label, block.text);
      if (isSample(block)) {
        const { code, stdout, stderr } = await project.run(block.language, block.text);
        printed = `${stdout}\n${stderr}`;
        expect(code, `${place} printed:\n${printed}`).toBe(0);
      }
      if (isOutput(block)) expect(missingLines(block.text, printed), `${place} printed:\n${printed}`).toEqual([]);
    }
    // A scripted model says "Done." whatever became of its calls, so look at what it was told.
    const results = server.requests.flatMap(({ body }) => body.messages).filter(({ role }) => role === 'tool');
    const failures = results.filter(({ content }) => content.includes('"error":'));
    expect(failures).toEqual([]);
    expect(server.requests.length).toBeGreaterThanOrEqual(replies[name]?.length ?? 0);
  });
});

test('a guide must open with a sample that is run', () => {
  const problems = (path: string, ...infos: string[]) =>
    sampleProblems(readPage(path, infos.map((info) => `\`\`\`${info}\nx\n\`\`\`\n`).join('\n'))).length;
  expect(problems('docs/new.md')).toBe(1);
  expect(problems('docs/new.md', 'ts', 'sh run')).toBe(1);
  expect(problems('docs/new.md', 'ts skills/a/scripts/b.ts', 'sh run', 'ts')).toBe(0);
  expect(problems('docs/errors.md')).toBe(0);
});

test('an output is compared by whole lines', () => {
  expect(missingLines('a  b\nrun … (ok)\n3\n', 'a b\nrun 7 (ok)\n30\n')).toEqual(['3']);
});

test.each(Object.entries(runElsewhere))('the test that stands in for %s exists', (_, { test: path }) => {
  expect(existsSync(join(root, path))).toBe(true);
});
