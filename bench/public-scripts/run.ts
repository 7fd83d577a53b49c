// Runs scripts of public skills, unchanged, with no sandbox, under `os` and under `process` (the portable engines), and
// compares exit code, both output streams and every file left in the workspace. Timestamps are masked,
// and archives are compared by their members. See docs/testing.md.
// It runs other people's code with no sandbox and installs packages from the registries, so it is not one of the suites.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join, resolve } from 'node:path';
import { createRuntime, type NodeRuntime } from '@skillhelm/runtime/node';
import { openEnvironments } from '@skillhelm/sandbox-node';
import { findPython } from '@skillhelm/sandbox-node/internal';
import cases from './cases.json' with { type: 'json' };

type Observed = Record<string, string>;
type Finished = { exitCode: number | null; stdout: string; stderr: string };

const [clones, filter = ''] = process.argv.slice(2);
if (!clones) throw new Error('Name the folder that holds a clone of each repository in cases.json, as OWNER+NAME.');

// It stays, so that the next run finds the packages prepared.
const scratch = join(tmpdir(), 'skillhelm-public-scripts');
const [home, root, inputs, workspace] = [
  `${scratch}/home`,
  `${scratch}/skills`,
  `${scratch}/inputs`,
  `${scratch}/work`,
];
const python = (await findPython())?.executable ?? 'python3';
const interpreters: Record<string, string> = { '.py': python, '.js': process.execPath, '.mjs': process.execPath };

function replaceFolder(folder: string, source?: string): void {
  rmSync(folder, { recursive: true, force: true });
  if (source) cpSync(source, folder, { recursive: true });
  else mkdirSync(folder, { recursive: true });
}

[root, workspace].forEach((folder) => replaceFolder(folder));
const options = { cwd: scratch, roots: [root], home, workspace, model: null, unlistedHosts: 'deny' } as const;
await using os = await createRuntime({ ...options, sandbox: 'os' });
await using portable = await createRuntime({ ...options, sandbox: 'process' });

/** Makes it the only skill in the root, and prepares its packages. */
async function setUpSkill(
  source: string,
  extras?: string[],
): Promise<{ name: string; path: string; packages: string[] }> {
  const path = join(root, basename(source));
  replaceFolder(root);
  replaceFolder(path, source);
  await Promise.all([os.catalog.refresh(), portable.catalog.refresh()]);
  const skill = await os.catalog.open(os.catalog.list()[0]?.name ?? basename(source));
  const environments = openEnvironments(home);
  const plan = await environments.plan(skill, { extras });
  if (!plan.upToDate) await plan.install();
  return { name: skill.name, path, packages: plan.folders };
}

async function runIn(runtime: NodeRuntime, skill: string, script: string, args: string[]): Promise<Finished> {
  const { result, error } = await runtime.callTool('run_skill_script', { skill, script, args });
  return (result?.output as Finished | undefined) ?? { exitCode: null, stdout: '', stderr: String(error?.message) };
}

// Inputs that a script left alone need no unpacking.
const originals = new Set<string>();

function contentOf(path: string): string {
  const bytes = readFileSync(path, 'latin1');
  if (!bytes.startsWith('PK') || originals.has(bytes)) return bytes;
  const members =
    'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print([(n, z.read(n)) for n in sorted(z.namelist())])';
  return spawnSync(python, ['-c', members, path], { encoding: 'utf8', maxBuffer: Infinity }).stdout;
}

async function observe(run: () => Finished | Promise<Finished>): Promise<Observed> {
  replaceFolder(workspace, inputs);
  const { exitCode, stdout, stderr } = await run();
  const paths = globSync('{**/*,**/.*,**/.*/**}', { cwd: workspace }).sort();
  const files = paths.filter((path) => statSync(join(workspace, path)).isFile());
  const contents = Object.fromEntries(files.map((file) => [file, contentOf(join(workspace, file))]));
  const parts = Object.entries({ stderr, stdout, 'exit code': String(exitCode), ...contents });
  const time = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:[\d.]+)?/g;
  return Object.fromEntries(parts.map(([part, text]) => [part, text.replaceAll(time, 'TIME')]));
}

/** Empty when they are the same. */
function difference(expected: Observed, actual: Observed): string {
  const part = Object.keys({ ...expected, ...actual }).find((key) => expected[key] !== actual[key]);
  if (part === undefined) return '';
  const [lines, others] = [actual, expected].map((observed) => observed[part]?.trimEnd().split('\n') ?? []);
  const line = lines?.findLast((text) => !others?.includes(text)) ?? others?.find((text) => !lines?.includes(text));
  return `${part}: ${JSON.stringify(line?.slice(0, 200) ?? 'in another order')}`;
}

function runBare(script: string, args: string[], packages: string[]): Finished {
  // Node looks for packages in the folders above a script.
  const modules = join(root, 'node_modules');
  const installed = packages.map((folder) => `${folder}/node_modules`).find((folder) => existsSync(folder));
  if (installed) symlinkSync(installed, modules);
  const { PATH, HOME } = process.env;
  const env = {
    PATH,
    HOME,
    LANG: 'C.UTF-8',
    PYTHONDONTWRITEBYTECODE: '1',
    PYTHONPATH: packages.map((folder) => `${folder}/python`).join(':'),
  };
  const settings = { cwd: workspace, env, input: '', encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(interpreters[extname(script)] ?? 'bash', [script, ...args], settings);
  rmSync(modules, { force: true });
  return { exitCode: status, stdout, stderr };
}

await setUpSkill(join(import.meta.dirname, 'inputs'));
const made = await runIn(os, 'inputs', 'scripts/make.py', []);
if (made.exitCode !== 0) throw new Error(`The inputs could not be made: ${made.stderr}`);
replaceFolder(inputs, workspace);
for (const path of globSync(`${inputs}/*.*x`)) originals.add(readFileSync(path, 'latin1'));

const counts = { scripts: 0, os: 0, process: 0 };
console.log('| Script | Exit code | `os` | `process` |\n|---|---|---|---|');
for (const { repository, folder, runs, with: extras } of cases) {
  const chosen = runs.filter((line) => new RegExp(filter).test(`${folder}/${line}`));
  if (chosen.length === 0) continue;
  const skill = await setUpSkill(resolve(clones, repository.replace('/', '+'), folder), extras);
  for (const line of chosen) {
    const [script = '', ...args] = line.replaceAll('{skill}', skill.path).split(' ');
    const expected = await observe(() => runBare(join(skill.path, script), args, skill.packages));
    const underOs = difference(expected, await observe(() => runIn(os, skill.name, script, args)));
    const underProcess = difference(expected, await observe(() => runIn(portable, skill.name, script, args)));
    counts.scripts++;
    if (!underOs) counts.os++;
    if (!underProcess) counts.process++;
    const cells = [
      `${skill.name} ${basename(script)}`,
      expected['exit code'],
      underOs || 'same',
      underProcess || 'same',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
console.log(`\nOf ${counts.scripts} scripts, ${counts.os} are the same under os and ${counts.process} under process.`);
