import {
  combineDigests,
  compareText,
  fromBase64,
  joinPath,
  limitExceeded,
  parseJson,
  resolveLimits,
  SkillhelmError,
  type Diagnostic,
  type Limits,
  type OpenedSkill,
  type SkillEntry,
  type SkillOrigin,
  type SkillSource,
} from '@skillhelm/core';
import { parseSkillLazily } from '@skillhelm/skill-parser/lazy';
import { isSkillFileName, summarize, virtualFolder } from '../entries.ts';
import { invalidSkill, skillGone, unreadable } from '../errors.ts';
import { contentFileName, entriesOf, indexFileName, invalidIndex, isIndexedSkill } from './format.ts';
import type { IndexedFile, IndexedSkill, SkillIndex } from './format.ts';
import { lazyFolder, type LoadFile } from './lazy-folder.ts';

interface CommonOptions {
  origin?: SkillOrigin;
  limits?: Partial<Limits>;
}

export interface SiteSourceOptions extends CommonOptions {
  /** The folder that holds `index.json`, or that file. In a page it may be relative. */
  url: string | URL;
  /** For headers or credentials. */
  fetch?: typeof fetch;
  /** For each request. By default 60. */
  timeoutSeconds?: number;
}

/** The default export of `virtual:skillhelm/skills`. */
export interface SkillBundle {
  index: SkillIndex;
  /** By digest: each file as base64, in a chunk of its own. */
  contents: Record<string, () => Promise<{ default: string }>>;
}

interface Indexed {
  readIndex: () => Promise<unknown>;
  load: LoadFile;
  /** Starts each skill's `path`. */
  location: string;
  origin: SkillOrigin;
  limits: Limits;
}

function checkedSkillFile(skill: IndexedSkill, { skillFiles, skillBytes, skillFileBytes }: Limits): IndexedFile {
  const own = skill.files.find(({ path }) => isSkillFileName(path));
  if (!own) throw invalidIndex(`has no SKILL.md for ${JSON.stringify(skill.name)}`);
  if (own.size > skillFileBytes) throw limitExceeded('skillFileBytes', skillFileBytes, 'SKILL.md');
  if (skill.files.length > skillFiles) throw limitExceeded('skillFiles', skillFiles, 'The skill');
  if (skill.files.reduce((sum, { size }) => sum + size, 0) > skillBytes)
    throw limitExceeded('skillBytes', skillBytes, 'The skill');
  return own;
}

function indexedSource({ readIndex, load, location, origin, limits }: Indexed): SkillSource {
  let current = new Map<string, { indexed: IndexedSkill; key: string; opened?: OpenedSkill }>();

  async function open(indexed: IndexedSkill): Promise<OpenedSkill> {
    const { name, files } = indexed;
    const own = checkedSkillFile(indexed, limits);
    const folder = lazyFolder(virtualFolder(name), files, load);
    const bytes = await folder.files.read(joinPath(folder.path, own.path));
    const { skill, diagnostics } = await parseSkillLazily(bytes, { folder: name, limits });
    if (!skill) throw invalidSkill(`The skill ${JSON.stringify(name)}`, diagnostics);
    if (skill.name !== name) throw invalidIndex(`lists ${JSON.stringify(skill.name)} under another name`);
    const others = files.filter((file) => file !== own).map(({ path }) => path);
    const text = new TextDecoder().decode(bytes);
    return { name, origin, digest: await combineDigests(files), skill, text, folder, files: others.sort(compareText) };
  }

  return {
    async scan() {
      const skills: SkillEntry[] = [];
      const diagnostics: Diagnostic[] = [];
      const next: typeof current = new Map();
      for (const [position, indexed] of entriesOf(await readIndex()).entries()) {
        try {
          if (!isIndexedSkill(indexed)) throw invalidIndex(`has an entry, number ${position + 1}, that is not a skill`);
          const { name } = indexed;
          const revision = checkedSkillFile(indexed, limits).digest;
          skills.push({ ...summarize(indexed), path: `${location}#${encodeURIComponent(name)}`, origin, revision });
          const key = JSON.stringify(indexed.files);
          const known = current.get(name);
          if (!next.has(name)) next.set(name, known?.key === key ? known : { indexed, key });
        } catch (error) {
          diagnostics.push(unreadable(location, error));
        }
      }
      current = next;
      return { skills, diagnostics };
    },
    async open({ name }) {
      const known = current.get(name);
      if (!known) throw skillGone(name);
      return (known.opened ??= await open(known.indexed));
    },
  };
}

function siteFailed(url: URL | string, problem: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('SITE_FAILED', `${String(url).replace(/[?#].*/s, '')} could not be fetched: ${problem}.`, {
    remedy: 'Check the URL, and that the site allows requests from this origin.',
    cause,
  });
}

function indexUrlOf(url: string | URL): URL {
  const page = globalThis.location as Location | undefined;
  if (!URL.canParse(url, page?.href)) throw siteFailed(url, 'it is not a whole URL');
  const index = new URL(url, page?.href);
  if (!index.pathname.endsWith('.json')) index.pathname = index.pathname.replace(/\/?$/, `/${indexFileName}`);
  return index;
}

/**
 * Skills on a static site, as `siteFiles` and the Vite plugin write it. A scan fetches only the index.
 * They are `local` on the page's own origin, and from elsewhere on any other.
 */
export function siteSource(options: SiteSourceOptions): SkillSource {
  const { fetch: request = (url, init) => fetch(url, init), timeoutSeconds = 60 } = options;
  const limits = resolveLimits(options.limits);
  const indexUrl = indexUrlOf(options.url);
  const isOwn = indexUrl.origin === (globalThis.location as Location | undefined)?.origin;

  async function download(url: URL, mostBytes: number, cache?: RequestCache): Promise<Uint8Array> {
    let received = 0;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length;
        if (received > mostBytes) throw new Error('too large');
        controller.enqueue(chunk);
      },
    });
    try {
      const response = await request(url, { cache, signal: AbortSignal.timeout(timeoutSeconds * 1000) });
      if (!response.ok) throw new Error(`the status is ${response.status}`);
      return new Uint8Array(await new Response(response.body?.pipeThrough(bounded)).arrayBuffer());
    } catch (error) {
      throw siteFailed(
        url,
        received > mostBytes ? `it is larger than ${mostBytes} bytes` : (error as Error).message,
        error,
      );
    }
  }

  return indexedSource({
    async readIndex() {
      const index = parseJson(new TextDecoder().decode(await download(indexUrl, limits.skillBytes, 'no-cache')));
      if (index !== undefined) return index;
      const remedy = 'Check the URL: many hosts answer a wrong one with a page.';
      throw invalidIndex(`at ${indexUrl.pathname} is not JSON`, remedy);
    },
    load: ({ digest, size }) => download(new URL(contentFileName(digest), indexUrl), size),
    location: indexUrl.origin + indexUrl.pathname,
    origin: options.origin ?? (isOwn ? { kind: 'local' } : { kind: 'page', label: indexUrl.origin }),
    limits,
  });
}

/** Skills that the Vite plugin built into the application. */
export function bundleSource({ index, contents }: SkillBundle, options: CommonOptions = {}): SkillSource {
  return indexedSource({
    readIndex: async () => index,
    load: async ({ digest }) => fromBase64((await contents[digest]?.())?.default ?? ''),
    location: 'bundle:skills',
    origin: options.origin ?? { kind: 'local' },
    limits: resolveLimits(options.limits),
  });
}
