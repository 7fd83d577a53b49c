// An entry of its own, so that a command which runs nothing loads neither models nor sandboxes.
import type { Catalog } from '@skillhelm/catalog';
import { openGovernor, type Governor, type GovernorOptions } from '@skillhelm/governance/governor';
import type { JournalStore } from '@skillhelm/state-journal';
import type { Project } from './project.ts';

export { governInstaller } from '../governed-installer.ts';

/** The configuration's governance settings. Only a trusted file replaces the stored ones; any other leaves them in force. */
export function configuredGovernance(project: Project): Pick<GovernorOptions, 'settings' | 'untrustedSettings'> {
  if (project.configTrusted) return { settings: project.config.governance ?? {} };
  return { untrustedSettings: project.untrustedConfig.governance };
}

/** The project's governor without a runtime, for looking at skills and deciding on them. */
export function projectGovernor(project: Project, parts: { catalog: Catalog; store: JournalStore }): Promise<Governor> {
  return openGovernor({ ...parts, ...configuredGovernance(project) });
}
