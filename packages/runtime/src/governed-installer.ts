import { toErrorInfo, type Diagnostic } from '@skillhelm/core';
import type { Governor } from '@skillhelm/governance';
import type { ChangeOptions, Installer, InstallResult, LockedSkill, StagedSkill } from '@skillhelm/installer';

function notRecorded(error: unknown): Diagnostic {
  const message = `The skills are installed, but the journal could not record that: ${toErrorInfo(error).message}`;
  const remedy = 'The next add, update, install or remove in this folder writes the audit entry.';
  return { code: 'INSTALL_NOT_RECORDED', severity: 'warning', message, remedy };
}

/** Wraps an installer so that its changes are audited, and wait for approval where the settings require it. */
export function governInstaller(installer: Installer, governor: Governor, by = 'host'): Installer {
  /** Records what an earlier command was cut off from recording. Gives what is installed. */
  async function catchUp(): Promise<LockedSkill[]> {
    const locked = await installer.list();
    await governor.settleChanges(installer.dir, locked);
    return locked;
  }

  async function install<Options extends ChangeOptions>(
    options: Options,
    change: (options: Options) => Promise<InstallResult>,
  ): Promise<InstallResult> {
    const locked = new Set((await catchUp()).map(({ digest }) => digest));
    let staged: readonly StagedSkill[] = [];
    let announced: Awaited<ReturnType<Governor['announceChange']>> | undefined;
    const confirm: ChangeOptions['confirm'] = async (skills, diagnostics) => {
      if (options.confirm && !(await options.confirm(skills, diagnostics))) return false;
      await governor.sync();
      await governor.checkInstall(skills, by);
      staged = skills;
      const installs = skills.filter(({ digest }) => !locked.has(digest));
      announced = await governor.announceChange(installer.dir, { installs }, by);
      return true;
    };
    const result = await change({ ...options, confirm });
    const written = new Set(
      result.installed.filter(({ status }) => status !== 'unchanged').map(({ digest }) => digest),
    );
    const changed = staged.filter(({ digest }) => written.has(digest));
    try {
      if (changed.length > 0) await governor.recordInstall(changed, by, announced);
      await announced?.withdraw();
      return result;
    } catch (error) {
      // The files are in place, so this is no failure of the install.
      return { ...result, diagnostics: [...result.diagnostics, notRecorded(error)] };
    }
  }

  return {
    ...installer,
    add: (source, options = {}) => install(options, (governed) => installer.add(source, governed)),
    update: (names, options = {}) => install(options, (governed) => installer.update(names, governed)),
    restore: (options = {}) => install(options, (governed) => installer.restore(governed)),
    importLock: (path, options = {}) => install(options, (governed) => installer.importLock(path, governed)),
    async remove(names, options) {
      const removals = (await catchUp()).map(({ name }) => name).filter((name) => names.includes(name));
      const announced = await governor.announceChange(installer.dir, { removals }, by);
      const result = await installer.remove(names, options);
      for (const { name } of result.removed) await governor.recordRemoval(name, by, announced);
      await announced.withdraw();
      return result;
    },
  };
}
