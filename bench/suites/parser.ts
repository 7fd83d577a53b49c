// Size: the parser's whole entry with `yaml`, bundled for browsers and minified by Vite, then gzipped at level 9.
// Corpus: a file "has frontmatter" if its first text is a `---` line and another follows, by a pattern that is not the
// parser's. The fast path is compared with the parser's full path and with `yaml` alone; there, a number or bracketed
// hint that the parser keeps as text must parse to what `yaml` gave. Speed is the median of five turns over all files.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { parseSkill, writeSkill } from '@skillhelm/skill-parser';
import { build } from 'vite';
import { parse } from 'yaml';
import { readFullYaml } from '../../packages/skill-parser/src/full-yaml.ts';
import { readSimpleYaml } from '../../packages/skill-parser/src/simple-yaml.ts';
import { bundleBudgets } from '../../test-support/size-budgets.ts';
import { readCorpus, type CorpusFile } from '../corpus.ts';
import { milliseconds, race, report } from '../figure.ts';

async function gzippedBytes(contents: string): Promise<number> {
  const root = join(import.meta.dirname, '..');
  const entry = join(root, 'bundle-entry.js');
  const result = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'entry', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? contents : null) },
    ],
    build: { write: false, rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' } },
  });
  const [chunk] = [result].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []));
  if (chunk?.type !== 'chunk') throw new Error('Vite gave no bundle.');
  return gzipSync(chunk.code, { level: 9 }).length;
}

async function reportSize(): Promise<void> {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  const ours = await gzippedBytes("export * from '@skillhelm/skill-parser';");
  const peer = await gzippedBytes("export { parse, stringify } from 'yaml';");
  report({
    work: 'The parser, bundled and gzipped',
    ours: kilobytes(ours),
    peer: `\`yaml\` alone ${kilobytes(peer)}`,
    result: kilobytes(ours),
    target: { text: `at most ${bundleBudgets.parser / 1000} kB`, met: ours <= bundleBudgets.parser },
  });
}

function reportShare(work: string, passed: number, total: number): void {
  const result = `${((100 * passed) / total).toFixed(1)}%`;
  report({ work, ours: `${passed} of ${total}`, result, target: { text: 'all', met: passed === total } });
}

function frontmatterOf(text: string): string | undefined {
  return /^\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)/s.exec(text.replaceAll('\r\n', '\n'))?.[1];
}

function equalsYaml(ours: unknown, theirs: unknown): boolean {
  if (isDeepStrictEqual(ours, theirs)) return true;
  if (typeof ours === 'string') return typeof theirs !== 'string' && isDeepStrictEqual(parse(ours), theirs);
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) return false;
  const values = Object.values(theirs);
  const haveSameKeys = isDeepStrictEqual(Object.keys(ours), Object.keys(theirs));
  return haveSameKeys && Object.values(ours).every((value, index) => equalsYaml(value, values[index]));
}

function reportLoading(corpus: CorpusFile[]): void {
  const results = corpus.map(({ text, folder }) => ({ text, folder, ...parseSkill(text, { folder }) }));
  const fenced = results.filter(({ text }) => frontmatterOf(text) !== undefined);
  const others = results.filter(({ text }) => frontmatterOf(text) === undefined);
  const explained = others.filter(({ diagnostics }) => diagnostics.some(({ severity }) => severity === 'error'));
  const kept = fenced.filter(
    ({ skill, folder }) => skill && isDeepStrictEqual(parseSkill(writeSkill(skill), { folder }).skill, skill),
  );
  reportShare('Corpus: files with frontmatter that load', fenced.filter(({ skill }) => skill).length, fenced.length);
  reportShare('Corpus: other files that have a diagnostic', explained.length, others.length);
  reportShare('Corpus: skills that are written and read back equal', kept.length, fenced.length);
}

async function reportFastPath(corpus: CorpusFile[]): Promise<void> {
  const frontmatters = corpus.flatMap(({ text }) => frontmatterOf(text) ?? []);
  const answered = frontmatters.filter((yaml) => readSimpleYaml(yaml));
  const equal = answered.filter((yaml) => {
    const data = readSimpleYaml(yaml);
    const { read, diagnostics } = readFullYaml(yaml, 2);
    return diagnostics.length === 0 && isDeepStrictEqual(data, read?.data) && equalsYaml(data, parse(yaml));
  });
  reportShare(
    `Corpus: the fast path equals \`yaml\` where it answers (of ${frontmatters.length})`,
    equal.length,
    answered.length,
  );

  const times = await race({
    ours: () => corpus.map(({ text, folder }) => parseSkill(text, { folder })),
    peer: () => frontmatters.map((yaml): unknown => parse(yaml, { logLevel: 'silent' })),
  });
  report({
    work: `Corpus: parse ${corpus.length} files`,
    ours: milliseconds(times.ours),
    peer: `\`yaml\` on the frontmatter alone ${milliseconds(times.peer)}`,
    result: `${(times.peer / times.ours).toFixed(1)}× faster`,
  });
}

const corpus = readCorpus("the parser's corpus figures");
if (corpus) {
  reportLoading(corpus);
  await reportFastPath(corpus);
}
await reportSize();
