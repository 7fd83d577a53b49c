import { isSkillhelmError, SkillhelmError, type Diagnostic, type Folder } from '@skillhelm/core';
import { cleanRelativePath, isRecord, sha256 } from '@skillhelm/core/internal';
import { unpackingBudget } from '../archives/budget.ts';
import { fileEntry, treeFolder, type TreeEntry } from '../archives/tree.ts';
import { unpack } from '../archives/unpack.ts';
import { digestMismatch, isDigest, readContents } from '../contents.ts';
import { decodeText, parseObject } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import type { Context, Offer, Offers } from './context.ts';
import { download, type Download } from './download.ts';

export const indexSchema = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';
export const indexPath = '.well-known/agent-skills/index.json';
const firstDraftIndexPath = '.well-known/skills/index.json';

export function indexInvalid(url: string, reason: string): SkillhelmError {
  return new SkillhelmError('SITE_INVALID', `The index ${url} ${reason}.`, {
    remedy: 'Its publisher can write a valid one with: skillhelm index',
  });
}

export const looksLikeJson = (bytes: Uint8Array): boolean => /^\s*\{/.test(decodeText(bytes.subarray(0, 256)));

/** Looks for an index below an address. Many servers answer any path with a page, which is passed over. A damaged index is not. */
export async function findIndex(address: string, context: Context): Promise<Download | undefined> {
  const base = new URL(address);
  base.pathname = base.pathname.replace(/(\/\.well-known\/(agent-)?skills)?\/*$/, '/');
  for (const path of [indexPath, firstDraftIndexPath]) {
    try {
      const found = await download(new URL(path, base).href, context);
      const text = decodeText(found.bytes);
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
    const { bytes } = await download(address.href, context);
    if ((await sha256(bytes)) !== digest) {
      throw digestMismatch(`${address.href} does not have the digest that the index gives.`, 'Tell its publisher.');
    }
    if (type === 'archive') return unpack(bytes, address.href, context.limits);
    return treeFolder(folderNameFor(name), [fileEntry('SKILL.md', bytes)]);
  };
}

/** The first draft of the format lists each file, and has no digests. */
function filesOf({ files }: Record<string, unknown>, name: string, base: string, context: Context): Fetcher | string {
  if (!Array.isArray(files) || !files.every((file) => typeof file === 'string')) return 'it has no list of files';
  return async () => {
    const budget = unpackingBudget(context.limits);
    const entries: TreeEntry[] = [];
    for (const path of files.map(cleanRelativePath)) {
      const relative = [folderNameFor(name), ...path.toWellFormed().split('/')].map(encodeURIComponent).join('/');
      const { bytes } = await download(new URL(relative, base).href, context);
      budget(path).push(bytes);
      entries.push(fileEntry(path, bytes));
    }
    return treeFolder(folderNameFor(name), entries);
  };
}

/** Offers what an index lists. Only the skills that are then read are downloaded. */
export function siteOffers({ bytes, url }: Download, context: Context): Offers {
  const { $schema, skills } = parseObject(bytes, (reason) => indexInvalid(url, reason));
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
    offers.push({ name, description, path: name, read: async () => readContents(await fetchSkill(), context.limits) });
  }
  return { offers, diagnostics };
}
