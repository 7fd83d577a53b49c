// The packages that a command's Python would find, and changes to those of the run.
import type { IFileSystem } from 'just-bash/browser';
import { distInfo, installedFiles } from '../../wheels/archive.ts';
import { programsFolder, wheelFolders, wheelsFolder } from '../../wheels/places.ts';
import { normalizeName, parseFilename } from '../../wheels/platform.ts';
import type { InstalledPackage, ResolvedWheel } from '../../wheels/resolve.ts';
import { exportedVariables, quote, type Context } from '../tools/tool.ts';

export interface Installed extends InstalledPackage {
  folder: string;
  /** Of the wheel, or of the `.dist-info` folder of one that is unpacked. */
  filename: string;
}

const namesIn = (fs: IFileSystem, folder: string): Promise<string[]> => fs.readdir(folder).catch(() => []);

/** Beside one of Pyodide's builds, this file lists what its lock file says that it needs. */
const dependsFile = (wheel: string): string => `${wheel}.depends`;

async function wheelsIn(fs: IFileSystem, folder: string): Promise<Installed[]> {
  const names = await namesIn(fs, folder);
  const found: Installed[] = [];
  for (const filename of names) {
    const parsed = parseFilename(filename);
    if (!parsed) continue;
    const path = `${folder}/${filename}`;
    const depends = names.includes(dependsFile(filename)) ? await fs.readFile(dependsFile(path)) : undefined;
    try {
      const metadata = distInfo(installedFiles(filename, await fs.readFileBuffer(path)), 'METADATA');
      const listed = depends?.split('\n').filter(Boolean);
      found.push({ ...parsed, folder, filename, depends: listed, metadata: async () => metadata });
    } catch {
      // An install was cut off. The next one replaces the file.
    }
  }
  return found;
}

async function unpackedIn(fs: IFileSystem, folder: string): Promise<Installed[]> {
  return (await namesIn(fs, folder)).flatMap((filename) => {
    const [, name, version = ''] = /^([\w.]+)-(.+)\.dist-info$/.exec(filename) ?? [];
    const metadata = (): Promise<string> => fs.readFile(`${folder}/${filename}/METADATA`);
    return name ? { name: normalizeName(name), version, folder, filename, metadata } : [];
  });
}

/** Of two versions of a package, only the one that Python imports. */
export async function listInstalled(context: Context): Promise<Installed[]> {
  const { fs, cwd } = context;
  const env = exportedVariables(context);
  const searched = env.PYTHONPATH?.split(':').filter(Boolean) ?? [];
  const all = await Promise.all([
    ...searched.map((folder) => unpackedIn(fs, fs.resolvePath(cwd, folder))),
    ...wheelFolders(env).map((folder) => wheelsIn(fs, folder)),
  ]);
  return [...Map.groupBy(all.flat(), ({ name }) => name).values()].map(([first]) => first!);
}

/** Each console script as a name and a shell script. */
function programsOf(filename: string, bytes: Uint8Array): [string, string][] {
  const section = /^\[console_scripts\]\n((?:(?!\[).*\n?)*)/m.exec(
    distInfo(installedFiles(filename, bytes), 'entry_points.txt'),
  )?.[1];
  const entries = (section ?? '').matchAll(/^(\w[\w.+-]*) *= *([\w.]+) *: *([\w.]+)/gm);
  return Array.from(entries, ([, name = '', module, target]) => {
    const source = `import pkgutil, sys; sys.argv[0] = "${name}"; sys.path.remove(""); sys.exit(pkgutil.resolve_name("${module}:${target}")())`;
    return [`${programsFolder}/${name}`, `#!/bin/sh\npython3 -c ${quote(source)} "$@"\n`];
  });
}

export async function saveWheel(fs: IFileSystem, folder: string, wheel: ResolvedWheel): Promise<void> {
  const path = `${folder}/${wheel.filename}`;
  await fs.mkdir(folder, { recursive: true });
  if (wheel.depends) await fs.writeFile(dependsFile(path), wheel.depends.join('\n'));
  await fs.writeFile(path, wheel.bytes);
}

export async function uninstall(fs: IFileSystem, { filename }: Installed): Promise<void> {
  const path = `${wheelsFolder}/${filename}`;
  const programs = programsOf(filename, await fs.readFileBuffer(path)).map(([program]) => program);
  for (const file of [path, dependsFile(path), ...programs]) await fs.rm(file, { force: true });
}

export async function install(fs: IFileSystem, wheels: readonly ResolvedWheel[]): Promise<void> {
  const earlier = await wheelsIn(fs, wheelsFolder);
  for (const wheel of wheels) {
    await saveWheel(fs, wheelsFolder, wheel);
    const replaced = earlier.filter(({ name, filename }) => name === wheel.name && filename !== wheel.filename);
    for (const old of replaced) await uninstall(fs, old);
    for (const [path, script] of programsOf(wheel.filename, wheel.bytes)) {
      await fs.mkdir(programsFolder, { recursive: true });
      await fs.writeFile(path, script);
      await fs.chmod(path, 0o755);
    }
  }
}
