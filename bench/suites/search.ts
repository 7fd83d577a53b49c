// How well and how fast search finds a skill.
//
// Quality: the retrieval set (MetaTool's 199 tools as skills, and 4,168 of its queries, each with one right answer).
// Long queries: the tasks of SkillsBench whose name's SHA-256 has an even first byte, over the corpus and all tasks' skills.
// The ranking was tuned with both in view; no word list comes from either. The other tasks are kept for a blind test.
// The peer is MiniSearch over names and descriptions, with our own stemmer and stop words and a name boost.
// The hybrid figure needs transformers.js, which no package installs: the first run puts it in bench/.tools with npm,
// and downloads all-MiniLM-L6-v2. Speed: the corpus repeated to 10,000 skills, and the mean over 200 queries of the
// retrieval set. Each is asked once, of an index that has answered nothing else. Building the index is reported apart.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { createCatalog, memorySource, transformersEmbedder, type Embedder } from '@skillhelm/catalog';
import { openCatalog } from '@skillhelm/catalog/node';
import { parseSkill, type Skill } from '@skillhelm/skill-parser';
import MiniSearch from 'minisearch';
import { termsOf } from '../../packages/catalog/src/search/terms.ts';
import { repeatSkills, scratchFolder, writeSkills } from '../catalog/skills.ts';
import { readCorpus, type CorpusFile } from '../corpus.ts';
import { milliseconds, race, report, reportSpeedup } from '../figure.ts';

interface Described {
  name: string;
  description: string;
}
interface Query {
  query: string;
  relevant: string;
}
type Search = (query: string) => { name: string }[] | Promise<{ name: string }[]>;

async function ourSearch(skills: Described[], embedder?: Embedder): Promise<Search> {
  const catalog = await createCatalog({
    sources: [memorySource(skills)],
    search: { embedder },
    onError({ message }) {
      throw new Error(message);
    },
  });
  return (query) => catalog.search(query, { limit: 5 });
}

function peerSearch(skills: readonly Described[]): Search {
  const index = new MiniSearch<Described>({
    idField: 'name',
    fields: ['name', 'description'],
    tokenize: termsOf,
    searchOptions: { boost: { name: 2 } },
  });
  index.addAll(skills);
  return (query) =>
    index
      .search(query)
      .slice(0, 5)
      .map(({ id }) => ({ name: id as string }));
}

function localEmbedder(): Embedder {
  const folder = join(import.meta.dirname, '../.tools');
  const require = createRequire(join(folder, 'package.json'));
  if (!existsSync(join(folder, 'node_modules/@huggingface/transformers'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true }));
    // Its install script only fetches the libraries for CUDA.
    execSync('npm install --ignore-scripts @huggingface/transformers@4.3.2', { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return transformersEmbedder({ load: async () => require('@huggingface/transformers') });
}

/** Hit@1 and Hit@5, in percent. */
async function hits(search: Search, queries: readonly Query[]): Promise<[number, number]> {
  const ranks: number[] = [];
  for (const { query, relevant } of queries)
    ranks.push((await search(query)).findIndex(({ name }) => name === relevant));
  const within = (places: number): number =>
    (100 * ranks.filter((rank) => rank >= 0 && rank < places).length) / ranks.length;
  return [within(1), within(5)];
}

const percents = (values: number[]): string => values.map((value) => `${value.toFixed(1)}%`).join(' / ');

async function quality(skills: Described[], queries: readonly Query[]): Promise<void> {
  const words = await hits(await ourSearch(skills), queries);
  report({
    work: 'Retrieval without an embedder, Hit@1 / Hit@5',
    ours: percents(words),
    peer: `MiniSearch ${percents(await hits(peerSearch(skills), queries))}`,
    result: percents(words),
    target: { text: '42% / 62%', met: words[0] >= 42 && words[1] >= 62 },
  });
  const hybrid = await hits(await ourSearch(skills, localEmbedder()), queries);
  report({
    work: 'The same with all-MiniLM-L6-v2',
    ours: percents(hybrid),
    peer: `words alone ${percents(words)}`,
    result: `Hit@5 up by ${(hybrid[1] - words[1]).toFixed(1)} points`,
    target: { text: '10 points', met: hybrid[1] - words[1] >= 10 },
  });
}

/** `folder` has a folder for each task. Of two skills with one name, the first task's counts. */
async function longQueries(corpus: CorpusFile[], folder: string): Promise<void> {
  const own = globSync('*/environment/skills/*/{SKILL,skill}.md', { cwd: folder })
    .sort()
    .map((path) => ({ path, folder: basename(dirname(path)), text: readFileSync(join(folder, path), 'utf8') }));
  const skills = new Map<string, Skill>();
  const relevant = new Map<string, Set<string>>();
  for (const file of [...own, ...corpus]) {
    const { skill } = parseSkill(file.text, { folder: file.folder });
    if (skill && !skills.has(skill.name)) skills.set(skill.name, skill);
    const task = file.path.split('/')[0]!;
    if (!skill || !own.includes(file) || createHash('sha256').update(task).digest()[0]! % 2 === 1) continue;
    relevant.set(task, (relevant.get(task) ?? new Set<string>()).add(skill.name));
  }

  async function measure(bodies?: boolean): Promise<[number, number]> {
    const catalog = await createCatalog({ sources: [memorySource([...skills.values()])], search: { bodies } });
    let [first, recall] = [0, 0];
    for (const [task, names] of relevant) {
      const results = await catalog.search(readFileSync(join(folder, task, 'instruction.md'), 'utf8'));
      first += Number(names.has(results[0]?.name ?? ''));
      recall += results.filter(({ name }) => names.has(name)).length / names.size;
    }
    return [(100 * first) / relevant.size, (100 * recall) / relevant.size];
  }
  const found = await measure();
  report({
    work: `${relevant.size} task texts over ${skills.size.toLocaleString('en')} skills, a right skill first / recall at ten`,
    ours: percents(found),
    peer: `without bodies ${percents(await measure(false))}`,
    result: percents(found),
    target: { text: '90% / 85%', met: found[0] >= 90 && found[1] >= 85 },
  });
}

async function speed(corpus: CorpusFile[], queries: readonly Query[]): Promise<void> {
  const options = { roots: [writeSkills(repeatSkills(corpus, 10_000))], cacheFolder: scratchFolder() };
  const catalog = await openCatalog(options);
  const later = await openCatalog(options);
  const plain = await openCatalog({ ...options, search: { bodies: false } });
  const built = await race(
    { first: () => catalog.search('the'), later: () => later.search('the'), plain: () => plain.search('the') },
    1,
  );

  const sample = queries.filter((_, index) => index % 20 === 0).slice(0, 200);
  const contenders = { ours: catalog, plain };
  const peer = peerSearch(catalog.list());
  const mean = { ours: 0, plain: 0, peer: 0 };
  for (const { query } of sample) {
    const ask = (name: keyof typeof contenders) => () => contenders[name].search(query, { limit: 5 });
    const times = await race({ ours: ask('ours'), plain: ask('plain'), peer: () => peer(query) }, 1);
    for (const name of ['ours', 'plain', 'peer'] as const) mean[name] += times[name] / sample.length;
  }
  reportSpeedup('A query over 10,000 skills', mean.ours, { name: 'MiniSearch, without bodies', time: mean.peer });
  reportSpeedup('The same without bodies', mean.plain, { name: 'MiniSearch', time: mean.peer });
  report({
    work: 'Indexing them, at the first query',
    ours: milliseconds(built.first),
    peer: `without bodies ${milliseconds(built.plain)}`,
    result: `${milliseconds(built.later)} from the cache`,
  });
}

const retrieval = process.env.SKILLHELM_RETRIEVAL ?? join(import.meta.dirname, '../../../shared/retrieval');
if (existsSync(join(retrieval, 'queries.jsonl'))) {
  const lines = readFileSync(join(retrieval, 'queries.jsonl'), 'utf8').trim().split('\n');
  const queries = lines.map((line) => JSON.parse(line) as Query);
  const corpus = readCorpus('the speed of a query');
  if (corpus) await speed(corpus, queries);
  const tasks = process.env.SKILLHELM_TASKS;
  if (corpus && tasks) await longQueries(corpus, tasks);
  else console.error("Skipped the long queries: set SKILLHELM_TASKS to SkillsBench's folder of tasks.");
  await quality(JSON.parse(readFileSync(join(retrieval, 'tools.json'), 'utf8')) as Described[], queries);
} else {
  console.error('Skipped the search figures: set SKILLHELM_RETRIEVAL to a folder that holds queries.jsonl.');
}
