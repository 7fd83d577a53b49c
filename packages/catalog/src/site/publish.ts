import { joinPath, sha256, type Diagnostic } from '@skillhelm/core';
import { isSkillFileName, summarize } from '../entries.ts';
import type { Catalog } from '../types.ts';
import { contentFileName, indexFileName, type IndexedFile, type SkillIndex } from './format.ts';
import { publishableFiles } from './publishable.ts';

type Report = (diagnostic: Diagnostic) => void;

const warn: Report = ({ message, remedy }) => console.warn(`${message} ${remedy}`);

/** A catalog's index, and the content of its files by digest. */
export async function indexCatalog(
  catalog: Catalog,
  report: Report,
): Promise<{ index: SkillIndex; contents: Map<string, Uint8Array> }> {
  const index: SkillIndex = { version: 1, skills: [] };
  const contents = new Map<string, Uint8Array>();
  for (const entry of catalog.list()) {
    const opened = await catalog.open(entry.name);
    const { skill, folder, files: others } = opened;
    const published = await publishableFiles(opened);
    for (const diagnostic of published.diagnostics) report(diagnostic);
    const own = (await folder.files.list(folder.path)).find(
      ({ name }) => isSkillFileName(name) && !others.includes(name),
    );
    const files: IndexedFile[] = [];
    for (const path of [own?.name ?? 'SKILL.md', ...published.files]) {
      const bytes = await folder.files.read(joinPath(folder.path, path));
      const executable = (await folder.files.stat(joinPath(folder.path, path)))?.executable;
      const digest = await sha256(bytes);
      contents.set(digest, bytes);
      files.push({ path, size: bytes.length, digest, ...(executable && { executable }) });
    }
    index.skills.push({ ...summarize(skill), files });
  }
  return { index, contents };
}

/**
 * The files of a static site that `siteSource` reads, by name. Put them in one folder of any web host.
 * What git ignores or looks like a credential is left out, and `onDiagnostic` is told: by default, the console.
 */
export async function siteFiles(
  catalog: Catalog,
  { onDiagnostic = warn }: { onDiagnostic?: (diagnostic: Diagnostic) => void } = {},
): Promise<Map<string, string | Uint8Array>> {
  const { index, contents } = await indexCatalog(catalog, onDiagnostic);
  const files = new Map<string, string | Uint8Array>([[indexFileName, JSON.stringify(index)]]);
  for (const [digest, bytes] of contents) files.set(contentFileName(digest), bytes);
  return files;
}
