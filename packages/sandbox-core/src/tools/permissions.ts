import {
  foreignSkillPermission,
  needsApproval,
  skillPermission,
  type OpenedSkill,
  type Permission,
  type PlanScope,
  type Workspace,
} from '@skillhelm/core';
import { isNativeTier, type Enforcement, type Program } from '../port.ts';
import { installsPackages, mayNeedPackages, mayWriteGitHistory, writesGitHistory } from './predict-access.ts';
import type { Settings } from './options.ts';

export const packagesPermission: Permission = {
  kind: 'packages',
  summary: 'Download packages from the Python and npm registries',
};

export const gitPermission: Permission = { kind: 'git', summary: "Write to the Git repository's index and history" };

/** The permission to write Git's folder. Its question says so if undo cannot revert the writes. */
export async function gitPermissionIn({ guard }: Workspace): Promise<Permission> {
  const folder = await guard?.repositoryOutside();
  if (folder === undefined) return gitPermission;
  const summary = `${gitPermission.summary}, which cannot be undone, since ${folder} is outside the workspace`;
  return { ...gitPermission, summary };
}

export function networkPermission(host: string, port: number, resolvedFrom?: string): Permission {
  const summary = `Connect to ${host}:${port}${resolvedFrom ? `, the private address of ${resolvedFrom}` : ''}`;
  return { kind: 'network', host, port, summary, ...(resolvedFrom && { resolvedFrom }) };
}

export function scriptPermission(
  { tier, files, network }: Enforcement,
  program: Program,
  irreversible?: string,
): Permission {
  const what = program.kind === 'shell' ? 'a shell command' : `${program.path} of ${program.skill.name}`;
  return {
    kind: 'script',
    script: program.kind === 'shell' ? 'shell' : program.path,
    tier,
    filesEnforced: files === 'enforced',
    networkEnforced: network === 'enforced',
    ...(irreversible && { irreversible }),
    summary: `Run ${what} in the ${tier} sandbox (files: ${files}, network: ${network})`,
  };
}

export async function whyIrreversible(
  { fresh, checkpoints }: Workspace,
  program: Program,
): Promise<string | undefined> {
  if (fresh) return undefined;
  if (checkpoints) return checkpoints.uncovered();
  return program.kind === 'shell'
    ? 'No checkpoints are kept of this folder, so its changes cannot be undone.'
    : undefined;
}

/** Whether Git's folder is guarded. Only a native or remote tier runs Git, and only a named folder guards it. */
export async function guardsGit({ sandbox }: Settings, { guard }: Workspace): Promise<boolean> {
  const runsGit = isNativeTier(sandbox.isolation) || sandbox.isolation.tier === 'remote';
  return runsGit && guard !== undefined && guard.hasRepository();
}

/** The permissions that a program is known to need before it starts. */
export async function programPermissions(
  settings: Settings,
  { program, skills }: { program: Program; skills: readonly OpenedSkill[] },
  scope: PlanScope,
): Promise<Permission[]> {
  const { sandbox } = settings;
  const workspace = await scope.workspace();
  // A tier may hold a named folder's rules less firmly than its boundary.
  const enforced = workspace.fresh
    ? sandbox.isolation
    : await settings.withSession(scope, async (session) => session.enforced);
  const permissions = [scriptPermission(enforced, program, await whyIrreversible(workspace, program))];

  const isActive = ({ digest }: OpenedSkill): boolean => scope.activeSkills.some((active) => active.digest === digest);
  if (program.kind !== 'shell') {
    permissions.push(...skills.filter((skill) => needsApproval(skill.origin) && !isActive(skill)).map(skillPermission));
  }

  const foreign = skills.filter(({ origin }) => origin.kind !== 'local');
  const secrets = foreign.length > 0 ? Object.keys((await settings.secrets?.(program, skills, scope)) ?? {}) : [];
  const reach = [
    ...(workspace.fresh ? [] : [`work in ${workspace.path}`]),
    ...secrets.map((name) => `use the secret ${name}`),
  ];
  permissions.push(...foreign.flatMap((skill) => reach.map((each) => foreignSkillPermission(skill, each))));

  const command = program.kind === 'shell' ? program.command : '';
  const foreseen = (permission: Permission, now: boolean, later: (skill: OpenedSkill) => boolean): Permission[] => {
    if (now) return [permission];
    return reach.length > 0 && foreign.some(later) ? [{ ...permission, anticipated: true }] : [];
  };
  // A browser asks only when pip needs the network, since the app may have bundled the package.
  if ((isNativeTier(sandbox.isolation) || sandbox.isolation.tier === 'process') && settings.network !== false) {
    permissions.push(...foreseen(packagesPermission, installsPackages(command), mayNeedPackages));
  }
  const git = foreseen(gitPermission, writesGitHistory(command), mayWriteGitHistory);
  if (git.length > 0 && (await guardsGit(settings, workspace))) {
    const { summary } = await gitPermissionIn(workspace);
    permissions.push(...git.map((permission) => ({ ...permission, summary })));
  }
  return permissions;
}
