import {
  baseName,
  isRecord,
  joinPath,
  parentPath,
  sha256,
  type Diagnostic,
  type Folder,
  type Limits,
} from '@skillhelm/core';
import { writeZip } from '../archives/write-zip.ts';
import { formatJson, parseObject, readIfThere } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import { indexInvalid, indexPath, indexSchema } from '../sources/site.ts';
import { openWithDependencies, readForPublishing, type SkillOpener } from './pack.ts';

/** @experimental */
export interface SiteEntry {
  name: string;
  type: 'skill-md' | 'archive';
  description: string;
  url: string;
  digest: string;
}

/** @experimental */
export interface Site {
  /** Of `index.json`. */
  path: string;
  skills: SiteEntry[];
  diagnostics: Diagnostic[];
}

// The digest in the name lets caches keep an artifact, and lets the old index stay whole until the new one is in place.
const artifactName = /^[^/\\]+-[\da-f]{12}\.(zip|md)$/;

function checkEntry({ name, description }: SiteEntry): Diagnostic[] {
  if (/^[a-z\d]+(-[a-z\d]+)*$/.test(name) && name.length <= 64 && description.length <= 1024) return [];
  return [
    {
      code: 'INDEX_ENTRY_NOT_PORTABLE',
      severity: 'warning',
      message: `Other clients will skip ${name}.`,
      remedy: 'Give it a name of up to 64 of a-z, 0-9 and hyphens, and a description of up to 1,024 characters.',
    },
  ];
}

async function listedArtifacts({ files, path }: Folder): Promise<string[]> {
  const bytes = await readIfThere(files, path);
  const skills = bytes && parseObject(bytes, (reason) => indexInvalid(path, reason)).skills;
  const urls = Array.isArray(skills) ? skills.filter(isRecord).map(({ url }) => decodeURIComponent(String(url))) : [];
  return urls.filter((url) => artifactName.test(url));
}

/**
 * Writes `.well-known/agent-skills` below `out`, for any static host, and removes the artifacts that it replaces.
 * @experimental
 */
export async function writeSite(
  catalog: SkillOpener,
  names: readonly string[],
  { out, limits }: { out: Folder; limits?: Partial<Limits> },
): Promise<Site> {
  const { files } = out;
  const path = joinPath(out.path, indexPath);
  const beside = (name: string): string => joinPath(path, '..', name);
  const earlier = await listedArtifacts({ files, path });
  // Where a repository is itself a skill, its site lies within it.
  const folder = parentPath(path);
  const savedAt = (await files.stat(folder)) && ((await files.realPath?.(folder)) ?? folder);

  const artifacts = new Map<string, Uint8Array>();
  const skills: SiteEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const opened of await openWithDependencies(catalog, names)) {
    const { name, skill } = opened;
    const { files: contents, diagnostics: found } = await readForPublishing(opened, { limits, savedAt });
    diagnostics.push(...found);
    const lone =
      contents.length === 1 && contents[0]?.path === 'SKILL.md' ? await contents[0].content.read() : undefined;
    const bytes = lone ?? (await writeZip(contents));
    const digest = await sha256(bytes);
    const file = `${folderNameFor(name)}-${digest.slice(7, 19)}.${lone ? 'md' : 'zip'}`;
    artifacts.set(file, bytes);
    const type = lone ? 'skill-md' : 'archive';
    skills.push({ name, type, description: skill.description, url: encodeURIComponent(file), digest });
  }

  for (const [file, bytes] of artifacts) await files.write(beside(file), bytes);
  const draft = beside(`${baseName(path)}.tmp`);
  await files.write(draft, formatJson({ $schema: indexSchema, skills }));
  await files.rename(draft, path);
  for (const file of earlier) if (!artifacts.has(file)) await files.remove(beside(file));
  return { path, skills, diagnostics: [...diagnostics, ...skills.flatMap(checkEntry)] };
}
