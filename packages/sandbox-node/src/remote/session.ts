import { existsSync, readdirSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { shellWord, toErrorInfo, type Files } from '@skillhelm/core';
import {
  skillPath,
  stoppedAt,
  supervise,
  type Broker,
  type Enforcement,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type Supervisor,
} from '@skillhelm/sandbox-core';
import { stateLostNote } from '../os/run-command.ts';
import type { BackendSession, SessionPlace } from '../session/backend.ts';
import { viewFiles } from '../view/files.ts';
import { layoutOf, type Layout } from '../view/layout.ts';
import { gitIdentity } from '../workspace/git/identity.ts';
import { scriptCommand } from './commands.ts';
import { createMachineSync, type MachineSync, type Use } from './sync.ts';
import { follows } from './listing.ts';
import { machineFiles } from './machine-files.ts';
import { isLost, type Machine, type MachinePaths } from './machine.ts';
import type { RemoteSandboxOptions } from './options.ts';
import { runScript } from './run-script.ts';
import { persistentShells } from './shell-state.ts';

const longestReport = 4 * 2 ** 20;

/** What follows the run is read and written on the host, which needs no machine. The rest is the machine's. */
function sessionFiles(paths: MachinePaths, host: Files, machineSync: MachineSync): Files {
  const onMachine = machineFiles(async (work) => {
    const machine = await machineSync.ready();
    return work(machine).finally(machineSync.hold());
  });
  const isFollowed = (path: string): boolean => follows(paths, posix.normalize(path));
  const at = <Result>(path: string, use: Use, work: (files: Files) => Promise<Result>): Promise<Result> =>
    isFollowed(path) ? machineSync.onHost(() => work(host), use) : work(onMachine);

  return {
    read: (path, range) => at(path, 'glance', (files) => files.read(path, range)),
    write: (path, content, options) => at(path, 'write', (files) => files.write(path, content, options)),
    stat: (path) => at(path, 'glance', (files) => files.stat(path)),
    remove: (path) => at(path, 'write', (files) => files.remove(path)),
    realPath: (path) => at(path, 'glance', async (files) => (await files.realPath?.(path)) ?? path),
    list: (folder) =>
      at(folder, 'glance', async (files) =>
        (await files.list(folder)).filter(({ name }) => files !== host || isFollowed(`${folder}/${name}`)),
      ),
    async rename(from, to) {
      if (isFollowed(from) === isFollowed(to)) return at(from, 'write', (files) => files.rename(from, to));
      await this.write(to, await this.read(from), await this.stat(from));
      await this.remove(from);
    },
  };
}

export function openRemoteSession(
  options: RemoteSandboxOptions,
  { paths, enforced }: { paths: MachinePaths; enforced: Enforcement },
  place: SessionPlace,
): BackendSession {
  const { limits, guard } = place;
  const prepareShell = persistentShells(place.temporary);
  const running = new Map<Supervisor, Promise<unknown>>();
  let latest: Promise<Layout> | undefined;
  let identity: Promise<Record<string, string>> | undefined;
  let calls = 0;

  function renewLayout(git = false): Promise<Layout> {
    const renewed = (latest = layoutOf({ ...place, shown: [] }, { paths, git }));
    renewed.catch(() => latest === renewed && (latest = undefined));
    return renewed;
  }
  const layout = (): Promise<Layout> => latest ?? renewLayout();
  const isHidden = async (path: string): Promise<boolean> =>
    path.startsWith(`${paths.workspace}/`) &&
    (await guard?.access(path.slice(paths.workspace.length + 1))) === 'hidden';
  const machineSync = createMachineSync(options, paths, place, { layout, isHidden });

  /** A typed script's `context` works on the host's files, and its `node:fs` on the machine's. */
  const inStep =
    (broker: Broker): Broker =>
    (capability, ...rest) =>
      capability === 'readFile' || capability === 'writeFile'
        ? machineSync.onHost(() => broker(capability, ...rest), capability === 'readFile' ? 'read' : 'write')
        : broker(capability, ...rest);

  async function variables(program: Program): Promise<Record<string, string>> {
    const names = program.kind === 'shell' ? readdirSync(place.skills) : [basename(skillPath(program.skill))];
    const plugin = names.find((name) => existsSync(join(place.skills, name, '_plugin')));
    return {
      HOME: paths.home,
      TMPDIR: paths.temporary,
      SKILLHELM_SKILLS: paths.skills,
      // The skills must stay as they are.
      PYTHONDONTWRITEBYTECODE: '1',
      ...(plugin && { CLAUDE_PLUGIN_ROOT: `${paths.skills}/${plugin}/_plugin` }),
      // A guard passes Git's settings in files of the host, which the machine lacks.
      ...(await (identity ??= gitIdentity(guard && place.root))),
    };
  }

  async function runOn(
    machine: Machine,
    program: Program,
    supervisor: Supervisor,
    { onOutput }: ProcessOptions,
  ): Promise<ProcessExit> {
    const tag = `${machine.id}-${++calls}-`;
    const folder = `${paths.state}/call-${calls}`;
    const [file, input, report] = [`${folder}/script`, `${folder}/input`, `${folder}/report`];
    const given = Object.entries(program.env ?? {}).flatMap(([name, value]) =>
      name.endsWith('SKILL_DIR') ? [] : value,
    );
    const shell = program.kind === 'shell' ? await prepareShell({ ...program, report, given }) : undefined;
    const skills = { source: place.skills, target: paths.skills };
    const { script, job } =
      program.kind === 'shell'
        ? { script: shell?.script, job: undefined }
        : await scriptCommand(program, { machine, skills, folder, word: tag });
    const stdin = program.kind === 'typed' ? undefined : program.stdin;
    const text = `cd ${shellWord(paths.workspace)} || exit\nexport PATH="$HOME/.local/bin:$PATH"\n${script}\n`;
    await Promise.all([machine.write(file, text), stdin && machine.write(input, stdin)]);

    const command = `bash ${shellWord(file)} < ${stdin ? shellWord(input) : '/dev/null'}`;
    const env = { ...(await variables(program)), ...shell?.env, ...program.env };
    const exit = await runScript(machine, { command, env, tag, folder, job }, { supervisor, limits, onOutput });
    const isKept = await shell?.finish(String((await machine.read(report, longestReport)) ?? ''));
    void machine.run(`rm -rf ${shellWord(folder)}`).catch(() => {});
    const changesState = program.kind === 'shell' && /\b(cd|pushd|export|source|unset)\s/.test(program.command);
    return changesState && !isKept ? { ...exit, notes: [stateLostNote] } : exit;
  }

  async function run(program: Program, supervisor: Supervisor, options: ProcessOptions): Promise<ProcessExit> {
    const starting = renewLayout(program.git).then(() => machineSync.ready());
    options.onWait?.(starting);
    const machine = await starting;
    const early = await Promise.race([supervisor.ended, Promise.resolve()]);
    if (early) return early;
    let exit: ProcessExit;
    try {
      exit = await runOn(machine, program, supervisor, options).finally(machineSync.hold());
      const collecting = machineSync.collect(machine);
      options.onWait?.(collecting);
      const { hasProcesses, isTooLarge } = await collecting;
      if (isTooLarge)
        exit = { ...stoppedAt('diskBytes', limits), notes: ['No change is kept until enough files are removed.'] };
      if (hasProcesses) exit = { ...exit, background: true };
    } catch (error) {
      if (!isLost(error)) throw error;
      machineSync.drop(machine);
      exit = { exitCode: null, error: toErrorInfo(error) };
    }
    const notes = [...machineSync.takeNotes(), ...(exit.notes ?? [])];
    return notes.length > 0 ? { ...exit, notes } : exit;
  }

  return {
    enforced,
    paths: { workspace: paths.workspace, home: paths.home, temporary: paths.temporary },
    files: sessionFiles(paths, viewFiles(layout, isHidden), machineSync),
    spawn(program, options = {}) {
      const supervisor = supervise(limits, { ...options, broker: options.broker && inStep(options.broker) });
      const exit = run(program, supervisor, options).finally(() => {
        supervisor.end({ exitCode: null });
        running.delete(supervisor);
      });
      running.set(supervisor, exit);
      return { exit, kill: () => supervisor.end({ exitCode: null }) };
    },
    async close() {
      for (const supervisor of running.keys()) supervisor.end({ exitCode: null });
      await Promise.allSettled(running.values());
      await machineSync.close();
      await latest?.catch(() => {});
    },
  };
}
