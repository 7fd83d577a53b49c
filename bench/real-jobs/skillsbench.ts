// SkillsBench's reference solutions, in plain Bash and typed into `shell`, judged by the tasks' own tests.
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, globSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { control, emptyFolder, extract, listFiles, play, quote, saved, sha256, shell } from './harness.ts';
import type { Finished, Played, Settings } from './harness.ts';
import leftOut from './tasks-left-out.json' with { type: 'json' };

const source = { repository: 'UCSB-NLP-Chang/Skill-Usage', commit: '03446d1' };

/** Moves the container's own folders into `top`. */
const rewrite = (text: string, top: string): string =>
  text.replaceAll(/(?<![\w.)}/*\]-])\/(root|app|data|output|logs|tests|solution)(?![\w.-])/g, `${top}/$1`);

function copyCode(from: string, to: string, top: string): void {
  cpSync(from, to, { recursive: true });
  const files = statSync(to).isFile() ? [to] : globSync(`${to}/**/*.{py,sh,js,mjs}`);
  for (const file of files.filter((name) => /\.(py|sh|m?js)$/.test(name))) {
    writeFileSync(file, rewrite(readFileSync(file, 'utf8'), top));
  }
}

interface Image {
  cwd: string;
  /** The Dockerfile's pip and npm commands. */
  installs: string[];
}

/** Lays out in `top` what the Dockerfile copies. Its system packages are not installed. */
function layOut(task: string, top: string): Image {
  emptyFolder(top);
  const image: Image = { cwd: top, installs: [] };
  const lines = readFileSync(join(task, 'environment/Dockerfile'), 'utf8').replaceAll(/\\\n/g, ' ').split('\n');
  for (const line of lines) {
    const [instruction, ...words] = line.trim().split(/\s+/);
    const [first = '', second = ''] = words;
    if (instruction === 'WORKDIR') mkdirSync((image.cwd = join(top, first)), { recursive: true });
    if (instruction === 'COPY') {
      const from = join(task, 'environment', first);
      const intoFolder = second.endsWith('/') && statSync(from).isFile();
      copyCode(from, join(top, second, intoFolder ? basename(from) : ''), top);
    }
    for (const command of instruction === 'RUN' ? words.join(' ').split(' && ') : []) {
      if (command.startsWith('mkdir -p ')) {
        for (const path of command.split(' ').slice(2)) mkdirSync(join(top, path), { recursive: true });
      }
      if (/^((python3 -m )?pip3? install|npm) /.test(command)) image.installs.push(command);
    }
  }
  copyCode(join(task, 'solution'), join(top, 'solution'), top);
  return image;
}

const pipInstall = /^(python3 -m )?pip3? install/;

/** `test.sh` installs its tools with apt and curl, so its packages, its preparations and its pytest are run apart. */
function runTests(settings: Settings, task: string, scratch: string, cwd: string): Finished {
  const top = join(scratch, 'work');
  copyCode(join(task, 'tests'), join(top, 'tests'), top);
  mkdirSync(join(top, 'logs/verifier'), { recursive: true });
  const script = readFileSync(join(task, 'tests/test.sh'), 'utf8');
  const named = script.match(/(?<=--with )\S+|[\w-]+==[\d.]+/g) ?? [];
  const packages = ['pytest', ...named.filter((name) => !name.includes('ctrf'))];
  const installed = control(settings, `uv pip install ${packages.join(' ')}`, {
    cwd: scratch,
    scratch,
    registries: true,
  });
  if (installed.exitCode !== 0) return installed;
  const preparations = script.split('\n').filter((line) => /^\s*(cp \/tests\/|node |export PYTHONPATH)/.test(line));
  const command = [...preparations, 'python -m pytest -q --tb=line /tests/test_outputs.py'].join('\n');
  return control(settings, rewrite(command, top), { cwd, scratch });
}

function inBash(settings: Settings, task: string, scratch: string): Finished {
  const { cwd, installs } = layOut(task, join(scratch, 'work'));
  const solution = join(scratch, 'work/solution/solve.sh');
  const installsMore = /^\s*(pip3? install|uv add)/m.test(readFileSync(solution, 'utf8'));
  const byUv = installs.map((line) =>
    line.replace(pipInstall, 'uv pip install').replaceAll(/ --(no-cache-dir|ignore-installed)/g, ''),
  );
  const venv = `uv venv -q --clear ${installsMore ? '--seed' : ''} ${quote(join(scratch, 'venv'))}`;
  const setUp = control(settings, [venv, ...byUv].join(' && '), { cwd, scratch, registries: true });
  if (setUp.exitCode !== 0) return setUp;
  const solved = control(settings, `bash ${quote(solution)}`, { cwd, scratch, registries: installsMore });
  const tested = runTests(settings, task, scratch, cwd);
  return tested.exitCode === 0 ? tested : { ...tested, output: `${solved.output}\n${tested.output}` };
}

async function inSkillhelm(settings: Settings, task: string, scratch: string): Promise<Played & { tests: Finished }> {
  const workspace = join(scratch, 'work');
  const { cwd, installs } = layOut(task, workspace);
  // Compiling every module ahead is most of pip's time, and the control's uv does not do it either.
  const typed = installs.map((line) => line.replace(pipInstall, '$& --no-compile'));
  const solution = readFileSync(join(workspace, 'solution/solve.sh'), 'utf8');
  const played = await play(settings, { scratch, workspace }, [`cd ${quote(cwd)}`, ...typed, solution].map(shell));
  return { ...played, tests: runTests(settings, task, scratch, cwd) };
}

export async function skillsBench(settings: Settings): Promise<void> {
  const all = listFiles(settings, source).flatMap((path) => /^tasks\/([^/]+)\/task\.toml$/.exec(path)?.[1] ?? []);
  const names = all.filter((name) => Number.parseInt(sha256(name).slice(0, 2), 16) % 2 === 0);
  const excluded = new Set(Object.values(leftOut).flat());
  const counts = { tried: 0, bash: 0, skillhelm: 0 };
  for (const name of names.filter((each) => !excluded.has(each) && settings.only.test(each))) {
    const scratch = join(settings.out, 'scratch', name);
    const task = extract(settings, source, `tasks/${name}`, join(scratch, 'task'));
    const outside = await saved(settings, `tasks/${name}.bash`, () => inBash(settings, task, scratch));
    counts.tried++;
    if (outside.exitCode !== 0) {
      console.log(`${name}: fails in plain Bash`);
      continue;
    }
    const inside = await saved(settings, `tasks/${name}.${settings.tier}`, () => inSkillhelm(settings, task, scratch));
    const passes = inside.tests.exitCode === 0 && inside.questions.length <= 1;
    counts.bash++;
    if (passes) counts.skillhelm++;
    if (passes) rmSync(scratch, { recursive: true });
    console.log(`${name}: ${passes ? 'passes' : 'FAILS'}, ${inside.questions.length} question(s)`);
  }
  console.log(
    `Of ${all.length} tasks ${names.length} are drawn and ${counts.tried} tried: ${counts.bash} pass in plain Bash, and ${counts.skillhelm} of those in Skillhelm.`,
  );
}
