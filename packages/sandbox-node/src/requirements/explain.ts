import { isNativeTier, type Tier } from '@skillhelm/sandbox-core';
import { distributions } from './python-modules.ts';
import { installCommand, isSystemProgram } from './system-packages.ts';

/** Programs that a registry has. */
const runners = new Map(['bun', 'deno', 'pnpm', 'yarn', 'tsx'].map((name) => [name, `npx -y ${name}`]));

const missingPythonModule = /No module named '?([\w.]{1,100})/g;
const missingNodePackage = /Cannot find (?:module|package) '((?:@[\w.~-]{1,100}\/)?\w[\w.~-]{0,100})[/']/g;
// As Bash, dash, env, Python's subprocess and Node's spawn put it.
const missingCommand =
  /(?:^|: )([\w.+-]{1,60}): command not found$|: \d+: ([\w.+-]{1,60}): not found$|env: ['‘]?([\w.+-]{1,60})['’]?: No such file|spawn(?:Sync)? ([\w.+-]{1,60}) ENOENT/gm;
const missingFile = /No such file or directory: '([\w.+-]{1,60})'/g;

const mostRemedies = 3;

function namesIn(output: string, pattern: RegExp): string[] {
  return [...output.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? []);
}

/** The facts that decide which remedy can work. */
export interface RemedyContext {
  /** pip and npm work in the shell. */
  canInstall: boolean;
  hasPip?: boolean;
  /** By default `os`. */
  tier?: Tier;
  upgrade?: string;
}

const isPortable = ({ tier = 'os' }: RemedyContext): boolean => !isNativeTier({ tier }) && tier !== 'remote';

const howToUpgrade = ({ upgrade }: RemedyContext): string =>
  `Only the user can get a stronger sandbox. ${upgrade ?? 'They can leave out the sandbox setting, or run: skillhelm doctor'}`;

const byUser = (name: string, { tier }: RemedyContext): string =>
  tier === 'remote'
    ? "Only the user can add it, to the remote machine's image."
    : `Only the user can add it, with: skillhelm prepare SKILL --with ${name}`;

function pythonRemedy(module: string, means: RemedyContext): string {
  const [top = module] = module.split('.');
  const known = distributions.get(top);
  const name = known ?? 'PACKAGE';
  const how = (means.hasPip ?? means.canInstall) ? `Install it in the shell: pip install ${name}` : byUser(name, means);
  if (known) return `The Python module ${module} is missing. It usually comes from ${known}. ${how}`;
  return `The Python module ${module} is missing. A package's name may differ from its module's, so take it from the skill's instructions. ${how}`;
}

function nodeRemedy(name: string, means: RemedyContext): string {
  // Only our own guests find global packages. On a remote machine, that folder is above the workspace and the skills.
  const command = means.tier === 'remote' ? `npm install --prefix "$HOME/.." ${name}` : `npm install -g ${name}`;
  const how = means.canInstall ? `Install it in the shell: ${command}` : byUser(`npm:${name}`, means);
  return `Node found no ${name}. Check that the skill means the npm package of that name. ${how}`;
}

export function programRemedy(program: string, means: RemedyContext): string {
  const { canInstall, tier = 'os' } = means;
  if (isPortable(means)) return `This sandbox cannot start ${program}, even if it is installed. ${howToUpgrade(means)}`;
  const command = tier === 'os' ? installCommand(program) : undefined;
  const runner = canInstall && runners.get(program);
  if (runner) return `${program} is not installed. Run it as: ${runner}`;
  if (command) return `${program} is missing, and only the user can install it, outside the sandbox: ${command}`;
  const fromRegistry =
    'If a Python or npm package provides it, install that with pip install or npm install -g. Else ask';
  const step =
    tier === 'os'
      ? 'install it in a system folder, such as /usr/local/bin'
      : `use an image that has it${tier === 'container' ? ', with --image' : ''}`;
  return `${program} is missing. ${canInstall && !isSystemProgram(program) ? fromRegistry : 'Ask'} the user to ${step}.`;
}

/** What to do about the modules and programs that this output says are missing. */
export function explainOutput(output: string, means: RemedyContext): string | undefined {
  const programs = [
    ...namesIn(output, missingCommand),
    // Python says the same of a file.
    ...namesIn(output, missingFile).filter(isSystemProgram),
    ...(/Executable doesn't exist at \S*chrom/.test(output) ? ['chromium'] : []),
  ];
  const remedies = new Set([
    ...namesIn(output, missingPythonModule).map((module) => pythonRemedy(module, means)),
    ...namesIn(output, missingNodePackage).map((name) => nodeRemedy(name, means)),
    ...(isPortable(means) ? programs.slice(0, 1) : programs).map((program) => programRemedy(program, means)),
    // The portable engines name the os sandbox for what they cannot do, and do not know how to get it.
    ...(isPortable(means) && programs.length === 0 && /\bos sandbox\b/.test(output) ? [howToUpgrade(means)] : []),
  ]);
  return [...remedies].slice(0, mostRemedies).join('\n') || undefined;
}
