// Adds 400 skills from a local folder into an empty project, with `skillhelm add` and with the `skills` command from npm.
// The skills are the first 400 public SKILL.md files of the corpus that have a plain, unique name. Every fourth also
// gets a script and two references. Each command is a new process, timed from start to exit; they take turns, and the
// median of five rounds counts. The peer copies into .agents/skills for one agent, with its telemetry off: its least work.
// Ours also validates and scans each skill, looks for its needs, prints its preview and stores it as a version in a new
// journal. Both results are counted afterwards.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseSkill } from '@skillhelm/skill-parser';
import { readCorpus, type CorpusFile } from '../corpus.ts';
import { race, reportSpeedup } from '../figure.ts';

const skillCount = 400;
const work = `Add ${skillCount} skills from a local folder`;

function writeSource(folder: string, corpus: CorpusFile[]): number {
  const names = new Set<string>();
  const files = new Map<string, string>();
  for (const { text } of corpus) {
    const { skill, diagnostics } = parseSkill(text);
    if (!skill || diagnostics.length > 0 || skill.metadata?.internal || names.has(skill.name)) continue;
    names.add(skill.name);
    files.set(`${skill.name}/SKILL.md`, text);
    if (names.size % 4 === 0) {
      files.set(`${skill.name}/scripts/run.py`, `import sys\n${'print(sys.argv)\n'.repeat(200)}`);
      for (const name of ['guide', 'examples']) files.set(`${skill.name}/references/${name}.md`, skill.body);
    }
    if (names.size === skillCount) break;
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, 'skills', path)), { recursive: true });
    writeFileSync(join(folder, 'skills', path), text);
  }
  return files.size;
}

const corpus = readCorpus(work);
if (corpus) {
  const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
  try {
    const source = join(scratch, 'source');
    const fileCount = writeSource(source, corpus);
    const env = { PATH: process.env.PATH, HOME: join(scratch, 'home'), DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' };
    const projects: string[] = [];

    function add(bin: string, ...flags: string[]): void {
      const cwd = mkdtempSync(join(scratch, 'project-'));
      projects.push(cwd);
      const args = [join(import.meta.dirname, bin), 'add', source, '--yes', ...flags];
      execFileSync(process.execPath, args, { cwd, env, stdio: 'ignore' });
    }

    const { ours, peer } = await race({
      ours: () => add('../../packages/skillhelm/bin/skillhelm.js'),
      peer: () => add('../node_modules/skills/bin/cli.mjs', '--skill', '*', '--agent', 'codex', '--copy'),
    });
    for (const cwd of projects) assert.equal(globSync('.agents/skills/*/**/*.{md,py}', { cwd }).length, fileCount);
    reportSpeedup(work, ours, { name: '`skills` 1.7.4', time: peer }, 2);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
