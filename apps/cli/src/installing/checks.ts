import { pluginFolder } from '@skillhelm/catalog';
import { defaultLimits, isInside, type Limits } from '@skillhelm/core';
import { scanCheck } from '@skillhelm/governance/scan';
import type { InstallCheck } from '@skillhelm/installer';
import { describeRequirements } from '@skillhelm/sandbox-node/requirements';
import { validateFolder, type Finding, type ValidateFolderOptions } from '@skillhelm/validator';

/** The warning that a link leaves the skill is untrue once the skill has a copy of its target. */
function isSettledByCopy({ code, severity, excerpt }: Finding, files: readonly string[]): boolean {
  const copy = excerpt?.marked.replace(/^(\.\.\/)+/, `${pluginFolder}/`).replace(/\/?(#.*)?$/, '') ?? '';
  return code === 'LINK_OUTSIDE' && severity === 'warning' && files.some((file) => isInside(copy, file));
}

/** Every check that the command line makes before it installs a skill. */
export function installChecks({
  strict,
  limits = {},
}: Pick<ValidateFolderOptions, 'strict' | 'limits'>): InstallCheck[] {
  // The validator goes through those that it is given again for each skill.
  const changed = Object.entries(limits).filter(([name, value]) => value !== defaultLimits[name as keyof Limits]);
  const options = { strict, limits: Object.fromEntries(changed) };
  const validate: InstallCheck = async ({ folder, files }) =>
    (await validateFolder(folder, options)).diagnostics.filter((finding) => !isSettledByCopy(finding, files));
  return [validate, describeRequirements, scanCheck];
}
