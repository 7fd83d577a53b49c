// A fence says what its block is to test/samples.test.ts:
//   ```sh run, ```ts run    it is run as printed, after the page's earlier ones and in the same project
//                           (one that does not declare `runtime` or `catalog` gets those of createRuntime())
//   ```python a/b.py        a path: it is saved there first
//   ```text output          the sample above it prints these lines, where … stands for any text
import { codeLanguages } from './code.ts';
import { problemAt, type Block, type Page, type Problem } from './page.ts';

export const isSample = ({ label }: Block): boolean => label === 'run';
export const isFile = ({ label }: Block): boolean => label.includes('/');
export const isOutput = ({ label }: Block): boolean => label === 'output';

/** Pages for reading and looking up. Every other page of the manual is a guide. */
const notGuides = new Set(
  'architecture benchmarks cli concepts configuration engines errors limits security testing'.split(' '),
);

/** Guides whose opening sample needs more than Node and a sandbox, and the test that does the same job. */
export const runElsewhere: Record<string, { needs: string; test: string }> = {
  browser: { needs: 'Vite and Chromium', test: 'examples/quickstart-browser/test/quickstart.test.ts' },
  containers: { needs: 'Podman and an image of 3 GB', test: 'packages/sandbox-node/test/container.test.ts' },
  deployment: { needs: 'PostgreSQL and Temporal', test: 'examples/workers/test/workers.scale.test.ts' },
  hosts: { needs: 'Next.js', test: 'release/test/hosts-suite.ts' },
};

/** A guide opens with a sample that is run. Files that the sample needs may come before it. */
export function sampleProblems({ path, blocks }: Page): Problem[] {
  const name = /^docs\/([\w-]+)\.md$/.exec(path)?.[1];
  if (!name || notGuides.has(name) || name in runElsewhere) return [];
  const runnable = ({ language }: Block): boolean => language === 'sh' || codeLanguages.has(language);
  const opening = blocks.find((block) => runnable(block) && !isFile(block));
  if (opening && isSample(opening)) return [];
  const message = 'A guide opens with a sample that is run: mark it ```sh run or ```ts run. See docs/check/samples.ts.';
  return [problemAt(opening ?? { path, line: 1, text: '' }, message)];
}

/** The lines of an `output` block that were not printed. Runs of white space count as one. */
export function missingLines(expected: string, printed: string): string[] {
  const squeeze = (text: string): string => text.replaceAll(/[ \t]+/g, ' ').trim();
  const lines = printed.split('\n').map(squeeze);
  return expected.split('\n').filter((line) => {
    const parts = squeeze(line).split('…');
    const pattern = new RegExp(`^${parts.map((part) => part.replaceAll(/[^\w ]/g, '\\$&')).join('.*')}$`);
    return line.trim() !== '' && !lines.some((printedLine) => pattern.test(printedLine));
  });
}
