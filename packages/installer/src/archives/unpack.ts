import {
  baseName,
  cleanRelativePath,
  isSkillhelmError,
  joinPath,
  SkillhelmError,
  type Folder,
  type Limits,
} from '@skillhelm/core';
import { decodeText } from '../documents.ts';
import { artifactExtension, folderNameFor } from '../names.ts';
import type { Content, Spool } from '../spool.ts';
import { unpackingBudget } from './budget.ts';
import { readTarGz } from './tar.ts';
import { fileEntry, treeFolder, type TreeEntry } from './tree.ts';
import { readZip } from './zip.ts';

type Unpacking = { limits: Limits; spool: Spool };

const systemClutter = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$)/;
const maxPathLength = 1024;

/** Detects an archive's format from its content, since names and content types are often wrong. */
export async function formatOf(content: Content): Promise<'zip' | 'tar.gz' | 'skill-md' | undefined> {
  const bytes = await content.read({ length: 256 });
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return 'zip';
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return 'tar.gz';
  return decodeText(bytes).trimStart().startsWith('---') ? 'skill-md' : undefined;
}

async function readEntries(archive: Content, context: Unpacking): Promise<TreeEntry[]> {
  const format = await formatOf(archive);
  if (format === 'zip') return readZip(archive, unpackingBudget(context), context.limits);
  if (format === 'tar.gz') return readTarGz(archive, unpackingBudget(context), context.limits);
  if (format === 'skill-md') return [fileEntry('SKILL.md', archive)];
  throw new Error(archive.size === 0 ? 'it is empty' : 'it is not a zip, a .tar.gz or a SKILL.md with frontmatter');
}

function cleanEntry(entry: TreeEntry): TreeEntry {
  if (entry.path.includes('\uFFFD')) throw new Error(`the name ${entry.path} is not in UTF-8`);
  if (entry.path.length > maxPathLength) throw new Error(`a name in it has over ${maxPathLength} characters`);
  return { ...entry, path: cleanRelativePath(entry.path) };
}

/** The one folder that holds everything, if there is such a folder. */
function wrapperOf(entries: readonly TreeEntry[]): string | undefined {
  const first = entries[0]?.path.split('/')[0];
  return entries.every(({ path }) => path.startsWith(`${first}/`)) ? first : undefined;
}

/** Opens an archive, or a lone `SKILL.md`, in the spool. `label` is its path or address. */
export async function unpack(archive: Content, label: string, context: Unpacking): Promise<Folder> {
  let entries: TreeEntry[];
  try {
    entries = (await readEntries(archive, context)).map(cleanEntry).filter(({ path }) => !systemClutter.test(path));
  } catch (cause) {
    if (isSkillhelmError(cause)) throw cause;
    const reason = (cause as Error).message || 'it is damaged or cut short';
    throw new SkillhelmError('ARCHIVE_INVALID', `${label} cannot be unpacked: ${reason.replace(/\.$/, '')}.`, {
      remedy: 'Fetch it again, or have it made again as a .zip or .tar.gz without a password.',
      cause,
    });
  }

  const wrapper = wrapperOf(entries);
  const stem = label.replace(/\/SKILL\.md$/i, '').replace(artifactExtension, '');
  const folder = treeFolder(
    folderNameFor(wrapper ?? baseName(stem)),
    wrapper ? entries.map((entry) => ({ ...entry, path: entry.path.slice(wrapper.length + 1) })) : entries,
  );

  for (const { path } of entries.filter((entry) => entry.kind === 'link')) {
    await folder.files.realPath?.(joinPath(folder.path, path.slice(wrapper?.length))).catch((error: unknown) => {
      if (isSkillhelmError(error, 'PATH_OUTSIDE')) throw error;
    });
  }
  return folder;
}
