import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Catalog } from '@skillhelm/catalog';
import {
  baseName,
  parentPath,
  SkillhelmError,
  type Diagnostic,
  type Folder,
  type Limits,
  type SkillEntry,
} from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { installationFinder } from '@skillhelm/installer/origin';
import { fixFolder, validateFolder } from '@skillhelm/validator';
import type { FileReport, SkillsApi } from './contract.ts';
import { matches, pageOf } from './paging.ts';

const findingsShown = 12;
const reportsShown = 8;
const previewBytes = 128 * 1024;
const gravity: FileReport['outcome'][] = ['skipped', 'shadowed', 'pinned', 'loaded', 'noted'];

type Subject = Pick<FileReport, 'path' | 'outcome'> & { entry?: SkillEntry; diagnostics: readonly Diagnostic[] };

function outcomeOf(diagnostics: readonly Diagnostic[], entry: SkillEntry | undefined): FileReport['outcome'] {
  if (entry) return 'loaded';
  if (diagnostics.some(({ code }) => code === 'SKILL_PINNED')) return 'pinned';
  if (diagnostics.some(({ code }) => code === 'SKILL_SHADOWED')) return 'shadowed';
  return diagnostics.some(({ severity }) => severity === 'error') ? 'skipped' : 'noted';
}

/** The files and folders that had diagnostics while loading, the most severe first. */
export function loadProblems(catalog: Catalog): Subject[] {
  const entries = new Map(catalog.list().map((entry) => [entry.path, entry]));
  const byPath = Map.groupBy(catalog.diagnostics(), ({ path = '' }) => path);
  return Array.from(byPath, ([path, diagnostics]) => {
    const entry = entries.get(path);
    return { path, diagnostics, entry, outcome: outcomeOf(diagnostics, entry) };
  }).sort((a, b) => gravity.indexOf(a.outcome) - gravity.indexOf(b.outcome));
}

/** The skills that failed to load, each named after its folder. */
export function skippedSkills(catalog: Catalog): (Subject & { name: string })[] {
  return loadProblems(catalog).flatMap((subject) =>
    subject.outcome === 'skipped' && /^skill\.md$/i.test(baseName(subject.path))
      ? { ...subject, name: baseName(parentPath(subject.path)) }
      : [],
  );
}

function folderOnDisk(path: string): Folder | undefined {
  const isThere = isAbsolute(path) && /^skill\.md$/i.test(baseName(path)) && existsSync(path);
  return isThere ? { files: nodeFiles(), path: parentPath(path) } : undefined;
}

/** An edit would break an installed skill's digest, and would not bring a shadowed one back. */
async function editableFolder({ path, outcome, entry }: Subject): Promise<Folder | undefined> {
  const folder = folderOnDisk(path);
  if (!folder || outcome !== 'skipped') return entry?.origin.kind === 'local' ? folder : undefined;
  // A skill that was skipped has no entry to tell its origin.
  const installationOf = installationFinder(folder.files);
  const installation = (await installationOf(folder.path)) ?? (await installationOf(realpathSync(folder.path)));
  return installation ? undefined : folder;
}

/** `catalog` has the quarantined skills too, since they are what a reviewer wants to read. */
export function skillsApi(catalog: Catalog, limits: Limits): SkillsApi {
  async function reportOn(subject: Subject, folder: Folder | undefined): Promise<FileReport> {
    const { path, outcome, entry, diagnostics } = subject;
    const options = { limits, otherSkills: catalog.list(), ...(!folderOnDisk(path) && { folder: entry?.name }) };
    const found = folder && outcome !== 'shadowed' ? (await validateFolder(folder, options)).diagnostics : [];
    const findings = [...diagnostics.filter(({ code }) => !found.some((finding) => finding.code === code)), ...found];
    return {
      path,
      outcome,
      name: entry?.name,
      findings: findings.slice(0, findingsShown),
      omitted: Math.max(findings.length - findingsShown, 0),
      fixable: (await editableFolder(subject)) ? found.filter(({ fix }) => fix).length : 0,
    };
  }

  function subjectAt(path: string): Subject {
    const entry = catalog.list().find((skill) => skill.path === path);
    const diagnostics = catalog.diagnostics().filter((diagnostic) => diagnostic.path === path);
    return { path, entry, diagnostics, outcome: outcomeOf(diagnostics, entry) };
  }

  return {
    async problems({ start, text }) {
      await catalog.refresh();
      const wanted = loadProblems(catalog).filter(({ path, outcome, diagnostics }) =>
        matches(text, path, outcome, ...diagnostics.flatMap(({ code, message }) => [code, message])),
      );
      const page = pageOf(wanted, start, reportsShown);
      const items = await Promise.all(page.items.map((subject) => reportOn(subject, folderOnDisk(subject.path))));
      return { ...page, items };
    },
    async skill({ name }) {
      const { skill, digest, files, folder, name: found } = await catalog.open(name);
      const entry = catalog.list().find((other) => other.name === found) as SkillEntry;
      const fields = Object.entries(skill.frontmatter)
        .filter(([key]) => key !== 'name' && key !== 'description')
        .map(([key, value]): [string, string] => [key, typeof value === 'string' ? value : JSON.stringify(value)]);
      const { description, body } = skill;
      return {
        ...entry,
        description,
        body,
        digest,
        files,
        fields,
        report: await reportOn(subjectAt(entry.path), folder),
      };
    },
    skipped: ({ name }) =>
      Promise.all(
        skippedSkills(catalog)
          .filter((subject) => subject.name === name)
          .map((subject) => reportOn(subject, folderOnDisk(subject.path))),
      ),
    skillFile: ({ name, path }) => catalog.readFile(name, path, { length: previewBytes }),
    async fix({ path }) {
      const folder = await editableFolder(subjectAt(path));
      if (!folder) {
        throw new SkillhelmError('ACCESS_DENIED', `${path} is not one of the project's own skills.`, {
          remedy: 'Fix an installed skill at its source, and update it.',
        });
      }
      const { fixed, diagnostics } = await fixFolder(folder, { limits });
      const [failure] = diagnostics;
      if (failure) throw new SkillhelmError(failure.code, failure.message, { remedy: failure.remedy });
      await catalog.refresh();
      return { fixed: fixed.length };
    },
  };
}
