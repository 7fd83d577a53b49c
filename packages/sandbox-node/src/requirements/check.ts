import { defaultLimits, memoryFiles, shellWord, SkillhelmError } from '@skillhelm/core';
import { isNativeTier, runProcess, type Program, type Sandbox, type SandboxSession } from '@skillhelm/sandbox-core';
import { ownSkill } from '../own-skill.ts';
import { programRemedy, type RemedyContext } from './explain.ts';
import { declaredRequirements } from './requires.ts';

type Script = Exclude<Program, { kind: 'shell' }>;

/** Both methods throw `NEEDS_MISSING` for what a script's skill declares under `requires`, and is not there. */
export interface RequirementsCheck {
  /** Before anyone is asked: what nothing in the run could supply. */
  ahead(program: Program, variables: Readonly<Record<string, string>>): Promise<void>;
  /** In the run's own session, where pip or npm may have installed a program. */
  inSession(program: Program, session: SandboxSession, env: Record<string, string>): Promise<void>;
}

const probe = 'for name in "$@"; do command -v "$name" >/dev/null 2>&1 || printf "%s\\n" "$name"; done\n';

const programsOf = (script: Program): string[][] =>
  script.kind === 'script' ? declaredRequirements(script.skill.skill?.metadata).programs : [];

/** Only a guest knows what a guest will find. It runs none of the skill's code. */
async function missingPrograms(wanted: string[][], session: SandboxSession, env = {}): Promise<string[][]> {
  const skill = { ...(await ownSkill('programs.sh', probe)), name: 'skillhelm-probe' };
  const args = wanted.flat();
  const { stdout } = await runProcess(session, {
    kind: 'script',
    skill,
    path: 'programs.sh',
    language: 'shell',
    args,
    env,
  });
  return wanted.filter((choices) => choices.every((name) => stdout.split(/\r?\n/).includes(name)));
}

function needsMissing(
  { skill, path }: Script,
  programs: string[][],
  variables: string[],
  means: RemedyContext,
): SkillhelmError {
  const missing = [
    ...programs.map((choices) => ({ kind: 'program', name: choices.join(' or ') })),
    ...variables.map((name) => ({ kind: 'variable', name })),
  ];
  const flags = variables.map((name) => `--env ${shellWord(name)}`).join(' ');
  const remedies = [
    ...(variables.length > 0 ? [`The user must set the variables, and name them: ${flags}.`] : []),
    ...programs.map(([name = '']) => programRemedy(name, means)),
  ];
  const listed = new Intl.ListFormat('en').format(missing.map(({ kind, name }) => `the ${kind} ${name}`));
  return new SkillhelmError('NEEDS_MISSING', `${path} of ${skill.name} needs ${listed}.`, {
    remedy: remedies.join(' '),
    details: { missing },
  });
}

export function createRequirementsCheck(sandbox: Sandbox): RequirementsCheck {
  const isNative = isNativeTier(sandbox.isolation) || sandbox.isolation.tier === 'remote';
  const means = { canInstall: isNative, tier: sandbox.isolation.tier, upgrade: sandbox.upgrade };
  // Only a success is remembered, so that installing what was missing takes effect at once.
  const satisfied = new WeakMap<object, Set<string>>();

  async function missingOnce(holder: object, script: Script, find: typeof inNewSession): Promise<string[][]> {
    const wanted = programsOf(script);
    const known = satisfied.get(holder) ?? new Set();
    if (wanted.length === 0 || known.has(script.skill.digest)) return [];
    const missing = await find(wanted);
    if (missing.length === 0) satisfied.set(holder, known.add(script.skill.digest));
    return missing;
  }

  async function inNewSession(wanted: string[][]): Promise<string[][]> {
    const workspace = { files: memoryFiles(), path: '/workspace', fresh: true };
    const session = await sandbox.open({ workspace, limits: defaultLimits });
    return missingPrograms(wanted, session).finally(() => session.close());
  }

  return {
    async ahead(program, variables) {
      if (program.kind === 'shell') return;
      const unset = declaredRequirements(program.skill.skill?.metadata).variables.filter(
        (name) => !Object.hasOwn(variables, name),
      );
      if (isNative && unset.length === 0) return;
      const programs = await missingOnce(sandbox, program, inNewSession);
      if (programs.length + unset.length > 0) throw needsMissing(program, programs, unset, means);
    },
    async inSession(program, session, env) {
      if (program.kind === 'shell' || !isNative) return;
      const programs = await missingOnce(session, program, (wanted) => missingPrograms(wanted, session, env));
      if (programs.length > 0) throw needsMissing(program, programs, [], means);
    },
  };
}
