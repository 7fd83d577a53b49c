import { lazyFolder, summarize } from '@skillhelm/catalog';
import {
  canonicalJson,
  compareText,
  fromBase64,
  isRecord,
  isSkillhelmError,
  joinPath,
  SkillhelmError,
  toBytes,
  toErrorInfo,
  toToolName,
  type Diagnostic,
  type Limits,
  type OpenedSkill,
  type SkillEntry,
  type SkillOrigin,
  type SkillSource,
} from '@skillhelm/core';
import { extractFrontmatter, parseSkill } from '@skillhelm/skill-parser';
import { parse as parseYaml } from 'yaml';
import type { Endpoint } from './endpoint.ts';
import { readManifest, type Manifest, type RemoteFile } from './manifest.ts';

const skillsKept = 32;

function mismatch(uri: string, problem: string): SkillhelmError {
  return new SkillhelmError('CONTENT_MISMATCH', `${uri} is refused: ${problem} is not what the server listed.`, {
    remedy: 'The skill may just have changed: try again. Otherwise do not use this server.',
  });
}

async function fetchFile(endpoint: Endpoint, { uri, size }: RemoteFile): Promise<Uint8Array> {
  const { contents } = await (await endpoint.connect()).request('resources/read', { uri });
  const [content] = Array.isArray(contents) ? contents.filter(isRecord) : [];
  const bytes =
    typeof content?.blob === 'string'
      ? fromBase64(content.blob)
      : toBytes(typeof content?.text === 'string' ? content.text : '');
  if (bytes.length !== size) throw mismatch(uri, 'its size');
  return bytes;
}

/** What was shown before the approval must be what the file says, as plain YAML reads it. */
function checkFrontmatter(text: string, { uri, frontmatter }: Manifest): void {
  const written = extractFrontmatter(text).frontmatter;
  const isSame =
    written && canonicalJson(parseYaml(written.yaml, { logLevel: 'silent' })) === canonicalJson(frontmatter);
  if (!isSame) throw mismatch(uri, 'its frontmatter');
}

/** A name starts with the endpoint's, so that no server's skill can stand in for another's or for a local one. */
function nameSkills(endpoint: string, manifests: readonly Manifest[]): Map<string, Manifest> {
  const counts = new Map<string, number>();
  for (const { head } of manifests) counts.set(head.name, (counts.get(head.name) ?? 0) + 1);
  const nameOf = ({ head, uri }: Manifest): string =>
    counts.get(head.name) === 1 ? head.name : uri.replace(/^skill:\/\//, '').replace(/\/SKILL\.md$/, '');
  return new Map(manifests.map((manifest) => [`${endpoint}:${nameOf(manifest)}`, manifest]));
}

/** The skills that a server declares. Only entries are listed; each file is fetched on first use, checked, and kept in memory. */
export function remoteSkills(endpoint: Endpoint, limits: Limits): SkillSource {
  const origin: SkillOrigin = { kind: 'mcp', label: endpoint.name };
  const opened = new Map<string, OpenedSkill>();
  const watchers = new Set<() => void>();
  let manifests = new Map<string, Manifest>();
  let diagnostics: Diagnostic[] = [];
  let freshUntil = 0;
  let changes = 0;

  function changed(): void {
    freshUntil = 0;
    changes++;
    for (const watcher of watchers) watcher();
  }
  endpoint.watchSkills(changed);

  async function list(): Promise<void> {
    const link = endpoint.current();
    if (endpoint.status().state === 'closed' || link?.hasSkills === false) [manifests, diagnostics] = [new Map(), []];
    if (!link?.hasSkills || Date.now() < freshUntil) return;
    const changesBefore = changes;
    const { items, ttlMs } = await link.pages('skills/list', 'skills');
    const read = await Promise.allSettled(items.map((item) => readManifest(item, limits)));
    manifests = nameSkills(
      endpoint.name,
      read.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    );
    diagnostics = read.flatMap((result, index): Diagnostic | [] => {
      if (result.status === 'fulfilled') return [];
      const { code, message, remedy = "Tell the server's author." } = toErrorInfo(result.reason, 'SKILL_INVALID');
      const item = items[index];
      const path = isRecord(item) && typeof item.uri === 'string' ? item.uri : undefined;
      return {
        code,
        severity: 'error',
        message: `A skill of the MCP server ${endpoint.name} is left out. ${message}`,
        remedy,
        path,
      };
    });
    // A change announced meanwhile may not be in this list.
    if (changes === changesBefore) freshUntil = Date.now() + ttlMs;
  }

  async function load(name: string, manifest: Manifest): Promise<OpenedSkill> {
    const folder = lazyFolder(`/skills/${toToolName(name)}`, manifest.files, (file) =>
      fetchFile(endpoint, file as RemoteFile),
    );
    const text = new TextDecoder().decode(await folder.files.read(joinPath(folder.path, 'SKILL.md')));
    checkFrontmatter(text, manifest);
    const { skill } = parseSkill(text, { limits });
    if (!skill) throw mismatch(manifest.uri, 'its text');
    const files = manifest.files.map(({ path }) => path).filter((path) => path !== 'SKILL.md');
    // Its dependencies are its own server's skills, never ours of the same name.
    const dependencies = skill.dependencies.map((dependency) => `${endpoint.name}:${dependency}`);
    return {
      name,
      origin,
      digest: manifest.digest,
      skill: { ...skill, dependencies },
      text,
      folder,
      files: files.sort(compareText),
    };
  }

  return {
    async scan() {
      await list();
      const skills = Array.from(manifests, ([name, { uri, digest, head }]): SkillEntry => {
        const { description, disableModelInvocation, userInvocable } = summarize(head);
        const dependencies = head.dependencies.map((dependency) => `${endpoint.name}:${dependency}`);
        return {
          name,
          description,
          disableModelInvocation,
          userInvocable,
          dependencies,
          path: uri,
          origin,
          revision: digest,
          digest,
        };
      });
      return { skills, diagnostics };
    },
    async open({ name }) {
      const manifest = manifests.get(name);
      if (!manifest) {
        throw new SkillhelmError(
          'SKILL_NOT_FOUND',
          `The MCP server ${endpoint.name} no longer has the skill ${name}.`,
          {
            remedy: 'Refresh the catalog, or use another skill.',
          },
        );
      }
      const known = opened.get(name);
      try {
        const skill = known?.digest === manifest.digest ? known : await load(name, manifest);
        opened.delete(name);
        opened.set(name, skill);
        if (opened.size > skillsKept) opened.delete(opened.keys().next().value as string);
        return skill;
      } catch (error) {
        if (isSkillhelmError(error, 'CONTENT_MISMATCH')) changed();
        throw error;
      }
    },
    watch(onChange) {
      watchers.add(onChange);
      return () => void watchers.delete(onChange);
    },
  };
}
