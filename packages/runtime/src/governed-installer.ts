import type { Governor } from '@skillhelm/governance/internal/governor';
import type { ChangeOptions, Installer, InstallResult, StagedSkill } from '@skillhelm/installer';

/** An installer whose changes go on record, and wait for approval where the settings ask for it. */
export function governInstaller(installer: Installer, governor: Governor, by = 'host'): Installer {
  async function install<Options extends ChangeOptions>(
    options: Options,
    change: (options: Options) => Promise<InstallResult>,
  ): Promise<InstallResult> {
    let staged: readonly StagedSkill[] = [];
    const confirm: ChangeOptions['confirm'] = async (skills, diagnostics) => {
      if (options.confirm && !(await options.confirm(skills, diagnostics))) return false;
      await governor.sync();
      await governor.checkInstall(skills, by);
      staged = skills;
      return true;
    };
    const result = await change({ ...options, confirm });
    const written = new Set(
      result.installed.filter(({ status }) => status !== 'unchanged').map(({ digest }) => digest),
    );
    const changed = staged.filter(({ digest }) => written.has(digest));
    if (changed.length > 0) await governor.recordInstall(changed, by);
    return result;
  }

  return {
    ...installer,
    add: (source, options = {}) => install(options, (governed) => installer.add(source, governed)),
    update: (names, options = {}) => install(options, (governed) => installer.update(names, governed)),
    restore: (options = {}) => install(options, (governed) => installer.restore(governed)),
    importLock: (path, options = {}) => install(options, (governed) => installer.importLock(path, governed)),
    async remove(names, options) {
      const result = await installer.remove(names, options);
      for (const { name } of result.removed) await governor.recordRemoval(name, by);
      return result;
    },
  };
}
