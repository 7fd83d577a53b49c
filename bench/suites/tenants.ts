import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRuntime } from '@skillhelm/runtime/node';
import { milliseconds, report } from '../figure.ts';

const [tenantCount, skillsEach] = [1000, 5];
const folder = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
process.env.XDG_STATE_HOME = folder;

function writeSkills(id: string): string {
  for (let number = 0; number < skillsEach; number++) {
    const name = `${id}-skill-${number}`;
    mkdirSync(join(folder, id, name), { recursive: true });
    const description = `Handles case ${number} of ${id}. ${'Use it when the user asks about that case. '.repeat(5)}`;
    writeFileSync(
      join(folder, id, name, 'SKILL.md'),
      `---\nname: ${name}\ndescription: ${description}\n---\n${'A step.\n'.repeat(500)}`,
    );
  }
  return join(folder, id);
}

/** Descriptors stand for files and connections. Only Linux lists them, and a process's children. */
function usage(): { bytes: number; resident: number; descriptors: number; processes: number } {
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8');
  return {
    bytes: heapUsed + external,
    resident: rss,
    descriptors: readdirSync('/proc/self/fd').length,
    processes: children.split(' ').length,
  };
}

async function measure(): Promise<void> {
  await using runtime = await createRuntime({ cwd: folder, roots: [], model: async () => ({ text: 'Done.' }) });
  let openingMs = 0;

  /** A tenant that has done a run has filled its caches. */
  async function serve(id: string): Promise<void> {
    const roots = [writeSkills(id)];
    const start = performance.now();
    const tenant = await runtime.forTenant(id, { roots, secrets: { API_TOKEN: `the-secret-of-${id}` } });
    openingMs += performance.now() - start;
    const { status } = await tenant.run(`/${id}-skill-0`);
    if (status !== 'completed' || tenant.catalog.list().length !== skillsEach) throw new Error(`${id} did not work.`);
  }

  await serve('warm-up');
  openingMs = 0;
  const before = usage();
  for (let number = 0; number < tenantCount; number++) await serve(`tenant-${number}`);
  const after = usage();

  const each = (name: 'bytes' | 'resident'): number => Math.ceil((after[name] - before[name]) / tenantCount / 1000);
  const [descriptors, processes] = [after.descriptors - before.descriptors, after.processes - before.processes];
  report({
    work: '1,000 idle tenants with five skills each, after one run each',
    ours: `${each('bytes')} kB of heap each (${each('resident')} kB resident), opened in ${milliseconds(openingMs / tenantCount)}`,
    result: `${descriptors} more open files or connections and ${processes} more processes in all`,
    target: {
      text: 'under 200 kB of heap each, no connection or process',
      met: each('bytes') < 200 && descriptors <= 0 && processes <= 0,
    },
  });
}

try {
  if (process.platform === 'linux') await measure();
  else console.error('The tenants are skipped: counting connections and processes needs Linux.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
