import { baseName, parentPath, toBytes, toErrorInfo } from '@skillhelm/core';
import type { PyodideAPI } from 'pyodide';
import { findOnDisk, readFromDisk } from '../engines/disk.ts';
import type { EngineJob } from '../engines/job.ts';
import type { TreeFile } from '../engines/tree.ts';
import { wheelFolders } from '../wheels/places.ts';
import { markerValues, parseFilename } from '../wheels/platform.ts';
import { readOnFirstUse, type MemoryFileSystem } from './mount.ts';

const sitePackages = `/lib/python${markerValues.python_version}/site-packages`;

function filesIn({ disk, files }: EngineJob, folder: string): string[] {
  if (disk) return findOnDisk(disk, folder) ? disk.list(folder).map((name) => `${folder}/${name}`) : [];
  return files.has(folder) ? [...files.keys()].filter((path) => parentPath(path) === folder) : [];
}

/** Shows the run's wheels in `site-packages`. A file is unpacked when Python first reads it. */
export async function mountWheels(pyodide: PyodideAPI, job: EngineJob): Promise<void> {
  const paths = wheelFolders(job.env).flatMap((folder) => filesIn(job, folder));
  if (paths.length === 0) return;
  const { installedFiles } = await import('../wheels/archive.ts');
  const system = pyodide.FS as unknown as MemoryFileSystem;
  const packages = new Set<string>();
  const made = new Set<string>();

  function mount(wheel: string): void {
    const bytes = job.disk ? readFromDisk(job.disk, wheel) : (job.files.get(wheel) as TreeFile).read();
    for (const file of installedFiles(baseName(wheel), bytes)) {
      const path = `${sitePackages}/${file.path}`;
      const folder = path.slice(0, path.lastIndexOf('/'));
      if (!made.has(folder)) system.mkdirTree(folder);
      if (!made.has(path)) readOnFirstUse(system.create(path, 0o644), { ...file, modifiedAt: 0 });
      made.add(folder).add(path);
    }
  }

  for (const wheel of paths) {
    const name = parseFilename(baseName(wheel))?.name;
    if (name === undefined || packages.has(name)) continue;
    try {
      mount(wheel);
      packages.add(name);
    } catch (error) {
      job.onOutput(toBytes(`python3: ${name} is left out: ${toErrorInfo(error).message}\n`), 'stderr');
    }
  }
}
