import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { GuestRules } from '@skillhelm/core';
import { guestFiles } from '../guest-files.ts';
import type { Egress } from '../network/egress.ts';
import { nodeProgram } from '../node-program.ts';
import type { SessionPlace } from '../session/backend.ts';
import type { Mount } from '../session/paths.ts';
import { gitIdentity } from '../workspace/git/identity.ts';
import { removeTree } from '../workspace/tree.ts';
import type { Machine } from './backend.ts';
import type { GuestEnvironment } from './commands.ts';
import { startGuest, type Guest } from './guest.ts';

/** A session's folders. `target` is the path that a model knows, whether or not the boundary can mount. */
export type Layout = Record<'workspace' | 'home' | 'temporary' | 'skills', Mount>;

export interface RunningGuest extends Omit<Guest, 'env'>, Pick<GuestEnvironment, 'env' | 'engine' | 'own'> {
  /** How many of its processes are the boundary's. Absent for a guest that the host cannot see into. */
  ownProcesses?: number;
}

const filesModule = realpathSync(createRequire(import.meta.url).resolve('@skillhelm/core/node'));
const coreFiles = [join(filesModule, '../..'), join(filesModule, '../../../package.json')];
let identity: Promise<Record<string, string>> | undefined;

export function layoutOf({ workspace, root, home, temporary, skills }: SessionPlace, mounts: boolean): Layout {
  const at = (source: string, target: string): Mount => ({ source, target: mounts ? target : source });
  return {
    // Virtual environments and Git's worktrees hold absolute paths, so the user's folder keeps its own.
    workspace: at(root, workspace.fresh ? '/workspace' : root),
    home: at(home, '/home/guest'),
    temporary: at(temporary, '/tmp'),
    skills: { source: skills, target: '/skills' },
  };
}

/** Only in a home that no guest has had, since a link in it could lead the host anywhere. */
function linkOtherHostsSkills(home: string, skills: string): void {
  if (readdirSync(home).length > 0) return;
  for (const host of ['.claude', '.agents', '.codex']) {
    mkdirSync(join(home, host));
    symlinkSync(skills, join(home, host, 'skills'));
  }
}

export async function launchGuest(
  machine: Machine,
  place: SessionPlace,
  layout: Layout,
  { rules, egress }: { rules: () => Promise<GuestRules | undefined>; egress?: Egress },
): Promise<RunningGuest> {
  const { boundary } = machine;
  const [toolchain, engines] = await Promise.all([machine.toolchain(), machine.engines()]);
  const scratch = machine.scratch.folder();
  const tools = {
    source: join(scratch, 'tools'),
    target: boundary.mounts ? '/run/skillhelm/tools' : join(scratch, 'tools'),
  };
  const skills = boundary.mounts ? layout.skills : { ...layout.skills, target: layout.skills.source };
  mkdirSync(tools.source);
  linkOtherHostsSkills(place.home, skills.target);
  // A mount needs its folder now, though packages may come only later.
  for (const folder of place.shown) if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  const shared = new Set([
    nodeProgram().path,
    ...toolchain.paths,
    ...engines.paths,
    ...guestFiles.paths,
    ...coreFiles,
    ...place.shown,
  ]);

  const { paths = [], env: ruleVariables = await (identity ??= gitIdentity()) } = (await rules()) ?? {};
  const launch = await boundary.launch({
    command: (settings) => [
      nodeProgram().path,
      guestFiles.agent,
      JSON.stringify({ ...settings, temporary: layout.temporary.target, filesModule }),
    ],
    workspace: layout.workspace,
    writable: [layout.home, layout.temporary],
    readOnly: [skills, tools, ...Array.from(shared, (path) => ({ source: path, target: path }))],
    rules: paths,
    limits: place.limits,
    scratch,
    egress,
  });
  function release(): void {
    launch.release();
    removeTree(scratch);
  }
  const env = { PATH: '/usr/bin:/bin', ...launch.env };
  const guest = await startGuest({ ...launch, env, release }, machine.scratch);

  const network = launch.network?.(guest.proxy);
  const { home, workspace, temporary } = layout;
  return {
    ...guest,
    ownProcesses: launch.ownProcesses,
    env: {
      HOME: home.target,
      TMPDIR: temporary.target,
      USER: 'guest',
      ...toolchain.setUp({ home, tools, workspace: workspace.target, gatewayUrl: network?.gatewayUrl }),
      ...network?.env,
      ...ruleVariables,
    },
    engine(language) {
      const setting = engines.settings[language];
      if (setting instanceof Error) throw setting;
      return setting;
    },
  };
}
