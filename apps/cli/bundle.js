// Joins the frame, completion and the commands whose start is waited for into a few files. Node takes longer to load
// their modules one by one than to start and do the work. Every other command is loaded from its own file, as tsc wrote it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'rolldown';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const otherCommandsStayApart = {
  name: 'other-commands-stay-apart',
  resolveId(id, importer = '', { kind }) {
    // A package that is loaded on demand is no part of the start.
    if (kind === 'dynamic-import' && id.startsWith('@skillhelm/') && id.split('/', 2).join('/') in dependencies)
      return false;
    // Of what Tab may need, only the definitions and the skills are joined.
    if (id === './stored.js') return { id: './completion/stored.js', external: true };
    if (!/dist[/\\]commands[/\\]index\.js$/.test(importer)) return undefined;
    if (id === './add.js') return { id: './start-add.js', external: true };
    if (id === './serve.js') return { id: './commands/serve-joined.js', external: true };
    const isOther = !/^\.\/(list|show|search)\.js$/.test(id);
    return isOther ? { id: `./commands/${id.slice(2)}`, external: true } : undefined;
  },
};

// An `import` of one of Node's modules reads all of its exports, which loads the parts that Node had put off.
const builtinsStayLazy = {
  name: 'builtins-stay-lazy',
  // The bundler's own helpers need node:module before any wrapper exists.
  resolveId: (id) => (isBuiltin(id) && id !== 'node:module' ? `\0builtin:${id}` : undefined),
  load: (id) =>
    id.startsWith('\0builtin:')
      ? `module.exports = process.getBuiltinModule('${id.slice('\0builtin:'.length)}');`
      : undefined,
};

const options = {
  platform: 'node',
  // They find their native parts from their own places.
  external: ['better-sqlite3', 'fs-native-extensions'],
  // The `main` of jsonc-parser loads its parts in a way that no bundler can follow.
  resolve: { mainFields: ['module', 'main'] },
  preserveEntrySignatures: 'allow-extension',
  plugins: [otherCommandsStayApart, builtinsStayLazy],
  makeAbsoluteExternalsRelative: false,
  // What one command loads on demand, another always needs.
  checks: { ineffectiveDynamicImport: false },
};

async function bundle(name, input) {
  const output = { dir: 'dist', chunkFileNames: `${name}-[name].js`, comments: false };
  return (await build({ ...options, input: { [name]: input }, output })).output;
}

// `add` is joined on its own, so that what it shares with the others does not split their files.
const output = [...(await bundle('start', 'dist/main.js')), ...(await bundle('start-add', 'dist/commands/add.js'))];

// `serve` is joined with the MCP server. The runtime stays outside, as its packages find files and optional peers from
// their own places.
const serve = await build({
  input: { 'serve-joined': 'dist/commands/serve.js' },
  platform: 'node',
  external: (id, importer = '') =>
    id.startsWith('../') ? /commands[/\\]serve\.js$/.test(importer) : /^@skillhelm\/(?!mcp-bridge$)/.test(id),
  makeAbsoluteExternalsRelative: false,
  output: { dir: 'dist/commands', chunkFileNames: 'serve-[name].js', comments: false },
});

// The libraries that are now inside those files keep their notices.
const libraryFolders = [...output, ...serve.output]
  .flatMap((chunk) => chunk.moduleIds ?? [])
  .flatMap((id) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []);
const notices = [...new Set(libraryFolders)].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${name}\n\n${licence ? readFileSync(`${folder}/${licence}`, 'utf8') : license}`;
});
writeFileSync('dist/start-licences.txt', notices.join('\n\n'));
