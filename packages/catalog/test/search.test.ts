import { memoryFiles } from '@skillhelm/core';
import { describe, expect, test, vi } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { createCatalog, folderSource, memorySource, transformersEmbedder, type SearchSettings } from '../src/index.ts';
import { namesOf } from './helpers.ts';

const skills = [
  { name: 'pdf-tools', description: 'Merges, splits and rotates PDF documents.', body: 'Call ghostscript.' },
  { name: 'deploy', description: 'Deploys services to Kubernetes with the GitHubActions runner.' },
  { name: 'cv', description: 'Polishes a résumé before you deploy it.' },
  { name: 'native', description: 'Debugs C++ programs.' },
  { name: 'managed', description: 'Debugs C# programs.' },
  { name: 'about', description: 'Describes the company.' },
  { name: '天气', description: '查询城市的天气预报和气温' },
  { name: 'honyaku', description: '文書を英語に翻訳してメールで送ります' },
  { name: 'hoeui', description: '회의록을 작성합니다' },
];

const open = (search?: SearchSettings, onError?: () => void, source = memorySource(skills)) =>
  createCatalog({ sources: [source], search, onError });

test.each([
  ['can you please help with merging a document', 'pdf-tools'],
  ['PDFs', 'pdf-tools'],
  ['ＰＤＦ', 'pdf-tools'],
  ['kuber', 'deploy'],
  ['kubernets', 'deploy'],
  ['rotaets', 'pdf-tools'],
  ['actions', 'deploy'],
  ['deploying', 'deploy'],
  ['resume', 'cv'],
  ['debug c++', 'native'],
  ['debug C#', 'managed'],
  ['About', 'about'],
  ['明天北京天气怎么样', '天气'],
  ['このメールを翻訳したい', 'honyaku'],
  ['회의록', 'hoeui'],
])('%s finds %s', async (query, name) => {
  expect((await (await open()).search(query))[0]?.name).toBe(name);
});

test.each(['', '  ', 'the of and', '*(["', '__proto__ constructor', 'x'.repeat(1_000_000)])(
  'query %# finds nothing',
  async (query) => {
    expect(await (await open()).search(query)).toEqual([]);
  },
);

test('results are limited, best first', async () => {
  const catalog = await open();
  const results = await catalog.search('debug c++ programs and deploy');
  expect(results.map(({ score }) => score)).toEqual(results.map(({ score }) => score).sort((a, b) => b - a));
  expect(results).toHaveLength(4);
  expect(await catalog.search('debug c++ programs and deploy', { limit: 2 })).toEqual(results.slice(0, 2));
  await expect(catalog.search('debug', { limit: 0 })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
});

test('bodies and boosts are options', async () => {
  expect(namesOf(await (await open()).search('ghostscript'))).toEqual(['pdf-tools']);
  expect(await (await open({ bodies: false })).search('ghostscript')).toEqual([]);
  expect(await (await open({ boost: { body: 0 } })).search('ghostscript')).toEqual([]);
  const source = memorySource([
    { name: 'invoice', description: 'Bills a customer.' },
    { name: 'ledger', description: 'Books an invoice.' },
  ]);
  expect(namesOf(await (await open({ boost: { name: 3 } }, undefined, source)).search('invoices'))).toEqual([
    'invoice',
    'ledger',
  ]);
  expect(namesOf(await (await open({ boost: { name: 0.1 } }, undefined, source)).search('invoices'))).toEqual([
    'ledger',
    'invoice',
  ]);
});

describe('with an embedder', () => {
  const topics = [/résumé|job/, /Debugs|crash/, /./];
  const vectorOf = (text: string) =>
    topics.map((_, index) => Number(index === topics.findIndex((topic) => topic.test(text))));

  function embeddingModel() {
    const batches: string[][] = [];
    const doEmbed = async ({ values }: { values: string[] }) => (
      batches.push(values),
      { embeddings: values.map(vectorOf) }
    );
    return { batches, provider: 'test', modelId: 'topics', maxEmbeddingsPerCall: Promise.resolve(4), doEmbed };
  }

  test('meaning finds what words miss, and words decide between equals', async () => {
    const embedder = embeddingModel();
    const catalog = await open({ embedder });
    expect(namesOf(await catalog.search('find a job'))).toEqual(['cv']);
    expect(namesOf(await catalog.search('crash in c++'))).toEqual(['native', 'managed']);
    expect(Math.max(...embedder.batches.map(({ length }) => length))).toBe(4);
  });

  test('words outweigh meaning in a long query', async () => {
    const catalog = await open({ embedder: embeddingModel() });
    const query = 'A job for ghostscript.';
    expect((await catalog.search(query))[0]?.name).toBe('cv');
    expect((await catalog.search(query + ' And so on.'.repeat(100)))[0]?.name).toBe('pdf-tools');
  });

  test('a skill is embedded once, across changes and across processes', async () => {
    const embedder = embeddingModel();
    const cache = { files: memoryFiles(), path: '/' };
    const source = memorySource(skills);
    const catalog = await open({ embedder, cache }, undefined, source);
    await Promise.all([catalog.search('job'), catalog.search('job')]);
    source.add({ name: 'extra', description: 'More.' });
    await catalog.refresh();
    await catalog.search('job');
    expect(namesOf(await (await open({ embedder, cache }, undefined, source)).search('job'))).toEqual(['cv']);
    expect(embedder.batches.flat().filter((text) => text !== 'job')).toHaveLength(skills.length + 1);
  });

  test('a failure is reported, leaves the words, and is not kept', async () => {
    const onError = vi.fn();
    let isDown = true;
    const embed = async (texts: string[]) =>
      isDown && texts.length > 1 ? Promise.reject(new Error('offline')) : texts.map(vectorOf);
    const catalog = await open({ embedder: { embed } }, onError);
    expect(namesOf(await catalog.search('merge'))).toEqual(['pdf-tools']);
    expect(onError.mock.calls).toMatchObject([
      [{ code: 'EMBEDDER_FAILED', message: expect.stringContaining('offline') }],
    ]);
    isDown = false;
    expect(namesOf(await catalog.search('job'))).toEqual(['cv']);
  });

  test('a local model says what to install', async () => {
    const embedder = transformersEmbedder({ load: () => Promise.reject(new Error('Cannot find package')) });
    await expect(embedder.embed(['a'])).rejects.toMatchObject({
      code: 'PEER_MISSING',
      remedy: 'Run: npm install @huggingface/transformers',
    });
  });
});

test('after changes, the index ranks as a fresh one does', async () => {
  const source = memorySource(skills);
  const catalog = await open({ bodies: true }, undefined, source);
  const query = 'debug programs, deploy and merge with ghostscript';
  await catalog.search(query);
  source.remove('native');
  source.add(
    [
      { name: 'aaa', description: 'Merges branches.' },
      { name: 'pdf-tools', description: 'Prints.', body: 'Debug it.' },
    ],
    { replace: true },
  );
  await catalog.refresh();
  const fresh = await (await open({ bodies: true }, undefined, source)).search(query);
  expect(await catalog.search(query)).toEqual(
    fresh.map((result) => ({ ...result, score: expect.closeTo(result.score, 3) })),
  );
});

test('a long query is read to its end', async () => {
  const filler = Array.from({ length: 300 }, (_, index) => `unrelated${index}xyzzy`).join(' ');
  expect(namesOf(await (await open()).search(`${filler} with ghostscript`))).toEqual(['pdf-tools']);
});

test.each([
  ['page', undefined, []],
  ['page', true, ['far']],
  ['mcp', true, []],
] as const)('a %s skill, with bodies %s, is fetched only where that was asked for', async (kind, bodies, expected) => {
  const inner = memorySource({ name: 'far', description: 'Prints.', body: 'Call ghostscript.' }, { origin: { kind } });
  const source = {
    scan: async () => ({
      skills: (await inner.scan()).skills.map((entry) => ({ ...entry, path: 'https://example.com/far' })),
      diagnostics: [],
    }),
    open: vi.fn((entry) => inner.open(entry)),
  };
  const catalog = await createCatalog({ sources: [source], search: { bodies } });
  expect(namesOf(await catalog.search('ghostscript'))).toEqual(expected);
  expect(source.open).toHaveBeenCalledTimes(expected.length);
});

describe('the stored index', () => {
  const bodyOf = (seed: number) =>
    Array.from({ length: 12 }, (_, index) => `w${((seed + 1) * (index + 7) ** 3) % 997}`).join(' ');
  const write = (files, index: number, body = bodyOf(index)) =>
    files.write(`/s${index}/SKILL.md`, skillText(`s${index}`, { body }));

  async function setUp() {
    const files = memoryFiles();
    for (let index = 0; index < 60; index++) await write(files, index);
    const cache = { files: memoryFiles(), path: '/' };
    async function search(query: string, settings: SearchSettings = { cache }) {
      const source = folderSource({ files, roots: ['/'] });
      const readBody = vi.spyOn(source, 'readBody');
      const results = await (await createCatalog({ sources: [source], search: settings })).search(query);
      return { results, read: readBody.mock.calls.map(([{ name }]) => name) };
    }
    return { files, cache, search };
  }

  test('spares a later process all but the skills that changed, and ranks as a fresh one', async () => {
    const { files, search } = await setUp();
    const query = `${bodyOf(3)} ${bodyOf(40)} ghostscript`;
    const first = await search(query);
    expect(first.read).toHaveLength(60);
    expect(await search(query)).toEqual({ results: first.results, read: [] });

    await write(files, 5, 'Call ghostscript.');
    for (let index = 10; index < 45; index++) await files.remove(`/s${index}/SKILL.md`);
    const { results } = await search(query, {});
    expect(namesOf(results)).toContain('s5');
    expect(await search(query)).toEqual({
      results: results.map((result) => ({ ...result, score: expect.closeTo(result.score, 2) })),
      read: ['s5'],
    });
  });

  test.each([
    (text: string) => text.slice(0, 500),
    (text: string) => text.replace('"serializationVersion":2', '"serializationVersion":99'),
  ])('is made anew when it cannot be read: %#', async (damage) => {
    const { cache, search } = await setUp();
    const first = await search(bodyOf(3));
    const [{ name }] = await cache.files.list('/');
    await cache.files.write(`/${name}`, damage(new TextDecoder().decode(await cache.files.read(`/${name}`))));
    expect(await search(bodyOf(3))).toEqual(first);
  });
});
