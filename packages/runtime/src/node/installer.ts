// Loaded when the facade first installs or uninstalls.
import { join, resolve } from 'node:path';
import { folderSource } from '@skillhelm/catalog';
import type { Limits } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { Governor } from '@skillhelm/governance';
import { scanCheck } from '@skillhelm/governance/scan';
import type { Installer } from '@skillhelm/installer';
import { createNodeInstaller } from '@skillhelm/installer/node';
import { installedOrigins } from '@skillhelm/installer/origin';
import type { InstallSettings } from '../facade.ts';
import { governInstaller } from '../governed-installer.ts';
import type { Project, ProjectOptions } from './project.ts';

/** Installs into the first root that the user named, else into the project's `.agents/skills`. */
export async function openInstaller(
  settings: InstallSettings & { limits: Limits },
  { project, governor, options }: { project: Project; governor: Governor; options: ProjectOptions },
): Promise<Installer> {
  const named = (options.roots ?? project.config.roots) && project.roots[0];
  const dir = named ?? join(project.folder, '.agents/skills');
  const checks = [...(settings.checks ?? []), scanCheck];
  const installer = createNodeInstaller({ ...settings, checks, dir, cwd: resolve(options.cwd ?? '.') });
  if (!project.roots.includes(dir)) {
    const files = nodeFiles();
    const roots = [{ path: installer.dir, optional: true }];
    await governor.catalog.addSource(
      folderSource({ files, roots, originOf: installedOrigins(files), limits: settings.limits }),
    );
  }
  return governInstaller(installer, governor);
}
