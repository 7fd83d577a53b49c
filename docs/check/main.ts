// Holds the manual to the product: its code, commands, configuration, links and names. `npm run typecheck` runs it.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { helpProblems, remedyProblems } from './commands.ts';
import { readPage, type Problem } from './page.ts';
import { pageProblems } from './pages.ts';
import { sampleProblems } from './samples.ts';

const root = join(import.meta.dirname, '../..');
const read = (path: string): string => readFileSync(join(root, path), 'utf8');
const exclude = (path: string): boolean => ['node_modules', 'dist'].includes(basename(path));
const find = (...patterns: string[]): string[] =>
  globSync(patterns, { cwd: root, exclude }).map((path) => path.replaceAll(sep, '/'));

/** An example that is a program starts with `npm run example`, and has a type check and a test, which CI finds by their place. */
function exampleProblems(manifest: string): Problem[] {
  const { scripts = {} } = JSON.parse(read(manifest)) as { scripts?: object };
  const folder = dirname(manifest);
  const needs = {
    'a start script': 'start' in scripts,
    'a typecheck script': 'typecheck' in scripts,
    'a test': find(`${folder}/test/*.test.ts`).length > 0,
    'a README': existsSync(join(root, folder, 'README.md')),
  };
  return Object.entries(needs).flatMap(([need, met]) =>
    met ? [] : { path: manifest, line: 1, message: `This example lacks ${need}.` },
  );
}

const pages = find('*.md', 'docs/*.md', '{packages,apps,examples}/*/README.md', 'apps/cli/skills/*/SKILL.md').map(
  (path) => readPage(path, read(path)),
);
const sources = find(
  '{packages,apps,examples,bench,conformance,scripts,test-support}/**/*.{ts,tsx,js,mjs,py,json}',
  '.ci/*',
);
const sourceWords = new Set(sources.flatMap((path) => read(path).match(/\w+/g) ?? []));

const problems = [
  ...(await pageProblems(pages, { root, sourceWords })),
  ...pages.flatMap(sampleProblems),
  ...(await helpProblems()),
  ...(await Promise.all(find('{packages,apps}/*/src/**/*.ts').map((path) => remedyProblems(path, read(path))))).flat(),
  ...find('examples/*/package.json').flatMap(exampleProblems),
];
for (const { path, line, message } of problems) console.error(`${path}:${line}: ${message}`);
console.log(
  `Checked ${pages.length} pages with ${pages.flatMap(({ blocks }) => blocks).length} blocks: ${problems.length} problems.`,
);
if (problems.length > 0) process.exitCode = 1;
