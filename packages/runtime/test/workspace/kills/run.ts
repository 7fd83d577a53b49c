// Kills Skillhelm with SIGKILL at a seeded point of a call, a checkpoint or an undo, and checks that no byte is lost.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isSkillhelmError } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/node';
import { bash, treeOf } from '../trees.ts';

const phases = ['call', 'checkpoint', 'undo'] as const;
type Phase = (typeof phases)[number];

const setUp = `mkdir photos old; for n in 1 2 3 4 5 6; do seq $n 999 > photos/$n; echo $n > old/$n; done
  seq 400000 > large; ln old/1 twin; ln -s photos latest; echo text > notes; chmod 600 notes`;
const steps = ['mv photos pictures', 'rm -r old', 'echo more >> twin', 'seq 9 >> large', 'rm notes', 'mkdir notes'];
const command = [...steps, 'seq 5 > notes/new', 'ln -sfn pictures latest']
  .map((step) => `${step}; echo; sleep 0.02`)
  .join('\n');

const seeded = (seed: number, below: number) => hash('sha256', String(seed), 'buffer').readUInt32BE() % below;

export interface Place {
  cwd: string;
  home: string;
  workspace: string;
}

export function runVictim(
  options: Place,
  job: { action: 'call' | 'undo'; killAt: number; command?: string; only?: Phase },
) {
  const args = [join(import.meta.dirname, 'victim.mjs'), JSON.stringify({ command, ...job, options })];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

async function withPlace<Result>(work: (place: Place) => Promise<Result>) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'skillhelm-kills-')));
  const place = { cwd, home: join(cwd, 'home'), workspace: join(cwd, 'folder') };
  const stateHome = process.env.XDG_STATE_HOME;
  process.env.XDG_STATE_HOME = join(cwd, 'state');
  try {
    mkdirSync(place.workspace);
    bash(place.workspace, setUp);
    return await work(place);
  } finally {
    if (stateHome === undefined) delete process.env.XDG_STATE_HOME;
    else process.env.XDG_STATE_HOME = stateHome;
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Without the empty folders that the guard of a killed session leaves. */
function filesOf({ workspace }: Place) {
  return Object.fromEntries(Object.entries(treeOf(workspace)).filter(([path]) => !/^\.\w+$/.test(path)));
}

export async function runKills(count: number) {
  const points = await withPlace(async (place) => {
    const trace = (action: 'call' | 'undo') => JSON.parse(runVictim(place, { action, killAt: -1 }).stdout) as Phase[];
    return { call: trace('call'), undo: trace('undo') };
  });
  const tally = { call: 0, checkpoint: 0, undo: 0 };

  for (let seed = 0; seed < count; seed++) {
    const phase = phases[seed % phases.length]!;
    const action = phase === 'undo' ? 'undo' : 'call';
    const candidates = points[action].flatMap((found, index) => (found === phase ? index : []));
    // How often a file is read again depends on the clock, so the last points are not always reached.
    for (let killAt = candidates[seeded(seed, candidates.length)]!, isKilled = false; !isKilled; killAt--) {
      assert.ok(killAt >= 0, `seed ${seed} was not killed`);
      isKilled = await withPlace(async (place) => {
        const first = filesOf(place);
        await using runtime = await createRuntime({ ...place, roots: [], model: null });
        if (action === 'undo')
          await runtime.callTool('shell', { command: command.replaceAll('sleep', ':') }, { runId: 'r' });
        const done = filesOf(place);
        if (runVictim(place, { action, killAt }).signal !== 'SIGKILL') return false;

        const left = filesOf(place);
        try {
          const { skipped } = await runtime.undo('r', { to: 'start' });
          assert.deepEqual(skipped, [], `seed ${seed}`);
        } catch (error) {
          if (!isSkillhelmError(error, 'NOTHING_TO_UNDO') && !isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
          assert.deepEqual(left, first, `seed ${seed}`);
          return true;
        }
        assert.deepEqual(filesOf(place), first, `seed ${seed}`);

        // What the undos replaced is kept too.
        const { revision } = (await runtime.journal.events('r')).findLast(({ type }) => type === 'run.completed') ?? {};
        await runtime.undo('r', action === 'undo' ? { to: revision } : { redo: true });
        assert.deepEqual(filesOf(place), action === 'undo' ? done : left, `seed ${seed}`);
        return true;
      });
    }
    tally[phase]++;
  }
  return tally;
}
