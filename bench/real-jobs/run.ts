// Real jobs, from other people's repositories, with default settings. See "Real jobs" in docs/benchmarks.md.
// It runs their code and installs packages from the registries, so it is not one of the suites.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Settings } from './harness.ts';
import { installControlTools } from './harness.ts';
import { documents } from './documents.ts';
import { closeTab } from './in-tab.ts';
import { portableJobs } from './portable.ts';
import { publicScripts } from './scripts.ts';
import { skillsBench } from './skillsbench.ts';

const parts = { tasks: skillsBench, documents, portable: portableJobs, scripts: publicScripts };
const { values, positionals } = parseArgs({
  options: { tier: { type: 'string', default: 'os' } },
  allowPositionals: true,
});
const [part = '', clones, out, only = ''] = positionals;
if (!Object.hasOwn(parts, part) || !clones || !out) {
  throw new Error(
    `Usage: node bench/real-jobs/run.ts ${Object.keys(parts).join('|')} CLONES OUT [PATTERN] [--tier TIER]`,
  );
}
const settings = {
  clones: resolve(clones),
  out: resolve(out),
  only: new RegExp(only),
  tier: values.tier as Settings['tier'],
};

// No grant of the user's counts, and none is left behind.
process.env.XDG_STATE_HOME = join(settings.out, 'state');
process.env.XDG_CACHE_HOME = join(settings.out, 'skillhelm-cache');
installControlTools(settings);
await parts[part as keyof typeof parts](settings).finally(closeTab);
