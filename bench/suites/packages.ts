// Runs a script whose skill declares five Python packages, in a new runtime each time: first with nothing installed, then
// again. The registry is on loopback and the packages are tiny, so the first run is as quick as one can be. Each time
// is of the whole run, with the start of its guest, but not of its runtime. The median of five rounds counts.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRuntime } from '@skillhelm/runtime/node';
import { startRegistry } from '../../test-support/registry.ts';
import { median, report, reportSpeedup } from '../figure.ts';

const names = ['one', 'two', 'three', 'four', 'five'];
const registry = await startRegistry({ python: names.map((name) => ({ name })) });
const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
Object.assign(process.env, registry.env, {
  XDG_STATE_HOME: join(scratch, 'state'),
  XDG_CACHE_HOME: join(scratch, 'cache'),
});

const skill = join(scratch, 'skills/report');
mkdirSync(skill, { recursive: true });
writeFileSync(join(skill, 'SKILL.md'), '---\nname: report\ndescription: Makes a report.\n---\nRun main.py.\n');
writeFileSync(join(skill, 'requirements.txt'), names.join('\n'));
writeFileSync(join(skill, 'main.py'), `import ${names.join(', ')}\nprint("done")\n`);

async function timeRun(home: string): Promise<number> {
  await using runtime = await createRuntime({ cwd: scratch, home, model: null, sandbox: 'os', allowPackages: true });
  const start = performance.now();
  const { result } = await runtime.callTool('run_skill_script', { skill: 'report', script: 'main.py', args: [] });
  const time = performance.now() - start;
  assert.partialDeepStrictEqual(result?.output, { stdout: 'done\n' });
  return time;
}

try {
  const [firsts, seconds]: [number[], number[]] = [[], []];
  let laterRequests = 0;
  for (let round = 0; round < 5; round++) {
    const home = mkdtempSync(join(scratch, 'home-'));
    firsts.push(await timeRun(home));
    const before = registry.requests.length;
    seconds.push(await timeRun(home));
    laterRequests += registry.requests.length - before;
  }
  const [first, second] = [median(firsts), median(seconds)];
  reportSpeedup("A skill's declared packages in a second run", second, { name: 'the first run', time: first }, 10);
  report({
    work: 'Requests to the registry in those second runs',
    ours: String(laterRequests),
    peer: `the first runs ${registry.requests.length - laterRequests}`,
    result: String(laterRequests),
    target: { text: 'none', met: laterRequests === 0 },
  });
} finally {
  registry.close();
  rmSync(scratch, { recursive: true, force: true });
}
