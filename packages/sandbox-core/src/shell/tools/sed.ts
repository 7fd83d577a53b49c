import { decodeBytes, encodeText, fromByteString } from '../byte-strings.ts';
import { edit } from './sed-editor.ts';
import { parseSedScript } from './sed-script.ts';
import { failed, printedBytes, readInputs, readOptions, splitLines, type Execute } from './tool.ts';

const known = 'n|quiet|silent E|r|regexp-extended e|expression: f|file: in-place: s|separate z|null-data u|unbuffered';

/** The suffix of `-i` is optional, which no other option's value is. */
function spellOutInPlace(arg: string): string[] {
  const [, flags, suffix] = /^-([nErszu]*)i(.*)$/.exec(arg === '--in-place' ? '-i' : arg) ?? [];
  return suffix === undefined ? [arg] : [...(flags ? [`-${flags}`] : []), `--in-place=${suffix}`];
}

export const sed: Execute = async (args, context) => {
  // Scripts try the macOS form first, and count on it to fail elsewhere.
  if (args.some((arg, index) => arg === '' && args[index - 1] === '-i'))
    return failed('sed: -i takes no separate suffix', 2);
  const options = readOptions('sed', args.flatMap(spellOutInPlace), known);
  const { fs, cwd } = context;
  const files = [...options.operands];
  const read = async (name: string): Promise<string | undefined> =>
    (await readInputs('sed', [name], context)).inputs.map(({ bytes }) => decodeBytes(bytes))[0];
  const save = (name: string, text: string): Promise<void> =>
    fs.writeFile(fs.resolvePath(cwd, name), fromByteString(encodeText(text)));

  /** GNU's replaces a link with a file, and leaves what it pointed to. */
  async function saveInPlace(name: string, text: string): Promise<void> {
    const path = fs.resolvePath(cwd, name);
    if (!(await fs.lstat(path)).isSymbolicLink) return save(name, text);
    const { mode } = await fs.stat(path);
    if (suffix) await fs.mv(path, path + suffix);
    else await fs.rm(path);
    await save(name, text);
    await fs.chmod(path, mode);
  }

  const scripts =
    options.has('e') || options.has('f')
      ? [...options.all('e'), ...(await Promise.all(options.all('f').map(read)))]
      : [files.shift()];
  if (scripts.includes(undefined)) return failed('sed: there is no script to run', 1);
  const program = parseSedScript(scripts.join('\n'), options.has('E') ? 'extended' : 'basic');
  const included = new Map<string, string>();
  const written = new Map<string, string>();
  for (const { name, argument } of program) {
    if (name === 'r') included.set(argument, (await read(argument)) ?? '');
    if (name === 'w') written.set(argument, '');
  }

  const suffix = options.get('in-place');
  if (suffix !== undefined && files.length === 0) return failed('sed: no input files', 1);
  const { inputs, problems } = await readInputs('sed', files, context);
  const lineEnd = options.has('z') ? '\0' : '\n';
  const streams = suffix !== undefined || options.has('s') ? inputs.map((input) => [input]) : [inputs];
  let stdout = '';
  let exitCode: number | undefined;
  for (const stream of streams) {
    const lines = stream.flatMap(({ bytes }) => splitLines(decodeBytes(bytes), lineEnd));
    const isEnded = stream.findLast(({ bytes }) => bytes)?.bytes.endsWith(lineEnd) ?? true;
    const result = edit(program, { lines, isEnded }, { quiet: options.has('n'), lineEnd, included, written });
    if (suffix) await save(stream[0]!.name + suffix, decodeBytes(stream[0]!.bytes));
    if (suffix === undefined) stdout += result.output;
    else await saveInPlace(stream[0]!.name, result.output);
    ({ exitCode } = result);
    if (exitCode !== undefined) break;
  }
  for (const [name, text] of written) {
    if (name === '/dev/stdout') stdout += text;
    else await save(name, text);
  }
  return { ...printedBytes(encodeText(stdout), problems, 2), ...(exitCode && { exitCode }) };
};
