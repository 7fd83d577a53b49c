import { needsApproval, toErrorInfo, type Diagnostic, type Folder, type SkillEntry } from '@skillhelm/core';
import type { Registry } from '../registry.ts';
import { toEmbedder, type AiSdkEmbeddingModel, type Embedder } from './embedder.ts';
import { openKeywordIndex, type SearchDocument } from './keyword-index.ts';
import { keywordScorer, type FieldBoosts } from './keywords.ts';
import { vectorScorer } from './vectors.ts';

export interface SearchSettings {
  /**
   * Whether words in the instructions count. By default they do for skills in folders and in memory.
   * `true` also opens each skill of any other source, such as a site, at the first search.
   */
  bodies?: boolean;
  boost?: FieldBoosts;
  /** Adds matching by meaning. If it fails, `onError` hears of it and words alone decide. */
  embedder?: Embedder | AiSdkEmbeddingModel;
  /** Where to keep the index and the embedder's vectors between processes. */
  cache?: Folder;
}

export interface Match {
  skill: SkillEntry;
  score: number;
}

export type Searcher = (query: string, limit: number, keep: (skill: SkillEntry) => boolean) => Promise<Match[]>;

interface Prepared {
  skills: readonly SkillEntry[];
  documents: SearchDocument[];
  /** What the embedder sees of each skill. */
  texts: string[];
}

const longestQuery = 16_000;
// Embedding models take less.
const longestEmbedded = 4000;

/** The best `limit` skills that pass. Equal scores keep the order of names. */
function best(
  skills: readonly SkillEntry[],
  scores: Float32Array,
  limit: number,
  keep: (skill: SkillEntry) => boolean,
): Match[] {
  const matches: Match[] = [];
  let floor = 0;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position]!;
    const skill = skills[position]!;
    if (!(score > floor) || !keep(skill)) continue;
    matches.splice(matches.findLastIndex((match) => match.score >= score) + 1, 0, { skill, score });
    if (matches.length > limit) matches.pop();
    if (matches.length === limit) floor = matches.at(-1)!.score;
  }
  return matches;
}

const highest = (scores: Float32Array): number => scores.reduce((most, score) => Math.max(most, score), 0);

function blend(keywords: Float32Array, cosines: Float32Array, queryLength: number): Float32Array {
  // Words count for 15% of a sentence's score and 70% of a page's: one vector blurs a long text, which has words to spare.
  const keywordShare = 0.15 + 0.55 * Math.min(1, Math.max(0, (queryLength - 300) / 700));
  const top = highest(keywords) || 1;
  return cosines.map((cosine, position) => (1 - keywordShare) * cosine + (keywordShare * keywords[position]!) / top);
}

function embeddedText({ name, description }: SkillEntry): string {
  return `${name.replaceAll(/[_-]+|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')}: ${description}`;
}

function toDocument(skill: SkillEntry, registry: Registry, bodies: boolean | undefined): SearchDocument {
  const { name, description, path, revision, origin } = skill;
  // Nothing of a server's skill may be fetched before the user approves it.
  if (bodies === false || needsApproval(origin)) return { name, description };
  const source = registry.sourceOf(skill);
  if (source?.readBody) {
    const stamp = revision && JSON.stringify([path, revision, name]);
    return { name, description, stamp, readBody: () => source.readBody!(skill) };
  }
  if (!bodies && !path.startsWith('memory:')) return { name, description };
  return { name, description, readBody: async () => (await registry.open(skill)).skill.body };
}

function embedderFailed(error: unknown): Diagnostic {
  const { message, remedy = 'Check the embedding model and its key.' } = toErrorInfo(error);
  return {
    code: 'EMBEDDER_FAILED',
    severity: 'error',
    message: `The embedder failed, so only words were matched: ${message}`,
    remedy,
  };
}

export async function createSearcher(
  registry: Registry,
  settings: SearchSettings,
  onError?: (diagnostic: Diagnostic) => void,
): Promise<Searcher> {
  const vectors = settings.embedder && vectorScorer(await toEmbedder(settings.embedder), settings.cache);
  const index = await openKeywordIndex(settings.cache, `keywords-${settings.bodies ?? 'default'}`);
  const keywords = keywordScorer(index, settings.boost);
  const known = new WeakMap<SkillEntry, SearchDocument>();
  let latest: Prepared | undefined;

  function documentOf(skill: SkillEntry): SearchDocument {
    const document = known.get(skill) ?? toDocument(skill, registry, settings.bodies);
    known.set(skill, document);
    return document;
  }

  return async (request, limit, keep) => {
    const query = request.slice(0, longestQuery).trim();
    const skills = registry.list();
    if (query === '' || skills.length === 0) return [];
    if (latest?.skills !== skills) {
      latest = { skills, documents: skills.map(documentOf), texts: vectors ? skills.map(embeddedText) : [] };
    }
    const { documents, texts } = latest;

    let scores = await keywords(query, documents);
    try {
      if (vectors) scores = blend(scores, await vectors(query.slice(0, longestEmbedded), texts), query.length);
    } catch (error) {
      onError?.(embedderFailed(error));
    }
    // A skill's own name finds it first, even where that name is a stop word.
    const named = registry.find(query) ?? registry.find(query.toLowerCase());
    if (named && skills.includes(named)) scores[skills.indexOf(named)] = highest(scores) * 1.1 || 1;
    return best(skills, scores, limit, keep);
  };
}
