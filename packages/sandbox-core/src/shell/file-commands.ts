// just-bash's `rm`, `mv` and `chmod -R` look through a link at its target, and its `rm -f` hides every failure.
// Options that these do not know go to the originals.
import { baseName, isInside, joinPath } from '@skillhelm/core';
import type { Command, ExecResult, FsStat, IFileSystem } from 'just-bash/browser';

type Execute = Command['execute'];

/** The letters of the options and the other arguments, unless there is an option besides the `known`. */
function parse(args: string[], known: string): { flags: string; operands: string[] } | undefined {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const isOption = (arg: string, index: number): boolean => index <= end && /^-./.test(arg);
  const options = args.filter(isOption).filter((arg) => arg !== '--');
  const flags = options.map((option) => option.slice(1)).join('');
  const operands = args.filter((arg, index) => !isOption(arg, index));
  return new RegExp(`^[${known}]*$`).test(flags) && operands.length > 0 ? { flags, operands } : undefined;
}

/** `work` gives what to print. A failure is reported, and the next operand still has its turn. */
async function forEach(
  operands: string[],
  prefix: string,
  work: (operand: string) => Promise<string>,
): Promise<ExecResult> {
  const result = { stdout: '', stderr: '', exitCode: 0 };
  for (const operand of operands) {
    try {
      result.stdout += await work(operand);
    } catch (error) {
      const reason = (error as Error).message.replace(/^E[A-Z]+: (.+?), '.*/s, '$1');
      result.stderr += `${prefix} '${operand}': ${reason.charAt(0).toUpperCase()}${reason.slice(1)}\n`;
      result.exitCode = 1;
    }
  }
  return result;
}

const find = (fs: IFileSystem, path: string): Promise<FsStat | undefined> => fs.lstat(path).catch(() => undefined);

const rm: Execute = async (args, { fs, cwd, origCommand }) => {
  const parsed = parse(args, 'frRv');
  if (!parsed) return origCommand!(args);
  const [force, recursive] = [parsed.flags.includes('f'), /r/i.test(parsed.flags)];
  return forEach(parsed.operands, 'rm: cannot remove', async (operand) => {
    const path = fs.resolvePath(cwd, operand);
    // Each of these resolves to a folder that the script did not mean, as `rm -rf "$UNSET"` does.
    if (/(^|\/)\.\.?\/*$/.test(operand) || (operand !== '' && path === '/')) throw new Error('Refusing to remove it');
    if (force && (operand === '' || !(await find(fs, path)))) return '';
    if (operand === '') throw new Error('No such file or directory');
    if ((await fs.lstat(path)).isDirectory && !recursive) throw new Error('Is a directory');
    await fs.rm(path, { recursive });
    return parsed.flags.includes('v') ? `removed '${operand}'\n` : '';
  });
};

const mv: Execute = async (args, { fs, cwd, origCommand }) => {
  const parsed = parse(args, 'fnv');
  const destination = parsed?.operands.pop();
  if (!parsed || destination === undefined || parsed.operands.length === 0) return origCommand!(args);
  const place = fs.resolvePath(cwd, destination);
  const intoFolder = (await fs.stat(place).catch(() => undefined))?.isDirectory === true;
  return forEach(parsed.operands, 'mv: cannot move', async (operand) => {
    if (operand === '' || destination === '') throw new Error('No such file or directory');
    const from = fs.resolvePath(cwd, operand);
    const to = intoFolder ? joinPath(place, baseName(from)) : place;
    const [source, replaced] = [await fs.lstat(from), await find(fs, to)];
    if (!intoFolder && (parsed.operands.length > 1 || (destination.endsWith('/') && !source.isDirectory))) {
      throw new Error(`The target '${destination}' is not a directory`);
    }
    if (replaced && parsed.flags.includes('n')) return '';
    if (replaced && replaced.identity === (await fs.stat(from).catch(() => source)).identity) {
      throw new Error(`It is the same file as '${destination}'`);
    }
    if (source.isDirectory && isInside(from, to)) throw new Error('The target is inside it');
    await fs.mv(from, to);
    return parsed.flags.includes('v')
      ? `renamed '${operand}' -> '${intoFolder ? joinPath(destination, baseName(from)) : destination}'\n`
      : '';
  });
};

async function below(fs: IFileSystem, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const name of await fs.readdir(folder).catch(() => [])) {
    const path = joinPath(folder, name);
    const stats = await fs.lstat(path);
    if (!stats.isSymbolicLink) paths.push(path, ...(stats.isDirectory ? await below(fs, path) : []));
  }
  return paths;
}

const chmod: Execute = async (args, { fs, cwd, origCommand }) => {
  const others = args.filter((arg) => arg !== '-R' && arg !== '--recursive');
  if (others.length === args.length) return origCommand!(args);
  const files = others.filter((arg) => arg !== '-v' && arg !== '--').slice(1);
  const inner = await Promise.all(files.map((file) => below(fs, fs.resolvePath(cwd, file))));
  return origCommand!([...others, ...inner.flat()]);
};

export const fileCommands: Record<string, Execute> = { rm, mv, chmod };
