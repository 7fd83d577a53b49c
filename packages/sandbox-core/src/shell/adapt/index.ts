// Rewrites a parsed script where just-bash would differ from Bash. The names that start with two underscores are
// defined in ../prelude.ts, ../helpers.ts and ../commands.ts.
import { toErrorInfo } from '@skillhelm/core';
import { failed, printed, type Execute } from '../tools/tool.ts';
import { Unsupported } from '../errors.ts';
import { adaptArithmetic, guardIntegers, parseWithArithmetic } from './arithmetic.ts';
import {
  calls,
  command,
  group,
  keepingStatus,
  literal,
  nameOf,
  nodesIn,
  quoted,
  replace,
  statement,
  textOf,
  variable,
} from './ast.ts';
import type { Command, Group, Node, Parse, SimpleCommand, Statement, Word } from './ast.ts';
import {
  asFunction,
  guardUnset,
  isReplacedByProgram,
  reportFailure,
  suspendErrexit,
  trackOptions,
  withExitTrap,
} from './failures.ts';
import { adaptMatches } from './conditions.ts';
import { markInput } from './input.ts';
import { containRedirection, liveOutput, markDirectOutput, mergeInOrder, releaseOutput } from './output.ts';
import { adaptExec, adaptJob, isolateStages, isolateSubstitution } from './processes.ts';
import { adaptFolderPatterns, adaptPaths, guardAmpersands, refuseRawBytes } from './words.ts';

export interface Adapter {
  /** `setUp` is a line that is to run first, such as `set -e`. */
  adaptScript(source: string, setUp: string): Statement[];
  /** `__load`, which stands in for `eval` and `source`. */
  load: Execute;
}

/** A script that was saved on Windows. A carriage return in any other is the author's own. */
export function withUnixLines(source: string): string {
  return /^[^\n]*\r\n/.test(source) ? source.replaceAll('\r\n', '\n') : source;
}

// What changes how a script is adapted. A false match does no more than slow it down or follow Bash less closely.
const features = {
  inherit_errexit: /\bshopt -s .*inherit_errexit/,
  lastpipe: /\bshopt -s .*lastpipe/,
  nounset: /\bset\b.* -[a-zA-Z]*u|nounset/,
  PIPESTATUS: /PIPESTATUS/,
};
type Feature = keyof typeof features;

/** `tools` names the commands that can change nothing in the shell but variables. */
export function createAdapter(parse: Parse, tools: ReadonlySet<string>): Adapter {
  // just-bash's `eval` and `source` would parse by themselves. Each call gets an empty group, which `load` fills.
  const slots: { body: Group; file: string }[] = [];
  const loaders = new Set<Node>();
  const released = new Set<Command>();
  const outputTarget = literal(liveOutput);
  const functions = new Set<string>();
  const integers = new Map<string, string>();
  const used = new Set<Feature>();
  const isTool = (node: Node): boolean => tools.has(nameOf(node) ?? '') && !functions.has(nameOf(node)!);
  let mayTrap = false;
  let filesRead = 0;

  function adaptLoading(node: SimpleCommand, file: string): void {
    const name = nameOf(node) ?? '';
    if (!['eval', 'source', '.'].includes(name) || node.assignments.length > 0) return;
    const body = group();
    const loading = command(
      '__load',
      variable('?'),
      literal(String(slots.push({ body, file }) - 1)),
      literal(name),
      ...node.args,
    );
    replace(node, { ...group(keepingStatus(loading), statement(body)), redirections: node.redirections });
    loaders.add(node);
  }

  function adaptSettings(node: SimpleCommand): void {
    const tracking = nameOf(node) === 'set' ? trackOptions(node) : [];
    if (tracking.length > 0) replace(node, group(...tracking, statement({ ...node })));
  }

  function adaptNodes(root: unknown, file: string): void {
    // First, so that the commands that it makes are adapted too.
    for (const node of nodesIn(root)) adaptMatches(node);
    const nodes = nodesIn(root);
    for (const node of nodes) if (node.type === 'FunctionDef') functions.add(node.name);
    // A command without a name has the status of its last substitution.
    const bare = new Set(nodes.flatMap((node) => (node.type === 'SimpleCommand' && !node.name ? nodesIn(node) : [])));
    const untrapped = new Set(nodes.flatMap((node) => (isReplacedByProgram(node, isTool) ? node.body : [])));
    const lines = new Map(nodes.map((node) => [node, 'line' in node ? node.line : undefined]));
    const adaptWord = (word: Word): Word => (adaptNodes(word, file), word);

    for (const node of nodes) {
      const status = bare.has(node) ? literal('0') : variable('?');
      adaptArithmetic(node, parse, adaptWord, status);
      guardAmpersands(node, status);
      if (node.type === 'ParameterExpansion') {
        if (node.parameter === '!') node.parameter = '__last_job';
        if (/^BASH_SOURCE(\[0\])?$/.test(node.parameter)) node.parameter = file;
      } else if (node.type === 'Word' || node.type === 'DoubleQuoted') {
        if (used.has('nounset')) guardUnset(node);
      } else if (node.type === 'SimpleCommand') {
        guardIntegers(node, integers, status);
        const call = adaptExec(node) ?? node;
        adaptPaths(call);
        adaptFolderPatterns(call, [call.args, ...call.assignments.map(({ array }) => array ?? [])]);
        adaptSettings(call);
        adaptLoading(call, file);
      } else if (node.type === 'For') {
        adaptFolderPatterns(node, [node.words ?? []]);
      } else if (node.type === 'Subshell' && calls(node.body, 'trap')) {
        node.body = withExitTrap(node.body);
      } else if (node.type === 'CommandSubstitution') {
        if (calls(node.body, 'trap')) node.body.statements = withExitTrap(node.body.statements);
        isolateSubstitution(node, isTool, used.has('inherit_errexit'));
      } else if (node.type === 'Pipeline') {
        node.commands.forEach(mergeInOrder);
        isolateStages(node, isTool, used.has('lastpipe'));
        containRedirection(node);
      } else if (node.type === 'Statement') {
        const last = node.pipelines.at(-1)?.commands.at(-1);
        if (mayTrap && !untrapped.has(node)) reportFailure(node, (last && lines.get(last)) ?? 1, loaders);
        suspendErrexit(node, isTool, used.has('PIPESTATUS'));
        adaptJob(node);
      }
    }
  }

  /** `file` is the variable that holds `BASH_SOURCE`. */
  function adapt(statements: Statement[], file: string, isLive: boolean): Statement[] {
    // After exec, output may belong elsewhere. Sending it to /dev/stdout changes nothing.
    const redirectsAll = (node: Node): boolean =>
      node.type === 'SimpleCommand' && nameOf(node) === 'exec' && node.args.length === 0;
    if (nodesIn(statements).some(redirectsAll)) replace(outputTarget, literal('/dev/stdout'));
    adaptNodes(statements, file);
    if (isLive && textOf(outputTarget) === liveOutput)
      for (const entered of releaseOutput(statements, outputTarget)) released.add(entered);
    markDirectOutput(statements, isTool);
    markInput(statements, isTool);
    return statements;
  }

  function read(source: string): Statement[] {
    refuseRawBytes(source);
    for (const feature of Object.keys(features) as Feature[]) if (features[feature].test(source)) used.add(feature);
    return parseWithArithmetic(source, parse).statements;
  }

  const load: Execute = async ([status, index, name, ...args], { fs, cwd, env }) => {
    const { body, file } = slots[Number(index)]!;
    const isLive = released.has(body);
    const [path = '', ...ownArguments] = args;
    try {
      if (name === 'eval') {
        body.body = adapt(read(args.join(' ')), file, isLive);
      } else {
        const statements = read(withUnixLines(await fs.readFile(fs.resolvePath(cwd, path))));
        const ownFile = `__script_${++filesRead}`;
        env.set(ownFile, path);
        const returns = nodesIn(statements, ({ type }) => type !== 'FunctionDef').some(
          (node) => nameOf(node) === 'return',
        );
        const call = command('__sourced', ...(ownArguments.length > 0 ? ownArguments.map(quoted) : [variable('@')]));
        adapt(statements, ownFile, isLive);
        body.body =
          returns || ownArguments.length > 0
            ? [statement(asFunction('__sourced', statements)), statement(call)]
            : statements;
      }
      return { ...printed(''), exitCode: Number(status) };
    } catch (error) {
      if (error instanceof Unsupported) throw error;
      body.body = [statement(command('__return', literal(name === 'eval' ? '2' : '1')))];
      return failed(`bash: ${name}: ${toErrorInfo(error).message}`, 1);
    }
  };

  return {
    load,
    adaptScript(source, setUp) {
      const first = adapt(read(setUp), '__script', false);
      const statements = read(source);
      mayTrap = calls(statements, 'trap', 'eval', 'source', '.');
      adapt(statements, '__script', true);
      return [...first, ...(mayTrap ? withExitTrap(statements) : statements)];
    },
  };
}
