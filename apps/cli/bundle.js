// Joins the frame and the commands that only read skills into a few files. Node takes longer to load their 150 modules
// one by one than to start and do the work. Every other command is loaded from its own file, as tsc wrote it.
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
    if (id === './completion/complete.js') return false;
    const isOther = /dist[/\\]commands[/\\]index\.js$/.test(importer) && !/^\.\/(list|show|search)\.js$/.test(id);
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

const { output } = await build({
  input: { start: 'dist/main.js' },
  platform: 'node',
  // It finds its native part from its own place.
  external: ['better-sqlite3'],
  // The `main` of jsonc-parser loads its parts in a way that no bundler can follow.
  resolve: { mainFields: ['module', 'main'] },
  preserveEntrySignatures: 'allow-extension',
  plugins: [otherCommandsStayApart, builtinsStayLazy],
  makeAbsoluteExternalsRelative: false,
  output: { dir: 'dist', chunkFileNames: 'start-[name].js', comments: false },
});

// The libraries that are now inside those files keep their notices.
const libraryFolders = output
  .flatMap((chunk) => chunk.moduleIds ?? [])
  .flatMap((id) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []);
const notices = [...new Set(libraryFolders)].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${name}\n\n${licence ? readFileSync(`${folder}/${licence}`, 'utf8') : license}`;
});
writeFileSync('dist/start-licences.txt', notices.join('\n\n'));
