import {
  cleanRelativePath,
  isRecord,
  isSkillhelmError,
  SkillhelmError,
  type Diagnostic,
  type Folder,
} from '@skillhelm/core';
import { unpackingBudget } from '../archives/budget.ts';
import { fileEntry, treeFolder, type TreeEntry } from '../archives/tree.ts';
import { unpack } from '../archives/unpack.ts';
import { digestMismatch, isDigest } from '../contents.ts';
import { decodeText, parseObject } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import type { Content } from '../spool.ts';
import type { Context, Offer, Offers } from './context.ts';
import { withoutSecrets } from './credentials.ts';
import { download, type Download } from './download.ts';
import { readContents } from './skill-files.ts';

export const indexSchema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
export const indexPath = '.well-known/agent-skills/index.json';
const firstDraftIndexPath = '.well-known/skills/index.json';

export function indexInvalid(url: string, reason: string): SkillhelmError {
  return new SkillhelmError('SITE_INVALID', `The index ${url} ${reason}.`, {
    remedy: 'Its publisher can write a valid one with: skillhelm index',
  });
}

export const looksLikeJson = async (content: Content): Promise<boolean> =>
  /^\s*\{/.test(decodeText(await content.read({ length: 256 })));

/** Looks for an index below an address. Many servers answer any path with a page, which is passed over. A damaged index is not. */
export async function findIndex(address: string, context: Context): Promise<Download | undefined> {
  const base = new URL(address);
  base.pathname = base.pathname.replace(/(\/\.well-known\/(agent-)?skills)?\/*$/, '/');
  for (const path of [indexPath, firstDraftIndexPath]) {
    try {
      const found = await download(new URL(path, base).href, context);
      // Other servers answer any path with the download itself.
      const text = decodeText(await found.content.read({ length: 1024 * 1024 }));
      if (!/^\s*</.test(text) && /"skills"\s*:/.test(text)) return found;
    } catch (error) {
      if (!isSkillhelmError(error, 'DOWNLOAD_FAILED')) throw error;
    }
  }
  return undefined;
}

type Fetcher = () => Promise<Folder>;

/** How to fetch an entry, or why it is skipped. */
function artifactOf(entry: Record<string, unknown>, name: string, base: string, context: Context): Fetcher | string {
  const { type, url, digest } = entry;
  if (type !== 'skill-md' && type !== 'archive') return `its type ${JSON.stringify(type)} is unknown`;
  if (!isDigest(digest)) return 'it has no sha256 digest';
  const address = typeof url === 'string' ? URL.parse(url, base) : null;
  if (!address || !/^https?:$/.test(address.protocol)) return 'its url is not a web address';

  return async () => {
    const { content } = await download(address.href, context);
    const label = withoutSecrets(address.href);
    if (content.digest !== digest) {
      throw digestMismatch(`${label} does not have the digest that the index gives.`, 'Tell its publisher.');
    }
    if (type === 'archive') return unpack(content, label, context);
    return treeFolder(folderNameFor(name), [fileEntry('SKILL.md', content)]);
  };
}

/** The first draft of the format lists each file, and has no digests. */
function filesOf({ files }: Record<string, unknown>, name: string, base: string, context: Context): Fetcher | string {
  if (!Array.isArray(files) || !files.every((file) => typeof file === 'string')) return 'it has no list of files';
  return async () => {
    const budget = unpackingBudget(context);
    const entries: TreeEntry[] = [];
    for (const path of files.map(cleanRelativePath)) {
      const relative = [folderNameFor(name), ...path.toWellFormed().split('/')].map(encodeURIComponent).join('/');
      const { content } = await download(new URL(relative, base).href, { ...context, spool: () => budget(path) });
      entries.push(fileEntry(path, content));
    }
    return treeFolder(folderNameFor(name), entries);
  };
}

/** Offers what an index lists. Only the skills that are then read are downloaded. */
export async function siteOffers({ content, url }: Download, context: Context): Promise<Offers> {
  const { $schema, skills } = parseObject(await content.read(), (reason) => indexInvalid(url, reason));
  if ($schema !== undefined && $schema !== indexSchema) {
    throw indexInvalid(url, `has the unknown $schema ${JSON.stringify($schema)}`);
  }
  if (!Array.isArray(skills)) throw indexInvalid(url, 'has no list of "skills"');

  const offers: Offer[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const entry of skills.map((skill) => (isRecord(skill) ? skill : {}))) {
    const name = typeof entry.name === 'string' ? entry.name : '';
    const fetchSkill = name ? ($schema ? artifactOf : filesOf)(entry, name, url, context) : 'it has no name';
    if (typeof fetchSkill === 'string') {
      const message = `${name || 'An entry'} is skipped: ${fetchSkill}.`;
      diagnostics.push({
        code: 'INDEX_ENTRY_SKIPPED',
        severity: 'warning',
        message,
        remedy: 'Tell its publisher.',
        path: url,
      });
      continue;
    }
    const description = typeof entry.description === 'string' ? entry.description : '';
    offers.push({ name, description, path: name, read: async () => readContents(await fetchSkill(), context) });
  }
  return { offers, diagnostics };
}
