import { defaultLimits, type Limits } from '@skillhelm/core';
import { scanCheck } from '@skillhelm/governance/internal/scan';
import type { InstallCheck } from '@skillhelm/installer';
import { describeNeeds } from '@skillhelm/sandbox-node/internal/needs';
import { validateFolder, type ValidateFolderOptions } from '@skillhelm/validator';

/** Every check that the command line makes before it installs a skill. */
export function installChecks({
  strict,
  limits = {},
}: Pick<ValidateFolderOptions, 'strict' | 'limits'>): InstallCheck[] {
  // The validator goes through those that it is given again for each skill.
  const changed = Object.entries(limits).filter(([name, value]) => value !== defaultLimits[name as keyof Limits]);
  const options = { strict, limits: Object.fromEntries(changed) };
  return [async ({ folder }) => (await validateFolder(folder, options)).diagnostics, describeNeeds, scanCheck];
}
