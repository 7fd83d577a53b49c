// Public scripts drawn by hash, each started with `--help`: outside Skillhelm, then through `run_skill_script`.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { control, emptyFolder, extract, listFiles, play, quote, saved, sha256, shell } from './harness.ts';
import type { Call, Finished, Played, Settings, Source } from './harness.ts';
import undeclared from './undeclared-packages.json' with { type: 'json' };

const sources: Source[] = [
  { repository: 'JimLiu/baoyu-skills', commit: '7c5e81f' },
  { repository: 'K-Dense-AI/scientific-agent-skills', commit: '390f514' },
  { repository: 'alirezarezvani/claude-skills', commit: '7d493fe' },
  { repository: 'anthropics/claude-plugins-official', commit: '340e33a' },
  { repository: 'anthropics/skills', commit: '9d2f1ae' },
  { repository: 'getsentry/skills', commit: '6abccd6' },
  { repository: 'github/awesome-copilot', commit: 'ab7544d' },
];

interface Script {
  source: Source;
  /** The skill's folder in the repository. */
  folder: string;
  /** From the skill's folder. */
  path: string;
  hash: string;
}

function scriptsOf(settings: Settings, source: Source): Script[] {
  const files = listFiles(settings, source);
  const skills = new Set(files.filter((file) => basename(file) === 'SKILL.md').map((file) => dirname(file)));
  return files.flatMap((file) => {
    const [, folder = '', path = ''] = /^(.+?)\/(scripts\/.*\.(?:py|sh|[cm]?js|ts))$/.exec(file) ?? [];
    const isScript = skills.has(folder) && !/__init__|\.d\.ts$|\.test\.|\/node_modules\//.test(path);
    return isScript ? [{ source, folder, path, hash: sha256(`${source.repository}/${file}`) }] : [];
  });
}

/** Each repository in turn gives its next script by hash, so that the largest does not fill the sample. */
function draw(settings: Settings, count: number): Script[] {
  const ranked = sources.flatMap((source) =>
    scriptsOf(settings, source)
      .sort((a, b) => a.hash.localeCompare(b.hash))
      .map((script, rank) => ({ script, rank })),
  );
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ script }) => script);
}

const loadError =
  /ModuleNotFoundError|ImportError|No module named|SyntaxError|Cannot find (module|package)|ERR_[A-Z_]*(MODULE|TYPESCRIPT)|command not found|not installed|pip install [\w-]+\s*$/;

/** A script that has no `--help` has started if it got as far as its own complaint. */
const starts = ({ exitCode, output }: Finished): boolean =>
  exitCode === 0 || (exitCode !== null && exitCode < 124 && !loadError.test(output));

/** The commands that install what the skill declares for this script. */
function declaredInstalls(skill: string, script: string): string[] {
  const isPython = extname(script) === '.py';
  if (isPython && /^# \/\/\/ script/m.test(readFileSync(script, 'utf8'))) return [`uv pip install -r ${quote(script)}`];
  for (let folder = dirname(script); folder.startsWith(skill); folder = dirname(folder)) {
    if (!existsSync(join(folder, isPython ? 'requirements.txt' : 'package.json'))) continue;
    const install = isPython ? 'uv pip install -r requirements.txt' : 'npm install --ignore-scripts --no-package-lock';
    return [`cd ${quote(folder)} && ${install}`];
  }
  return [];
}

/** `installs` are the packages that the script imports and its skill does not declare. Only known names are installed. */
function outside(settings: Settings, scratch: string, skill: string, path: string): Finished & { installs: string[] } {
  const script = join(skill, path);
  const cwd = emptyFolder(join(scratch, 'work'));
  const install = (command: string): Finished => control(settings, command, { cwd, scratch, registries: true });
  const runner = { '.py': 'python', '.sh': 'bash', '.ts': 'bun --no-install' }[extname(path)] ?? 'node';
  let command = `${runner} ${quote(script)} --help`;
  const venv = `uv venv -q --clear --system-site-packages ${quote(join(scratch, 'venv'))}`;
  const setUp = install([venv, ...declaredInstalls(skill, script)].join(' && '));
  const installs: string[] = [];
  if (setUp.exitCode !== 0) return { exitCode: null, output: setUp.output, installs };
  for (;;) {
    const finished = control(settings, command, { cwd, scratch, seconds: 90 });
    const missing =
      /No module named '(\w+)|pip install ([\w-]+)|Cannot find (?:package|module) '(\w[\w.-]*)/
        .exec(finished.output)
        ?.slice(1)
        .join('') ?? '';
    const name = (undeclared[path.endsWith('.py') ? 'python' : 'npm'] as Record<string, string>)[missing];
    if (starts(finished)) return { ...finished, installs };
    if (name && !installs.includes(name)) {
      installs.push(name);
      install(path.endsWith('.py') ? `uv pip install ${name}` : `npm install --prefix ${quote(scratch)} ${name}`);
    } else if (
      /attempted relative import|No module named 'scripts'/.test(finished.output) &&
      !command.includes(' -m ')
    ) {
      const module = relative(skill, script).slice(0, -'.py'.length).replaceAll('/', '.');
      command = `PYTHONPATH=${quote(`${skill}:${skill}/scripts`)} python -m ${quote(module)} --help`;
    } else return { ...finished, installs };
  }
}

type Inside = Finished & Pick<Played, 'questions'>;

async function inside(
  settings: Settings,
  scratch: string,
  skill: string,
  path: string,
  installs: string[],
): Promise<Inside> {
  const name =
    /^name:\s*["']?([^"'\r\n]+)/m.exec(readFileSync(join(skill, 'SKILL.md'), 'utf8'))?.[1] ?? basename(skill);
  const install = path.endsWith('.py') ? 'pip install -q --no-compile' : 'npm install';
  const calls: Call[] = [
    ['activate_skill', { name }],
    ...(installs.length > 0 ? [shell(`${install} ${installs.join(' ')}`)] : []),
    ['run_skill_script', { skill: name, script: path, args: ['--help'] }],
  ];
  const { results, questions } = await play(settings, { scratch, roots: [dirname(skill)] }, calls);
  const output = results.at(-1)?.text ?? '';
  const code = /"exitCode":(\d+)/.exec(output)?.[1];
  // The control may have found it among the machine's own packages.
  const missing = (undeclared.python as Record<string, string>)[/No module named '(\w+)/.exec(output)?.[1] ?? ''];
  if (missing && !installs.includes(missing)) return inside(settings, scratch, skill, path, [...installs, missing]);
  return { exitCode: code === undefined ? null : Number(code), output, questions };
}

export async function publicScripts(settings: Settings): Promise<void> {
  const counts = { drawn: 0, outside: 0, inside: 0 };
  for (const { source, folder, path, hash } of draw(settings, 100)) {
    const label = `${source.repository}/${folder}/${path}`;
    if (!settings.only.test(label)) continue;
    const id = hash.slice(0, 10);
    const scratch = join(settings.out, 'scratch', id);
    const copy = (): string => extract(settings, source, folder, join(scratch, 'skills', basename(folder)));
    const expected = await saved(settings, `scripts/${id}.outside`, () => outside(settings, scratch, copy(), path));
    counts.drawn++;
    let verdict = 'does not start outside';
    if (starts(expected)) {
      const actual = await saved(settings, `scripts/${id}.${settings.tier}`, () =>
        inside(settings, scratch, copy(), path, expected.installs),
      );
      // The process tier also asks before each script.
      const questions = actual.questions.filter((kinds) => settings.tier !== 'process' || kinds !== 'script');
      const passes = starts(actual) && [0, expected.exitCode].includes(actual.exitCode) && questions.length <= 1;
      counts.outside++;
      if (passes) counts.inside++;
      verdict = `${passes ? 'starts' : 'FAILS'}, exit ${actual.exitCode}`;
    }
    rmSync(scratch, { recursive: true, force: true });
    console.log(`${id} ${label}: ${verdict}`);
  }
  console.log(
    `Of ${counts.drawn} scripts ${counts.outside} start outside, and ${counts.inside} of those under ${settings.tier}.`,
  );
}
