import { baseName, isInside } from '@skillhelm/core';
import { isCovered, stampOf, statOf } from '../guard/paths.ts';
import type { ConfigReader } from './config.ts';
import { hazardFinder, type HazardReport } from './hazards.ts';
import { repositoryAt, type Repository } from './repositories.ts';

interface Inspection {
  repositories: readonly Repository[];
  writable: ReadonlySet<Repository>;
  /** The `.git` files and links that a guest made. */
  strayMarkers: readonly string[];
  /** Submodules whose paths the host cannot check, by the index that names them. */
  unreachable: readonly [index: string, submodules: string[]][];
  readOnly: ReadonlySet<string>;
}

/** Finds what could make Git run a program, in every repository that a guest can write to. */
export function repositoryInspector(
  root: string,
  configs: ConfigReader,
): (inspection: Inspection) => Promise<HazardReport> {
  const findHazards = hazardFinder(configs);

  return async ({ repositories, writable, strayMarkers, unreachable, readOnly }) => {
    const usersFolders = new Set(
      repositories.flatMap(({ folder, common, byGuest }) => (byGuest ? [] : [folder, common])),
    );
    const isNear = (path: string): boolean => isInside(root, path) || isCovered(path, usersFolders);
    const folders = [...writable].flatMap(({ folder, common, byGuest }) =>
      byGuest ? [folder].filter((own) => isNear(own) && !isCovered(own, usersFolders)) : [folder, common],
    );
    const report = await findHazards({
      folders,
      usersFolders,
      readOnly,
      inWorkspace: (path) => isInside(root, path),
    });
    const found = report.hazards;
    // A guest can make a repository of any folder, whose files may be the user's. Without its `HEAD` it is none.
    for (const { folder, byGuest } of writable) {
      if (!byGuest || baseName(folder) === '.git' || isCovered(folder, usersFolders)) continue;
      const inner = [...found].filter(([path]) => isInside(folder, path));
      for (const [path] of inner) found.delete(path);
      const parts = inner.flatMap(([path, own]) => own.map((part) => `${path} ${part}`));
      if (parts.length > 0 && statOf(`${folder}/HEAD`)) found.set(`${folder}/HEAD`, parts);
    }
    for (const [index, submodules] of unreachable) found.set(index, submodules);
    for (const marker of strayMarkers) {
      const stats = statOf(marker);
      const { folder } = repositoryAt(marker, true) ?? {};
      const isHarmless =
        stats?.isFile() && (stats.size === 0 || (folder !== undefined && isNear(folder) && statOf(`${folder}/HEAD`)));
      if (!isHarmless) found.set(marker, [stampOf(stats)]);
    }
    return report;
  };
}
