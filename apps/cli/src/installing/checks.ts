import { scanCheck } from '@skillhelm/governance/internal/scan';
import type { InstallCheck } from '@skillhelm/installer';
import { describeNeeds } from '@skillhelm/sandbox-node/internal/needs';
import { validateFolder, type ValidateFolderOptions } from '@skillhelm/validator';

/** Every check that the command line makes before it installs a skill. */
export function installChecks(options: Pick<ValidateFolderOptions, 'strict' | 'limits'>): InstallCheck[] {
  return [async ({ folder }) => (await validateFolder(folder, options)).diagnostics, describeNeeds, scanCheck];
}
