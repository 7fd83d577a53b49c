// Kills a process with SIGKILL at a seeded point of an update of two skills, and checks what is left.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { digestSkillFolder } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { createNodeInstaller } from '@skillhelm/installer/node';
import { skillText } from '../../../../test-support/skills.ts';

/** `two-moves` stands for a file system that cannot exchange two folders. */
export type Mode = 'exchange' | 'two-moves';

const files = nodeFiles();
const names = ['first', 'second'];
const userPackage = 'first/node_modules/pad/index.js';

const seeded = (seed: number, use: string, below: number) =>
  createHash('sha256').update(`${seed} ${use}`).digest().readUInt32BE() % below;

const digestsIn = (folder: string) =>
  Promise.all(
    names.map(async (name) =>
      existsSync(join(folder, name)) ? digestSkillFolder({ files, path: join(folder, name) }) : undefined,
    ),
  );

async function editionsAside(dir: string, skill: number) {
  const work = join(dir, '.skillhelm/node_modules/work');
  const places = await Promise.all(readdirSync(work).map((name) => digestsIn(join(work, name))));
  return new Set(places.flatMap((digests) => digests[skill] ?? []));
}

async function publish(source: string, version: string) {
  await files.remove(source);
  for (const name of names) {
    await files.write(join(source, name, 'SKILL.md'), skillText(name, { body: version }));
    await files.write(join(source, name, `assets/${version}.bin`), version.repeat(200_000));
  }
  return digestsIn(source);
}

function runVictim(cwd: string, mode: Mode, killAt: number, linger = 0) {
  const args = [join(import.meta.dirname, 'victim.mjs'), cwd, String(killAt), String(linger), mode];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

async function withProject<Result>(work: (cwd: string, editions: (string | undefined)[][]) => Promise<Result>) {
  const cwd = mkdtempSync(join(tmpdir(), 'skillhelm-kills-'));
  try {
    const old = await publish(join(cwd, 'source'), 'old');
    await createNodeInstaller({ cwd }).add('./source');
    await files.write(join(cwd, '.agents/skills', userPackage), '');
    return await work(cwd, [old, await publish(join(cwd, 'source'), 'new')]);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export async function runKills(count: number, mode: Mode) {
  const changes = await withProject(async (cwd) => Number(runVictim(cwd, mode, -1).stdout));
  const tally = { old: 0, updated: 0, betweenMoves: 0 };

  for (let seed = 1; seed <= count; seed++) {
    await withProject(async (cwd, [old = [], updated = []]) => {
      const installer = createNodeInstaller({ cwd });
      const { signal, stderr } = runVictim(cwd, mode, seeded(seed, 'change', changes), seeded(seed, 'linger', 400));
      assert.equal(signal, 'SIGKILL', `seed ${seed} was not killed: ${stderr}`);

      // Before any recovery, each skill is the old or the new, whole, and nothing that was staged passes for a skill.
      async function assertWhole() {
        const digests = await digestsIn(installer.dir);
        for (const [index, digest] of digests.entries()) {
          const allowed = [old[index], updated[index], ...(mode === 'two-moves' ? [undefined] : [])];
          assert.ok(allowed.includes(digest), `seed ${seed} left ${names[index]} as ${digest}`);
        }
        return digests;
      }
      const left = await assertWhole();
      const catalog = await openCatalog({ roots: [installer.dir] });
      assert.deepEqual(
        [catalog.list().length, catalog.diagnostics()],
        [left.filter(Boolean).length, []],
        `seed ${seed}`,
      );

      // Only a kill between a skill's two moves leaves it absent: one skill at most, with both its editions whole.
      const absent = left.indexOf(undefined);
      assert.equal(left.lastIndexOf(undefined), absent, `seed ${seed}`);
      if (absent !== -1) {
        const aside = await editionsAside(installer.dir, absent);
        assert.deepEqual(aside, new Set([old[absent], updated[absent]]), `seed ${seed}`);
        tally.betweenMoves++;
      }

      if (seed % 4 === 0) {
        runVictim(cwd, mode, seeded(seed, 'recovery', 20));
        await assertWhole();
      }
      assert.deepEqual((await installer.verify()).problems, [], `seed ${seed}`);
      const recovered = await digestsIn(installer.dir);
      const isUpdated = recovered[0] === updated[0];
      assert.ok(isUpdated || absent === -1, `seed ${seed}`);
      assert.deepEqual(recovered, isUpdated ? updated : old, `seed ${seed}`);
      assert.ok(existsSync(join(installer.dir, userPackage)), `seed ${seed}`);
      tally[isUpdated ? 'updated' : 'old']++;

      await installer.add('./source');
      assert.deepEqual(readdirSync(installer.dir).sort(), [...names, 'skillhelm-lock.json'], `seed ${seed}`);
    });
  }
  return tally;
}
