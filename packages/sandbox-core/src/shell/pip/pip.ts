// The commands of pip that skills and models use.
import { baseName, parentPath, SkillhelmError, toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import type { ExecResult } from 'just-bash/browser';
import { decodeText, requirementLines } from '../../declarations/read.ts';
import { installedFiles, metadataValues } from '../../wheels/archive.ts';
import { wheelsFolder } from '../../wheels/places.ts';
import { markerValues, normalizeName } from '../../wheels/platform.ts';
import { resolveWheels, type ResolvedWheel } from '../../wheels/resolve.ts';
import type { WheelSources } from '../../wheels/source.ts';
import { Unsupported } from '../errors.ts';
import { failed, joinLines, printed, readOptions, type Context, type Options } from '../tools/tool.ts';
import { install, listInstalled, saveWheel, uninstall } from './installed.ts';

const withEffect =
  'q|quiet r|requirement|requirements: U|upgrade no-deps pre no-index dry-run t|target: d|dest: format: V|version ' +
  'I|ignore-installed|force-reinstall|reinstall';
const withoutEffect =
  'user no-user system y|yes v|verbose break-system-packages no-cache-dir|no-cache no-compile no-input no-color prefer-binary ' +
  'disable-pip-version-check no-warn-script-location no-warn-conflicts only-binary: progress-bar: root-user-action: ' +
  'timeout|default-timeout: retries: upgrade-strategy:';

interface Wanted {
  requirements: string[];
  files: { filename: string; bytes: Uint8Array }[];
}

async function readWanted(options: Options, names: readonly string[], { fs, cwd }: Context): Promise<Wanted> {
  const wanted: Wanted = { requirements: [], files: [] };
  const seen = new Set<string>();
  const read = (path: string): Promise<Uint8Array> =>
    fs.readFileBuffer(path).catch((cause: unknown) => {
      throw new SkillhelmError('INVALID_REQUIREMENT', `${path} cannot be read.`, { remedy: 'Check the path.', cause });
    });

  async function add(line: string): Promise<void> {
    if (!/^[^:@]+\.whl$/.test(line)) wanted.requirements.push(line);
    else wanted.files.push({ filename: baseName(line), bytes: await read(fs.resolvePath(cwd, line)) });
  }

  async function include(path: string): Promise<void> {
    if (seen.has(path)) return;
    seen.add(path);
    for (const { line, included } of requirementLines(decodeText(await read(path)))) {
      await (included ? include(fs.resolvePath(parentPath(path), included)) : add(line));
    }
  }

  for (const name of names) await add(name);
  for (const path of options.all('r')) await include(fs.resolvePath(cwd, path));
  return wanted;
}

async function unpack({ fs }: Context, folder: string, wheels: readonly ResolvedWheel[]): Promise<void> {
  for (const file of wheels.flatMap(({ filename, bytes }) => installedFiles(filename, bytes))) {
    await fs.mkdir(parentPath(`${folder}/${file.path}`), { recursive: true });
    await fs.writeFile(`${folder}/${file.path}`, file.read());
  }
}

async function obtain(options: Options, context: Context, sources: WheelSources): Promise<ExecResult> {
  const [command, ...names] = options.operands;
  if (names.length === 0 && !options.has('r'))
    return failed(`ERROR: You must give at least one requirement to ${command}`, 1);
  const folder = command === 'download' ? (options.get('d') ?? '.') : options.get('t');
  const { requirements, files } = await readWanted(options, names, context);
  const { wheels, kept } = await resolveWheels(
    // Models upgrade pip out of habit, and the real one could not run.
    requirements.filter((line) => line !== 'pip'),
    {
      files,
      sources: options.has('no-index') ? { bundled: sources.bundled } : sources,
      installed: folder !== undefined || options.has('I') ? [] : await listInstalled(context),
      upgrade: options.has('U'),
      dependencies: !options.has('no-deps'),
      prereleases: options.has('pre'),
    },
  );

  const { fs, cwd } = context;
  let done = command === 'download' ? 'Successfully downloaded' : 'Successfully installed';
  if (options.has('dry-run')) done = 'Would install';
  else if (folder === undefined) await install(fs, wheels);
  else if (command === 'install') await unpack(context, fs.resolvePath(cwd, folder), wheels);
  else for (const wheel of wheels) await saveWheel(fs, fs.resolvePath(cwd, folder), wheel);

  const lines = kept.map(({ name, version }) => `Requirement already satisfied: ${name} (${version})`);
  const added = wheels.map(({ name, version }) => `${name}-${version}`).sort();
  if (added.length > 0) lines.push(`${done} ${added.join(' ')}`);
  return printed(options.has('q') ? '' : joinLines(lines));
}

async function list(options: Options, context: Context): Promise<ExecResult> {
  const packages = (await listInstalled(context)).sort((a, b) => a.name.localeCompare(b.name));
  const format = options.operands[0] === 'freeze' ? 'freeze' : options.get('format');
  if (format === 'freeze') return printed(joinLines(packages.map(({ name, version }) => `${name}==${version}`)));
  if (format === 'json') return printed(`${JSON.stringify(packages, ['name', 'version'])}\n`);
  const width = Math.max(7, ...packages.map(({ name }) => name.length));
  const rows = [{ name: 'Package', version: 'Version' }, { name: '-'.repeat(width), version: '-------' }, ...packages];
  return printed(joinLines(rows.map(({ name, version }) => `${name.padEnd(width)} ${version}`)));
}

async function show({ operands: [, ...names] }: Options, context: Context): Promise<ExecResult> {
  const installed = await listInstalled(context);
  const found = installed.filter(({ name }) => names.map(normalizeName).includes(name));
  if (found.length === 0) return failed(`WARNING: Package(s) not found: ${names.join(', ')}`, 1);
  const pages = found.map(async (one) => {
    const metadata = await one.metadata();
    const fields = ['Name', 'Version', 'Summary'].map(
      (field) => `${field}: ${metadataValues(metadata, field)[0] ?? ''}`,
    );
    return joinLines([...fields, `Location: ${one.folder}`]);
  });
  return printed((await Promise.all(pages)).join('---\n'));
}

async function remove({ operands: [, ...names] }: Options, context: Context): Promise<ExecResult> {
  const installed = await listInstalled(context);
  const result = printed('');
  for (const name of names) {
    const found = installed.find((one) => one.name === normalizeName(name) && one.folder === wheelsFolder);
    if (found) await uninstall(context.fs, found);
    if (found) result.stdout += `Successfully uninstalled ${found.name}-${found.version}\n`;
    else result.stderr += `WARNING: Skipping ${name} as pip did not install it in this run.\n`;
  }
  return result;
}

const commands = { install: obtain, download: obtain, list, freeze: list, show, uninstall: remove };

export async function pip(args: string[], context: Context, sources: WheelSources = {}): Promise<ExecResult> {
  const options = readOptions('pip', args, `${withEffect} ${withoutEffect}`);
  const [command = ''] = options.operands;
  if (options.has('V')) return printed(`pip of the portable engine (python ${markerValues.python_version})\n`);
  if (!Object.hasOwn(commands, command)) throw new Unsupported(`pip ${command || 'without a command'}`);
  return commands[command as keyof typeof commands](options, context, sources).catch((error: unknown) => {
    // The host's errors arrive as plain ones.
    const { remedy = '' } = error as Partial<ErrorInfo>;
    return failed(`ERROR: ${toErrorInfo(error).message} ${remedy}`.trim(), 1);
  });
}
