// `uv pip` and `uv run`, which many skills prescribe. Both use the run's one set of packages.
import { toErrorInfo } from '@skillhelm/core';
import type { ExecResult } from 'just-bash/browser';
import { decodeText, inlineMetadata } from '../../declarations/read.ts';
import { Unsupported } from '../errors.ts';
import { failed, readOptions, type Context, type Execute } from '../tools/tool.ts';

async function inlineRequirements(script: string, { fs, cwd }: Context): Promise<string[]> {
  // Python says so if there is no such file.
  const source = await fs.readFileBuffer(fs.resolvePath(cwd, script)).then(decodeText, () => '');
  return [(await inlineMetadata(source, script))?.dependencies ?? []].flat().map(String);
}

export async function uv(
  [command, ...args]: string[],
  context: Context,
  { pip, python }: Record<'pip' | 'python', Execute>,
): Promise<ExecResult> {
  if (command === 'pip') return pip(args, context);
  if (command !== 'run') throw new Unsupported(`uv ${command ?? 'without a command'}`);
  const options = readOptions('uv run', args, '+ w|with: with-requirements: s|script q|quiet no-project isolated');
  const [program = '', ...rest] = options.operands;
  const isPython = /^python3?$/.test(program);
  if (!isPython && !program.endsWith('.py') && !options.has('s')) throw new Unsupported(`uv run ${program}`);
  let declared: string[];
  try {
    declared = isPython ? [] : await inlineRequirements(program, context);
  } catch (error) {
    return failed(`error: ${toErrorInfo(error).message}`, 2);
  }
  const wanted = [
    ...options.all('with-requirements').map((path) => `--requirement=${path}`),
    '--',
    ...options.all('w').flatMap((names) => names.split(/,(?=\s*[a-z])(?![^[]*\])/i)),
    ...declared,
  ];
  const installed = wanted.length > 1 ? await pip(['install', '--quiet', ...wanted], context) : undefined;
  return installed?.exitCode ? installed : python(isPython ? rest : options.operands, context);
}
