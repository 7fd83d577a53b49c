import { joinPath } from '@skillhelm/core';
import type { ExecResult } from 'just-bash/browser';
import { decodeStrictly } from '../byte-strings.ts';
import { Unsupported } from '../errors.ts';
import { fileCommands } from '../file-commands.ts';
import { awk } from './awk.ts';
import { cp, date, expr, find, stat } from './corrections.ts';
import { jq } from './jq.ts';
import { grep } from './grep.ts';
import { env, xargs } from './launchers.ts';
import { cut, headOrTail, uniq, wc } from './lines.ts';
import { od } from './od.ts';
import { echo, printf } from './printf.ts';
import { sed } from './sed.ts';
import { sort } from './sort.ts';
import { claimInput, failed, printed, readInputs, readOptions, type Execute } from './tool.ts';
import { tr } from './tr.ts';

const realpath: Execute = async (args, { fs, cwd }) => {
  const options = readOptions('realpath', args, 'e m q');
  let stdout = '';
  for (const file of options.operands) {
    const path = fs.resolvePath(cwd, file);
    const mustExist = options.has('e') ? path : joinPath(path, '..');
    if (!options.has('m') && !(await fs.exists(mustExist))) {
      return { ...failed(`realpath: ${file}: No such file or directory`, 1), stdout };
    }
    stdout += `${await fs.realpath(path).catch(() => path)}\n`;
  }
  return printed(stdout);
};

/** What just-bash lacks, or has in a form that gives wrong results for everyday arguments. */
const ownTools: Record<string, Execute> = {
  cut,
  echo,
  egrep: (args, context) => grep(['-E', ...args], context),
  env,
  fgrep: (args, context) => grep(['-F', ...args], context),
  grep,
  head: headOrTail('head'),
  od,
  printf,
  realpath,
  sed,
  sort,
  tail: headOrTail('tail'),
  tr,
  uname: async (args) => printed(args.includes('-m') ? 'wasm32\n' : 'Linux\n'),
  uniq,
  wc,
  xargs,
};

const corrections: Record<string, Execute> = { awk, cp, date, expr, find, jq, stat, ...fileCommands };
const refusal =
  /^\w+: (?:(?:invalid|unrecognized|unknown|unsupported) (?:option|predicate|date)|Unexpected token|invalid floating point argument: '-).*/im;
// Scripts try these macOS options first, and count on them to fail elsewhere.
const macOsOptions: Record<string, RegExp> = { base64: /^-[Db]/, date: /^-u?[jv]/, stat: /^-f/ };
// They take bytes that are not UTF-8 for other characters.
const textTools = new Set([
  'awk',
  'column',
  'comm',
  'diff',
  'expand',
  'fold',
  'join',
  'nl',
  'paste',
  'rev',
  'tac',
  'unexpand',
]);

// Without a file they read standard input.
const filters = /^(base64|cat|column|expand|fold|gunzip|gzip|nl|paste|rev|(md5|sha\d+)sum|strings|tac|unexpand|zcat)$/;

function checked(name: string): Execute {
  return async (given, context) => {
    const args = given.map((arg) => (arg === '/dev/stdin' && name !== 'tee' ? '-' : arg));
    const readsInput =
      name === 'tee' || (filters.test(name) && (args.includes('-') || args.every((arg) => /^(-|\d+$)/.test(arg))));
    if (readsInput) claimInput(context);
    const result: ExecResult = await (corrections[name]?.(args, context) ?? context.origCommand!(args));
    const refused = result.exitCode === 0 ? undefined : refusal.exec(result.stderr)?.[0];
    if (refused && !args.some((arg) => macOsOptions[name]?.test(arg))) throw new Unsupported(`this use of ${refused}`);
    if (textTools.has(name) && result.stdoutKind !== 'bytes' && /[\u0080-\u00ff\ufffd]/.test(result.stdout)) {
      const { inputs } = await readInputs(name, args, context);
      const read =
        inputs.length > 0 || !context.env.get('__input') ? inputs : (await readInputs(name, [], context)).inputs;
      if (read.some(({ bytes }) => decodeStrictly(bytes) === undefined))
        throw new Unsupported(`bytes that are not UTF-8 in ${name}`);
    }
    return result;
  };
}

/** Every tool, by name. `bundled` names those of just-bash. */
export function allTools(bundled: readonly string[]): Record<string, Execute> {
  return { ...Object.fromEntries(bundled.map((name) => [name, checked(name)])), ...ownTools };
}
