import { ResourceNotFoundError, type ReadResourceResult, type Resource } from '@modelcontextprotocol/server';
import { SKILL_LIMITS, skillEntry } from '@modelcontextprotocol/server/ext/skills';
import { publishableFiles, type Catalog } from '@skillhelm/catalog';
import {
  compareText,
  joinPath,
  mimeTypeOf,
  needsApproval,
  toBase64,
  toBytes,
  toErrorInfo,
  toToolName,
  type Diagnostic,
  type OpenedSkill,
  type SkillEntry,
} from '@skillhelm/core';
import { invalidParams } from '../invalid-params.ts';
import { pageOf } from '../paging.ts';
import { clipCharacters, normalizedText, portableName } from './normalize.ts';

type Manifest = Awaited<ReturnType<typeof skillEntry>>;

export interface PublisherOptions {
  /** Entries on a page of a list. By default 250. */
  pageSize?: number;
  /** Hears once of each skill that the extension cannot carry, carries without some files, or that some hosts will decline. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/** A catalog as the skills extension shows it. A skill is read and hashed only when a client asks about it. */
export interface Publisher {
  list(cursor?: string): Promise<{ skills: Manifest[]; nextCursor?: string }>;
  get(uri: string): Promise<{ skill: Manifest }>;
  read(uri: string): Promise<ReadResourceResult>;
  readDirectory(uri: string, cursor?: string): Promise<{ resources: Resource[]; nextCursor?: string }>;
  /** Each skill's `SKILL.md`, for `resources/list`. */
  resources(): (Resource & { description: string })[];
}

interface Published {
  digest: string;
  manifest: Manifest;
  /** The files that are served beside the `SKILL.md`. */
  paths: string[];
  /** What is served in place of the author's `SKILL.md`. */
  normalized?: string;
}

const scheme = 'skill://';

/** Where each skill is served. One that had to be renamed to a name that is taken goes below a folder of its own. */
function placeSkills(skills: readonly SkillEntry[]): Map<string, SkillEntry> {
  const named = skills.map((skill) => ({ skill, name: portableName(skill.name) }));
  const places = new Map(named.flatMap(({ skill, name }) => (name === skill.name ? [[name, skill] as const] : [])));
  for (const { skill, name } of named) {
    if (name === skill.name || name === '') continue;
    places.set(places.has(name) ? `_${toToolName(`${skill.name}.`).toLowerCase()}/${name}` : name, skill);
  }
  return places;
}

function segmentsOf(uri: string): string[] {
  try {
    return uri.startsWith(scheme) ? uri.slice(scheme.length).split('/').map(decodeURIComponent) : [];
  } catch {
    return [];
  }
}

function contentsOf(uri: string, path: string, bytes: Uint8Array): ReadResourceResult {
  const mimeType = mimeTypeOf(path);
  try {
    // The mark stays, since the digest covers it.
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return { contents: [{ uri, mimeType, text }] };
  } catch {
    return { contents: [{ uri, mimeType, blob: toBase64(bytes) }] };
  }
}

const readFile = ({ folder }: OpenedSkill, path: string): Promise<Uint8Array> =>
  folder.files.read(joinPath(folder.path, path));

async function publish(opened: OpenedSkill, place: string, report: (found: Diagnostic) => void): Promise<Published> {
  const { files: paths, diagnostics } = await publishableFiles(opened);
  for (const diagnostic of diagnostics) report(diagnostic);
  const files = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await readFile(opened, path)])));
  const { digest } = opened;
  try {
    return { digest, paths, manifest: await skillEntry(place, { ...files, 'SKILL.md': opened.text }) };
  } catch {
    const normalized = normalizedText(opened.skill, portableName(opened.name));
    return { digest, paths, normalized, manifest: await skillEntry(place, { ...files, 'SKILL.md': normalized }) };
  }
}

const filesOf = ({ resources }: Manifest): Exclude<Manifest['resources'], string> =>
  resources === 'dynamic' ? [] : resources;

export function createPublisher(catalog: Catalog, { pageSize, onDiagnostic }: PublisherOptions = {}): Publisher {
  const published = new WeakMap<SkillEntry, Published & { place: string }>();
  const reported = new Set<string>();
  let placed: { skills: readonly SkillEntry[]; places: Map<string, SkillEntry> } | undefined;

  function warn({ path }: SkillEntry, code: string, message: string, remedy: string): void {
    if (!reported.has(message)) onDiagnostic?.({ code, severity: 'warning', message, remedy, path });
    reported.add(message);
  }

  function leaveOut(skill: SkillEntry, reason: string): void {
    const message = `The skills extension cannot carry ${JSON.stringify(skill.name)}, so only the tools serve it: ${reason}`;
    warn(skill, 'SKILL_NOT_PUBLISHED', message, 'Run "skillhelm validate --strict" on it, and fix what that finds.');
  }

  function places(): Map<string, SkillEntry> {
    const skills = catalog.list();
    if (placed?.skills !== skills) {
      // Listing another server's skill would fetch its files, and pass it on without its approval or its origin.
      const own = skills.filter(({ origin }) => !needsApproval(origin));
      placed = { skills, places: placeSkills(own) };
      for (const skill of own) if (!portableName(skill.name)) leaveOut(skill, 'its name has no a-z or 0-9.');
    }
    return placed.places;
  }

  function checkSize(skill: SkillEntry, manifest: Manifest): void {
    const files = filesOf(manifest);
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (files.length <= SKILL_LIMITS.files && bytes <= SKILL_LIMITS.bytes) return;
    const message = `${JSON.stringify(skill.name)} has ${files.length} files and ${bytes} bytes, which a host may decline.`;
    warn(skill, 'SKILL_OVER_HOST_LIMIT', message, 'Keep it within 512 files and 16 MiB, or let hosts use the tools.');
  }

  async function open(place: string): Promise<(Published & { opened: OpenedSkill }) | undefined> {
    const skill = places().get(place);
    if (!skill) return undefined;
    try {
      const opened = await catalog.open(skill.name);
      const known = published.get(skill);
      const report = ({ code, message, remedy }: Diagnostic): void => warn(skill, code, message, remedy);
      const current =
        known?.digest === opened.digest && known.place === place ? known : await publish(opened, place, report);
      published.set(skill, { ...current, place });
      checkSize(skill, current.manifest);
      return { ...current, opened };
    } catch (error) {
      leaveOut(skill, toErrorInfo(error).message);
      return undefined;
    }
  }

  async function locate(
    uri: string,
  ): Promise<{ skill: Awaited<ReturnType<typeof open>>; depth: number; inner: string[] }> {
    const segments = segmentsOf(uri);
    const depth = segments[0]?.startsWith('_') ? 2 : 1;
    return { skill: await open(segments.slice(0, depth).join('/')), depth, inner: segments.slice(depth) };
  }

  return {
    async list(cursor) {
      const all = Array.from(places().keys(), (name) => ({ name })).sort((a, b) => compareText(a.name, b.name));
      const { items, ...more } = pageOf(all, cursor, pageSize);
      const skills: Manifest[] = [];
      // One at a time, since each is held in memory while it is hashed.
      for (const { name } of items) {
        const skill = await open(name);
        if (skill) skills.push(skill.manifest);
      }
      return { skills, ...more };
    },
    async get(uri) {
      const { skill, inner } = await locate(uri);
      if (!skill || inner.join('/') !== 'SKILL.md') throw invalidParams(`No skill is served at ${uri}`);
      return { skill: skill.manifest };
    },
    async read(uri) {
      const { skill, inner } = await locate(uri);
      const path = inner.join('/');
      if (skill && path === 'SKILL.md') return contentsOf(uri, path, toBytes(skill.normalized ?? skill.opened.text));
      if (!skill?.paths.includes(path)) throw new ResourceNotFoundError(uri);
      return contentsOf(uri, path, await readFile(skill.opened, path));
    },
    async readDirectory(uri, cursor) {
      const { skill, depth, inner } = await locate(uri);
      const level = depth + inner.length;
      const children = new Map<string, Resource>();
      for (const file of skill ? filesOf(skill.manifest) : []) {
        const segments = segmentsOf(file.uri);
        const name = segments[level];
        if (name === undefined || inner.some((part, index) => segments[depth + index] !== part)) continue;
        const own =
          scheme +
          file.uri
            .slice(scheme.length)
            .split('/', level + 1)
            .join('/');
        const kind =
          own === file.uri ? { mimeType: mimeTypeOf(name), size: file.size } : { mimeType: 'inode/directory' };
        children.set(name, { uri: own, name, ...kind });
      }
      if (children.size === 0) throw invalidParams(`${uri} is not a folder of a skill`);
      const sorted = [...children.values()].sort((a, b) => compareText(a.name, b.name));
      const { items: resources, ...more } = pageOf(sorted, cursor, pageSize);
      return { resources, ...more };
    },
    resources: () =>
      Array.from(places(), ([place, { name, description }]) => ({
        uri: `${scheme}${place}/SKILL.md`,
        name: portableName(name),
        description: clipCharacters(description, 1024),
        mimeType: 'text/markdown',
      })),
  };
}
