// Runs the suites named on the command line, or all of them, each in a process of its own.
// Standard output is Markdown: the sections and tables of docs/benchmarks.md, in its order.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';

const sections = {
  'Loading and finding': ['parser', 'validator', 'catalog', 'search'],
  Runs: ['loop', 'adapter', 'toolset', 'stores', 'checkpoints', 'governance', 'tenants', 'workers'],
  Scripts: ['sandbox', 'container', 'guard', 'packages', 'engines', 'browser-sandbox'],
  'MCP and installing': ['mcp', 'installer'],
  'In the browser': ['browser-size', 'ui'],
};

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const folder = join(import.meta.dirname, 'suites');
const known = Object.values(sections).flat();
const unplaced = readdirSync(folder).find((file) => !known.includes(basename(file, '.ts')));
if (unplaced) refuse(`bench/suites/${unplaced} is in no section. Add it to one in bench/run.ts.`);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((suite) => !known.includes(suite));
if (unknown) refuse(`There is no suite "${unknown}". Use one of: ${known.join(', ')}.`);

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`);
for (const [title, all] of Object.entries(sections)) {
  const suites = all.filter((suite) => chosen.includes(suite));
  if (suites.length === 0) continue;
  console.log(`\n## ${title}\n\n| Work | Skillhelm | Peer or baseline | Result | Target |\n|---|---|---|---|---|`);
  for (const suite of suites) {
    const { status } = spawnSync(process.execPath, ['--expose-gc', join(folder, `${suite}.ts`)], { stdio: 'inherit' });
    if (status === 0) continue;
    console.error(`The suite ${suite} failed, so rows are missing.`);
    process.exitCode = 1;
  }
}
