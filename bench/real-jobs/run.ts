// Real jobs, from other people's repositories, with default settings. See "Real jobs" in docs/benchmarks.md.
// It runs their code and installs packages from the registries, so it is not one of the suites.
import { join, resolve } from 'node:path';
import { installControlTools } from './harness.ts';
import { documents } from './documents.ts';
import { publicScripts } from './scripts.ts';
import { skillsBench } from './skillsbench.ts';

const parts = { tasks: skillsBench, documents, scripts: publicScripts };
const [part = '', clones, out, only = ''] = process.argv.slice(2);
if (!Object.hasOwn(parts, part) || !clones || !out) {
  throw new Error(`Usage: node bench/real-jobs/run.ts ${Object.keys(parts).join('|')} CLONES OUT [PATTERN]`);
}
const settings = { clones: resolve(clones), out: resolve(out), only: new RegExp(only) };

// No grant of the user's counts, and none is left behind.
process.env.XDG_STATE_HOME = join(settings.out, 'state');
process.env.XDG_CACHE_HOME = join(settings.out, 'skillhelm-cache');
installControlTools(settings);
await parts[part as keyof typeof parts](settings);
