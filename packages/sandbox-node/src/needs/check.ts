import { defaultLimits, memoryFiles, SkillhelmError } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';
import type { SkillFiles, Program, Sandbox, ScriptOutcome } from '@skillhelm/sandbox-core';
import { ownSkill } from '../own-skill.ts';
import { declaredPackages } from './declarations.ts';
import { distributionOf, requiredModules } from './python-imports.ts';

type Need = { kind: 'program' | 'variable' | 'python-package'; name: string };

/** Runs a program of ours in the sandbox that the script is about to get, which alone knows what a guest will find. */
type Probe = (program: Program) => Promise<ScriptOutcome>;

const names = (value: unknown): string[] =>
  [value].flat().flatMap((entry) => (typeof entry === 'string' ? entry.split(/[\s,]+/).filter(Boolean) : []));

/** `requires`, under `metadata` or under a host's name in it. */
export function declaredNeeds(metadata: Record<string, unknown> = {}): { programs: string[][]; variables: string[] } {
  const sections = [metadata, ...Object.values(metadata)].filter(isRecord);
  const blocks = sections.map(({ requires }) => requires).filter(isRecord);
  const programs = blocks.flatMap(({ bins, anyBins }) => [...names(bins).map((name) => [name]), names(anyBins)]);
  return {
    // Skills ask for uv in order to start their Python scripts, which we do ourselves.
    programs: programs.filter((choices) => choices.length > 0 && !choices.includes('uv')),
    variables: [...new Set(blocks.flatMap(({ env }) => names(env)))],
  };
}

const probeScripts = {
  'programs.sh': 'for name in "$@"; do command -v "$name" >/dev/null 2>&1 || printf "%s\\n" "$name"; done\n',
  'modules.py': `import importlib.util, sys
for name in sys.argv[1:]:
    # A standard module that this Python lacks is not a package to install.
    if name not in getattr(sys, "stdlib_module_names", ()) and importlib.util.find_spec(name) is None:
        print(name)
`,
};

/** Those of `wanted` that the guest lacks. */
async function lookFor(probe: Probe, path: keyof typeof probeScripts, wanted: string[]): Promise<string[]> {
  if (wanted.length === 0) return [];
  const skill = await ownSkill(path, probeScripts[path]);
  const language = path === 'modules.py' ? 'python' : 'shell';
  const { stdout } = await probe({ kind: 'script', skill, path, language, args: wanted });
  return wanted.filter((name) => stdout.split(/\r?\n/).includes(name));
}

/** What a script would certainly lack. It runs none of the skill's code. */
async function findMissingNeeds(
  program: Exclude<Program, { kind: 'shell' }>,
  { variables, probe }: { variables: Readonly<Record<string, string>>; probe: Probe },
): Promise<Need[]> {
  const declared = declaredNeeds(program.skill.skill?.metadata);
  const isPython = program.kind === 'script' && program.language === 'python';
  const modules = isPython ? await requiredModules(program.skill, program.path) : [];
  const [absentPrograms, absentModules] = await Promise.all([
    lookFor(probe, 'programs.sh', program.kind === 'script' ? declared.programs.flat() : []),
    lookFor(probe, 'modules.py', modules),
  ]);
  return [
    ...declared.programs
      .filter((choices) => choices.every((name) => absentPrograms.includes(name)))
      .map((choices): Need => ({ kind: 'program', name: choices.join(' or ') })),
    ...declared.variables
      .filter((name) => !Object.hasOwn(variables, name))
      .map((name): Need => ({ kind: 'variable', name })),
    ...absentModules.map((module): Need => ({ kind: 'python-package', name: distributionOf(module) })),
  ];
}

const quoted = (word: string): string =>
  /^[\p{L}\p{N}_.-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** While a skill's own list is still to be prepared, that is a better guess than the names of its imports. */
async function awaitsPreparing(skill: SkillFiles, env: Readonly<Record<string, string>>): Promise<boolean> {
  const declared = env.PYTHONPATH ? [] : await declaredPackages(skill).catch(() => []);
  return declared.some(({ registry }) => registry === 'python');
}

function needsMissing(skill: string, script: string, missing: readonly Need[], unprepared: boolean): SkillhelmError {
  const flags = (flag: string, needs: Need[]): string => needs.map(({ name }) => `${flag} ${quoted(name)}`).join(' ');
  const { program, variable, 'python-package': python } = Object.groupBy(missing, ({ kind }) => kind);
  const remedies = [
    program && 'Install the programs in a system folder, such as /usr/local/bin; only the os sandbox can start them.',
    variable && `Set the variables, and name them: ${flags('--env', variable)}.`,
    python &&
      `Outside the sandbox, run: skillhelm prepare ${quoted(skill)} ${unprepared ? '' : flags('--with', python)}`.trim(),
  ];
  const listed = missing.map(({ kind, name }) => `the ${kind.replace('python-', 'Python ')} ${name}`);
  return new SkillhelmError(
    'NEEDS_MISSING',
    `${script} of ${skill} needs ${new Intl.ListFormat('en').format(listed)}.`,
    {
      remedy: remedies.filter(Boolean).join(' '),
      details: { missing: [...missing] },
    },
  );
}

/** The same sandbox, but a script that would lack something is not started: `NEEDS_MISSING` names all of it at once. */
export function checkingNeeds(sandbox: Sandbox): Sandbox {
  // Only a success is remembered, so that installing what was missing takes effect at once.
  const satisfied = new Set<string>();
  return {
    ...sandbox,
    async run(call) {
      const { program, env = {}, mounts, signal } = call;
      if (program.kind === 'shell') return sandbox.run(call);
      const key = JSON.stringify([program.skill.digest, program.path, Object.keys(env), mounts]);
      if (!satisfied.has(key)) {
        const workspace = { files: memoryFiles(), path: '/workspace', fresh: true };
        const probe: Probe = (ours) =>
          sandbox.run({ program: ours, workspace, limits: defaultLimits, env, mounts, signal });
        const missing = await findMissingNeeds(program, { variables: env, probe });
        if (missing.length > 0) {
          throw needsMissing(program.skill.name, program.path, missing, await awaitsPreparing(program.skill, env));
        }
        satisfied.add(key);
      }
      return sandbox.run(call);
    },
  };
}
