// Gives a script's `node:fs` and its imports the guest's paths and the workspace's rules. Node's permission model has no
// list of denied paths, and follows a link out of an allowed folder. A patch is no boundary.
import type { CopySyncOptions, Dirent } from 'node:fs';
import { systemError, type PathUse, type View } from './view.ts';

const fs = process.getBuiltinModule('node:fs');
const paths = process.getBuiltinModule('node:path');
const { registerHooks } = process.getBuiltinModule('node:module');
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url');

type Operation = (...args: unknown[]) => unknown;
/** What an argument's path is used for, and whether a link at its end is followed. */
type Argument = readonly [use: PathUse, followLast: boolean];

const look: Argument = ['look', true];
const lookAtLink: Argument = ['look', false];
const read: Argument = ['read', true];
const write: Argument = ['write', true];
const writeLink: Argument = ['write', false];
const replace: Argument = ['replace', false];

/** Each also stands for its `Sync` and promise forms. Streams and `glob` call these. */
const operations: Record<string, readonly Argument[]> = {
  access: [look],
  appendFile: [write],
  chmod: [write],
  chown: [write],
  copyFile: [read, write],
  cp: [lookAtLink, write],
  exists: [look],
  lchmod: [writeLink],
  lchown: [writeLink],
  lstat: [lookAtLink],
  lutimes: [writeLink],
  mkdir: [write],
  mkdtemp: [writeLink],
  mkdtempDisposable: [writeLink],
  open: [read],
  openAsBlob: [read],
  opendir: [read],
  readdir: [read],
  readFile: [read],
  readlink: [lookAtLink],
  realpath: [look],
  rename: [replace, replace],
  rm: [replace],
  rmdir: [replace],
  stat: [look],
  statfs: [look],
  truncate: [write],
  unlink: [replace],
  utimes: [write],
  watch: [look],
  writeFile: [write],
};

const streams: Record<string, number> = { '/dev/stdin': 0, '/dev/stdout': 1, '/dev/stderr': 2 };
const { O_CREAT, O_RDWR, O_TRUNC, O_WRONLY } = fs.constants;

function textOf(path: unknown): string | undefined {
  if (path instanceof URL) return fileURLToPath(path);
  if (path instanceof Uint8Array) return Buffer.from(path).toString();
  return typeof path === 'string' && path !== '' ? path : undefined;
}

function opensForWriting(name: string, options: unknown): boolean {
  const flags = name === 'open' ? options : name === 'readFile' && (options as { flag?: unknown } | null)?.flag;
  if (typeof flags === 'number') return (flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) !== 0;
  return typeof flags === 'string' && /[wa+]/.test(flags);
}

const isRecursive = (options: unknown): boolean => Boolean((options as { recursive?: boolean } | null)?.recursive);

export function patchFiles(view: View): void {
  /** A script may also hold a host's path, such as its own `__dirname`. */
  function toGuest(path: string): string {
    const absolute = paths.isAbsolute(path) ? path : process.cwd() + paths.sep + path;
    return view.fromHost(paths.sep === '/' ? absolute : paths.normalize(absolute)) ?? absolute;
  }

  /** The argument itself where it already means that file, so that Node's results and errors keep its spelling. */
  function translate(given: unknown, [use, followLast]: Argument): unknown {
    const path = textOf(given);
    if (path === undefined) return given;
    const host = view.locate(view.resolve(toGuest(path), followLast), use);
    const isSame = !path.split(/[/\\]/).includes('..') && host === paths.resolve(process.cwd(), path);
    return isSame ? given : host + (path.endsWith('/') ? paths.sep : '');
  }

  function isVisible(path: string): boolean {
    try {
      return Boolean(fs.lstatSync(path));
    } catch {
      return false;
    }
  }

  function prepare(name: string, given: unknown[]): unknown[] {
    const [first, second] = given;
    if (/^(read|write|append)File$/.test(name) && Object.hasOwn(streams, String(first))) {
      return given.with(0, streams[String(first)]);
    }
    let uses = opensForWriting(name, second) ? [write] : operations[name]!;
    // Making a folder that is there already changes nothing, even where it is read-only.
    if (name === 'mkdir' && isRecursive(second) && fs.existsSync(first as string)) uses = [look];
    const args = given.map((arg, index) => (uses[index] ? translate(arg, uses[index]) : arg));
    const resolved = (arg: unknown): string => view.resolve(toGuest(textOf(arg) ?? '.'), false);

    if (name === 'rename') view.prepareRename(resolved(first), resolved(second));
    if (name.startsWith('rm') && isRecursive(second) && holdsGuardedPath(resolved(first))) {
      throw systemError('EBUSY', resolved(first));
    }
    if (name === 'cp') args.splice(2, typeof args[2] === 'function' ? 0 : 1, checkingEachCopy(args[2]));
    return args;
  }

  function holdsGuardedPath(path: string): boolean {
    return view.mountsIn(path).some((name) => fs.existsSync(`${path}/${name}`));
  }

  /** Node copies a tree natively unless it has a filter. What the view replaces, such as a hidden folder, is left out. */
  function checkingEachCopy(given: unknown): CopySyncOptions {
    const options = (typeof given === 'object' ? given : {}) as CopySyncOptions | null;
    return {
      ...options,
      filter(from, to) {
        if (options?.dereference) translate(from, read);
        const isReplaced = translate(from, ['read', false]) !== from;
        translate(to, write);
        return !isReplaced && (options?.filter?.(from, to) ?? true);
      },
    };
  }

  function finish(name: string, given: unknown[], args: unknown[], result: unknown): unknown {
    if (name === 'readdir' && isRecursive(given[1])) {
      // Node's own walk enters hidden folders, and follows links.
      const pathOf = (entry: string | Dirent): string =>
        typeof entry === 'string' ? paths.join(textOf(args[0])!, entry) : paths.join(entry.parentPath, entry.name);
      return (result as (string | Dirent)[]).filter((entry) => isVisible(pathOf(entry)));
    }
    // The module loader asks by the host's path, and must get one back.
    const path = textOf(given[0]);
    const askedAsGuest = path !== undefined && view.fromHost(path) === undefined && args[0] !== given[0];
    const givesPath = /^(realpath|mkdtemp|mkdir)$/.test(name) && typeof result === 'string';
    return givesPath && askedAsGuest ? (view.fromHost(result) ?? result) : result;
  }

  function wrap(name: string, original: Operation, form: 'sync' | 'callback' | 'promise'): Operation {
    function patched(...given: unknown[]): unknown {
      const callback = form === 'callback' ? (given.at(-1) as Operation) : undefined;
      let args: unknown[];
      try {
        args = prepare(name, given);
      } catch (error) {
        const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
        if (name === 'exists') return form === 'sync' ? false : process.nextTick(callback!, false);
        if (isMissing && (given[1] as { throwIfNoEntry?: boolean } | null)?.throwIfNoEntry === false) return undefined;
        if (form === 'promise') return Promise.reject(error);
        if (typeof callback === 'function') return process.nextTick(callback, error);
        throw error;
      }
      if (form === 'sync') return finish(name, given, args, original(...args));
      if (form === 'promise')
        return (original(...args) as Promise<unknown>).then((result) => finish(name, given, args, result));
      if (typeof callback !== 'function' || name === 'exists') return original(...args);
      return original(...args.slice(0, -1), (error: unknown, ...results: unknown[]) =>
        callback(error, ...results.map((result) => (error ? result : finish(name, given, args, result)))),
      );
    }
    const { native } = original as { native?: Operation };
    return Object.assign(patched, native && { native: wrap(name, native, form) });
  }

  const modules = fs as unknown as Record<string, Operation | undefined>;
  const promises = fs.promises as unknown as typeof modules;
  for (const name of Object.keys(operations)) {
    const returnsAtOnce = name === 'watch' || name === 'openAsBlob';
    const forms = [
      [modules, name, returnsAtOnce ? 'sync' : 'callback'],
      [modules, `${name}Sync`, 'sync'],
      [promises, name, returnsAtOnce ? 'sync' : 'promise'],
    ] as const;
    for (const [api, key, form] of forms) {
      const original = api[key];
      if (original) Object.defineProperty(api, key, { value: wrap(name, original, form), writable: true });
    }
  }

  const [chdir, loadEnvFile] = [process.chdir.bind(process), process.loadEnvFile.bind(process)];
  process.chdir = (folder) => chdir(translate(folder, read) as string);
  process.loadEnvFile = (path = '.env') => loadEnvFile(translate(path, read) as string);

  registerHooks({
    resolve(specifier, context, next) {
      const isUrl = specifier.startsWith('file:');
      let asked = specifier;
      if (isUrl || specifier.startsWith('/')) {
        const host = translate(isUrl ? new URL(specifier) : specifier, look);
        if (typeof host === 'string') asked = isUrl ? pathToFileURL(host).href + new URL(specifier).search : host;
      }
      const found = next(asked, context);
      if (found.url.startsWith('file:')) translate(new URL(found.url), read);
      return found;
    },
  });
}
