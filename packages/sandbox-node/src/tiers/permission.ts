// The process tier: Node's permission model. Child processes, workers, addons and WASI are denied by not being granted.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cleanRelativePath, SkillhelmError } from '@skillhelm/core';
import { skillPath, type Enforcement, type ProcessOptions, type Program } from '@skillhelm/sandbox-core';
import { servingWheels, type Disk, type PortableJob } from '@skillhelm/sandbox-core/engines';
import { guestFiles } from '../guest-files.ts';
import { nodeDisk } from '../guest/node-disk.ts';
import type { ScriptSetting } from '../guest/restrict.ts';
import { createView, toPosix, type ViewMount } from '../guest/view.ts';
import { nodeFlags, nodeProgram } from '../node-program.ts';
import { createEngines, type Engines } from '../portable/engines.ts';
import { meteredDisk, type DiskMeter } from '../portable/metered-disk.ts';
import { answerDiskRequest } from '../portable/serve-disk.ts';
import type { OpenWheelSources } from '../portable/wheel-sources.ts';
import { startGuest } from '../processes/guest-process.ts';
import type { Backend, SandboxServices, SessionPlace } from '../session/backend.ts';
import { canLeadOut, guestPaths, holdsLinkOut, type Layout } from '../view/layout.ts';
import { hostSkillFolder, typedJob, viewSession, type StartGuest } from '../view/session.ts';
import { entriesOf } from '../workspace/tree.ts';

interface Setting {
  place: SessionPlace;
  services: SandboxServices;
  engines: Engines;
  enforced: Enforcement;
  meter: DiskMeter;
}

const description = [
  "`shell` is a portable Bash with the usual text tools, `jq`, `curl`, `python3` and `pip`. It has no other programs: no `git`, `node` or `npm`. Run a skill's JavaScript with its script tool.",
  '`pip install` adds packages that are pure Python or built for WebAssembly. Python has no subprocesses, threads or sockets.',
  'Files, the working folder and exported variables last from call to call. Processes do not: a command that ends in `&` runs to its end before the next starts, so no server can be left running.',
].join(' ');

const knows = (flag: string): boolean => nodeProgram().flags.has(flag);

function permissionFlags({ limits }: SessionPlace, readable: readonly string[], writable: readonly string[]): string[] {
  const all = new Set([...writable, ...guestFiles.paths, ...readable]);
  const wildcard = [...all].find((path) => path.includes('*'));
  if (wildcard !== undefined) {
    throw new SkillhelmError('SANDBOX_FAILED', `Node would take the * in ${wildcard} as a wildcard.`, {
      remedy: 'Rename that folder.',
    });
  }
  // The host samples memory where it can. This bounds the heap where it cannot.
  const heap = Math.ceil(limits.scriptMemoryBytes / 2 ** 20) + 256;
  return [
    '--permission',
    ...Array.from(all, (path) => `--allow-fs-read=${path}`),
    ...writable.map((path) => `--allow-fs-write=${path}`),
    // SQLite opens files by itself, past the permission model.
    ...(knows('--no-experimental-sqlite') ? ['--no-experimental-sqlite'] : []),
    ...(Number.isFinite(heap) ? [`--max-old-space-size=${heap}`] : []),
    `--require=${guestFiles.restrict}`,
  ];
}

/** JavaScript and TypeScript work on the folders themselves. */
async function prepareNode(
  program: Exclude<Program, { kind: 'shell' }>,
  layout: Layout,
  { place, services }: Setting,
): Promise<StartGuest> {
  const folder = hostSkillFolder(place, program.skill);
  const job =
    program.kind === 'typed' ? await typedJob(program, place, folder) : commandLineJob(program, layout, place);
  const { home, temporary } = guestPaths(place);
  const settingFile = join(place.scratch, `script-${randomUUID()}.json`);
  const ownCode = guestFiles.paths.map((source): ViewMount => ({
    source,
    target: toPosix(source),
    access: 'protected',
  }));
  const readable = [place.scratch, ...place.shown, ...layout.folders.map(({ source }) => source)];
  const args = [
    ...permissionFlags(place, readable, [place.root, place.home, place.temporary]),
    ...nodeFlags(program.kind === 'script' && program.language === 'typescript'),
    ...(program.kind === 'script' || program.env?.NODE_PATH ? [`--require=${guestFiles.packages}`] : []),
    ...(program.kind === 'typed'
      ? [guestFiles.main, guestFiles.runtime]
      : [join(folder, cleanRelativePath(program.path)), ...program.args]),
  ];
  const env = {
    LANG: 'C.UTF-8',
    PATH: dirname(nodeProgram().path),
    ...(process.platform === 'win32' ? { USERPROFILE: place.home, TEMP: place.temporary } : {}),
    HOME: home,
    TMPDIR: temporary,
    ...layout.env,
    ...program.env,
    SKILLHELM_SCRIPT: settingFile,
  };
  const stdin = program.kind === 'script' ? program.stdin : undefined;

  return (supervisor, onOutput) => {
    const setting: ScriptSetting = { mounts: [...ownCode, ...layout.mounts], runtimePath: guestFiles.runtime };
    writeFileSync(settingFile, JSON.stringify(setting));
    const host = { supervisor, onOutput, limits: place.limits, scratch: services.scratch };
    const stop = startGuest({ args, env, cwd: place.root, stdin, job }, host);
    return () => stop().finally(() => rmSync(settingFile, { force: true }));
  };
}

/** A guess, which decides only whether Python's snapshot is worth making first. */
function mentionsPython(program: Program, place: SessionPlace): boolean {
  if (program.kind === 'shell') return /python|\.py\b/.test(program.command);
  const path = join(hostSkillFolder(place, program.skill), cleanRelativePath(program.path));
  return existsSync(path) && /python|\.py\b/.test(readFileSync(path, 'utf8'));
}

function commandLineJob(
  program: Exclude<Program, { kind: 'typed' }>,
  layout: Layout,
  place: SessionPlace,
): PortableJob {
  const { PYTHONPATH = '', ...env } = { ...layout.env, ...program.env };
  const libraries = PYTHONPATH.split(delimiter).filter(Boolean).map(toPosix).join(':');
  const common = {
    workspace: guestPaths(place).workspace,
    env: { ...env, PYTHONPATH: libraries },
    stdin: program.stdin,
  };
  if (program.kind === 'shell') {
    const skillFolders = entriesOf(place.skills).map(({ name }) => `/skills/${name}`);
    return { ...common, kind: 'shell', command: program.command, shellId: program.shellId, skillFolders };
  }
  const { skill, path, language, args } = program;
  const folder = skillPath(skill);
  return {
    ...common,
    kind: 'script',
    path: `${folder}/${cleanRelativePath(path)}`,
    language,
    args,
    skillFolders: [folder],
  };
}

/** Node would follow such a link for a later script, and only a patch would then keep that script in. */
function withoutLinksOut(disk: Disk): Disk {
  return {
    ...disk,
    symlink(target, path) {
      if (!canLeadOut(target)) return disk.symlink(target, path);
      const reason = "in this sandbox a link's target must be relative, and have no .. in it";
      throw Object.assign(new Error(`EACCES: ${reason}, '${path}'`), { code: 'EACCES' });
    },
  };
}

/** Python and shell get no folder at all. The host does each operation for them. */
async function prepareEngine(
  program: Exclude<Program, { kind: 'typed' }>,
  layout: Layout,
  { place, services, engines, enforced, meter }: Setting,
  { onWait }: ProcessOptions,
): Promise<StartGuest> {
  const language = program.kind === 'script' && program.language === 'python' ? 'python' : 'shell';
  const preparing = engines.prepare(language, language === 'shell' && mentionsPython(program, place));
  onWait?.(preparing);
  const { setting, paths } = await preparing;
  const folders = layout.folders.map(({ path, shared }) => ({ path, shared }));
  const args = [
    ...permissionFlags(place, paths, []),
    ...nodeFlags(false),
    guestFiles.main,
    guestFiles.runtime,
    JSON.stringify({ ...setting, folders }),
  ];

  return (supervisor, onOutput) => {
    const disk = nodeDisk(createView(layout.mounts), folders);
    const metered = meteredDisk(disk, meter, () => supervisor.exceed('diskBytes'));
    const served = enforced.files === 'enforced' ? withoutLinksOut(metered) : metered;
    const job = commandLineJob(program, layout, place);
    const stop = startGuest(
      { args, env: {}, cwd: place.scratch, job, answer: (line) => answerDiskRequest(served, line) },
      { supervisor, onOutput, limits: place.limits, scratch: services.scratch },
    );
    return () => stop().finally(() => disk.closeAll());
  };
}

export function processBackend(services: SandboxServices): Backend {
  const engines = createEngines(services.scratch, { cacheFolder: services.cacheFolder, mounts: false });
  const isolation: Enforcement = {
    tier: 'process',
    files: 'enforced',
    network: knows('--allow-net') ? 'enforced' : 'patched',
  };
  let opening: Promise<OpenWheelSources> | undefined;

  async function wheels(): Promise<OpenWheelSources['sources']> {
    opening ??= import('../portable/wheel-sources.ts').then(({ openWheelSources }) =>
      openWheelSources(services.cacheFolder),
    );
    // The user may correct a setting meanwhile.
    opening.catch(() => (opening = undefined));
    return (await opening).sources;
  }

  return {
    isolation,
    runs: ['script', 'typed', 'shell'],
    describe: async () => description,
    open(place) {
      // The permission model knows neither the workspace's rules nor where a link leads.
      const enforced: Enforcement = place.guard || holdsLinkOut(place) ? { ...isolation, files: 'patched' } : isolation;
      const setting = { place, services, engines, enforced, meter: { used: 0, limit: place.limits.diskBytes } };
      const session = viewSession(place, services, {
        enforced,
        prepare: (program, layout, options) =>
          program.kind === 'typed' || (program.kind === 'script' && program.language.endsWith('script'))
            ? prepareNode(program, layout, setting)
            : prepareEngine(program, layout, setting, options),
      });
      return {
        ...session,
        spawn: (program, options) =>
          session.spawn(
            program,
            program.kind === 'typed'
              ? options
              : { ...options, broker: servingWheels(options?.broker, wheels, place.network) },
          ),
      };
    },
    async close() {
      engines.close();
      await (await opening?.catch(() => undefined))?.close();
    },
  };
}
