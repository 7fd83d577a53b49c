// Loaded when a tenant first installs or uninstalls.
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { folderSource } from '@skillhelm/catalog';
import { SkillhelmError, type Diagnostic, type Limits, type SkillEntry } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { Governor } from '@skillhelm/governance';
import { scanCheck } from '@skillhelm/governance/scan';
import type { AddOptions, InstalledSkill, InstallResult, SourceInput, StagedSkill } from '@skillhelm/installer';
import { createNodeInstaller } from '@skillhelm/installer/node';
import type { JournalStore } from '@skillhelm/state-journal';
import type { FacadeInstaller, InstallSettings } from '../facade.ts';
import type { Project } from './project.ts';
import { removeFolder, tenantFolder } from './run-folders.ts';
import { entryOf, skillCollection, skillFolderOf, skillRecord } from './tenant-skills.ts';

const actor = 'host';

function innerSkill({ name }: SkillEntry): Diagnostic {
  const message = `The skill ${name} lies inside another, and is kept only as that one's files.`;
  return { code: 'SKILL_INSIDE_ANOTHER', severity: 'warning', message, remedy: 'Install its folder by itself.' };
}

/** Unpacks and checks a source in a folder that lasts only until the journal has the skills. */
export function openTenantInstaller(
  settings: InstallSettings & { limits: Limits },
  { project, governor, store }: { project: Project; governor: Governor; store: JournalStore },
): FacadeInstaller {
  async function statusOf({ name, digest }: InstalledSkill): Promise<InstalledSkill['status']> {
    const earlier = await store.getRecord(skillCollection, name);
    if (!earlier) return 'added';
    return entryOf(earlier).revision === digest ? 'unchanged' : 'updated';
  }

  async function addThrough(dir: string, source: SourceInput, options: AddOptions): Promise<InstallResult> {
    const checks = [...(settings.checks ?? []), scanCheck];
    let staged: readonly StagedSkill[] = [];
    const { installed, diagnostics } = await createNodeInstaller({ ...settings, checks, dir, cwd: project.folder }).add(
      source,
      {
        ...options,
        async confirm(skills, found) {
          if (options.confirm && !(await options.confirm(skills, found))) return false;
          await governor.sync();
          await governor.checkInstall((staged = skills), actor);
          return true;
        },
      },
    );
    const listed = await Promise.all(
      installed.map(async (skill) => ({ ...skill, path: skillFolderOf(skill.name), status: await statusOf(skill) })),
    );
    const { skills: entries } = await folderSource({
      files: nodeFiles(),
      roots: [dir],
      limits: settings.limits,
    }).scan();
    const records = staged.map(({ name, digest, origin }) => {
      const entry = entries.find((scanned) => scanned.name === name);
      if (entry) return skillRecord({ ...entry, origin }, digest);
      throw new SkillhelmError('INSTALL_REFUSED', `${name} does not load, so nothing was installed.`, {
        remedy: 'Validate the skill, and install it again.',
      });
    });
    const inner = entries.filter((entry) => !staged.some(({ name }) => name === entry.name)).map(innerSkill);
    // The files come first, so that no skill is listed without them.
    await governor.recordInstall(staged, actor);
    await store.commit({ records });
    return { installed: listed, diagnostics: [...diagnostics, ...inner], backups: [] };
  }

  return {
    async add(source, options = {}) {
      await mkdir(tenantFolder(project), { recursive: true, mode: 0o700 });
      const folder = await mkdtemp(join(tenantFolder(project), 'upload-'));
      return addThrough(join(folder, 'skills'), source, options).finally(() => removeFolder(folder));
    },
    async remove(names) {
      for (const name of names) {
        if (await store.getRecord(skillCollection, name)) continue;
        throw new SkillhelmError('NOT_INSTALLED', `The tenant has installed no skill ${JSON.stringify(name)}.`, {
          remedy: 'Name a skill that facade.install added.',
        });
      }
      await store.commit({ records: names.map((key) => ({ collection: skillCollection, key, value: undefined })) });
      for (const name of names) await governor.recordRemoval(name, actor);
      return { removed: names.map((name) => ({ name, path: skillFolderOf(name) })), backups: [] };
    },
  };
}
