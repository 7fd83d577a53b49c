// Fails when a package imports another that docs/architecture.md does not allow, or a portable entry reaches Node.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { parseSync } from 'oxc-parser';

/** What each package may import directly. It may also import `core`, and whatever these may import. */
const layers: Record<string, string[]> = {
  'skill-parser': [],
  core: [],
  validator: ['skill-parser'],
  catalog: ['validator'],
  'state-journal': [],
  models: [],
  adapters: [],
  'agent-loop': ['catalog', 'state-journal'],
  'sandbox-core': [],
  'sandbox-node': ['sandbox-core'],
  'sandbox-browser': ['sandbox-core'],
  'mcp-bridge': ['catalog', 'state-journal'],
  'page-skills': ['skill-parser'],
  installer: ['catalog'],
  governance: ['agent-loop'],
  temporal: ['agent-loop'],
  'ui-core': ['state-journal'],
  'ui-react': ['ui-core'],
  'ui-vue': ['ui-core'],
};
layers.runtime = Object.keys(layers).filter((name) => !name.startsWith('ui-'));
layers.skillhelm = [...Object.keys(layers), 'cli', 'studio'];

const nodePackages = new Set(['sandbox-node', 'temporal', 'skillhelm']);
const nodeSubpath = /\/(node|sqlite|postgres|vite|sandbox-node|temporal)(\/|$)/;

interface Import {
  specifier: string;
  typesOnly: boolean;
}

function importsOf(file: string): Import[] {
  const source = readFileSync(file, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({
      specifier: moduleRequest.value,
      typesOnly: entries.length > 0 && entries.every((entry) => entry.isType),
    })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, isType }) =>
        moduleRequest ? { specifier: moduleRequest.value, typesOnly: isType } : [],
      ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({
      specifier: source.slice(start + 1, end - 1),
      typesOnly: false,
    })),
  ];
}

function allowedFor(name: string): string[] {
  if (name === 'skill-parser') return [name];
  return [name, 'core', ...(layers[name] ?? []).flatMap(allowedFor)];
}

function* layerFaults(folder: string): Generator<string> {
  const name = basename(folder);
  if (!layers[name]) yield `${folder} has no layer: add it to scripts/check-imports.ts and docs/architecture.md`;
  const allowed = allowedFor(name);
  for (const file of globSync(`${folder}/src/**/*.{ts,tsx}`)) {
    for (const { specifier, typesOnly } of importsOf(file)) {
      const target = /^@skillhelm\/([^/]+)/.exec(specifier)?.[1];
      const parserTypes = name === 'core' && target === 'skill-parser' && typesOnly;
      if (target && !allowed.includes(target) && !parserTypes) yield `${file} may not import ${specifier}`;
      if (specifier.startsWith('.') && !join(dirname(file), specifier).startsWith(folder)) {
        yield `${file} reaches outside its package with ${specifier}`;
      }
    }
  }
}

function* portabilityFaults(folder: string): Generator<string> {
  if (nodePackages.has(basename(folder))) return;
  const { exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as { exports: object };
  const reached = new Set<string>();
  for (const [subpath, target] of Object.entries(exports)) {
    const module = /dist\/([^"]+)\.js"/.exec(JSON.stringify(target))?.[1];
    if (module && !nodeSubpath.test(subpath)) reached.add(`${folder}/src/${module}.ts`);
  }
  for (const file of reached) {
    for (const { specifier, typesOnly } of existsSync(file) ? importsOf(file) : []) {
      if (typesOnly) continue;
      if (specifier.startsWith('.')) reached.add(join(dirname(file), specifier));
      else if (isBuiltin(specifier) || (specifier.startsWith('@skillhelm/') && nodeSubpath.test(specifier))) {
        yield `${file} is behind a portable entry but imports ${specifier}`;
      }
    }
  }
}

const folders = globSync('packages/*/package.json').map((manifest) => dirname(manifest));
const faults = folders.flatMap((folder) => [...layerFaults(folder), ...portabilityFaults(folder)]);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exit(1);
console.log(`The imports of ${folders.length} packages follow the layers.`);
