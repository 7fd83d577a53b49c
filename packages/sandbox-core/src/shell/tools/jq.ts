// just-bash's jq orders text as a dictionary does, gives null for most type errors, follows only the simplest paths
// and puts integer keys first. This rewrites a filter to avoid those faults.
import { Unsupported } from '../errors.ts';
import { asWritten, brackets, readItems, split, write, type Item } from './syntax.ts';
import { claimInput, type Execute } from './tool.ts';

const keyOrder = 'the order of integer keys in jq, unless -S or keys sorts them';
const emptyUpdate = 'an update to empty in jq';
const definitions = {
  order_:
    'def order_: if type == "string" then [1, explode] elif type == "array" then [2, map(order_)] elif type == "object" then [3, (keys | map(explode)), [keys[] as $key | .[$key] | order_]] else [0, .] end;',
  list_: String.raw`def list_: if type == "array" then . elif type != "object" then error("Cannot iterate over \(type)") elif length > 1 and (keys_unsorted[0] | test("^[0-9]+$")) then error("${keyOrder}") else . end;`,
  need_: String.raw`def need_(types): type as $type | if types | contains($type) then . else error("\($type) is not \(types)") end;`,
};

// What a function's input goes through first.
const inputs: [names: RegExp, check: string][] = [
  [/^(map|add|any|all|join|flatten|from_entries)$/, 'list_ | [.[]]'],
  [/^(map_values|to_entries|with_entries|keys_unsorted)$/, 'list_'],
  [/^@(base64|html|text|uri)$/, 'tostring'],
  [/^keys$/, 'need_("array or object")'],
  [/^(first|last|reverse|has)$/, 'need_("array, object, string or null")'],
  [/^length$/, 'need_("array, object, string, number or null") | if type == "string" then explode else . end'],
  [/^@tsv$/, String.raw`need_("array") | map(if type == "string" then split("\\") | join("\\\\") else . end)`],
  [/^round$/, 'need_("number") | if . < 0 then 0 - ((0 - .) | round) else . end'],
  [
    /^(test|match|capture|scan|splits?|g?sub|startswith|endswith|ascii_(down|up)case|explode|fromjson|@sh)$/,
    'need_("string")',
  ],
  [/^(floor|ceil|sqrt|fabs|log|log2|log10|exp)$/, 'need_("number")'],
  [/^tonumber$/, 'need_("number or string")'],
];
const faulty = /^(break|tostream|fromstream|truncate_stream)$/;
const lookUp = 'if ($key_ | type) == "string" then need_("object or null") else need_("array or null") end | .[$key_]';
const fromStart = 'if type == "number" and . < 0 then . + ($in_ | length) else . end';
const csvRow = String.raw`(map(if type == "string" then "\"" + gsub("\""; "\"\"") + "\"" elif . == null then "" else tostring end) | join(","))`;

const plainString = String.raw`"(?:\\.|[^"\\])*"`;
const code = (depth: number): string =>
  String.raw`(?:${plainString}|[^()"]${depth > 0 ? String.raw`|\(${code(depth - 1)}\)` : ''})*`;
const escape = String.raw`\\\(${code(4)}\)|\\.`;
const token = new RegExp(
  String.raw`((?:\s|#[^\n]*)*)("(?:${escape}|[^"\\])*"|\d+\.?\d*(?:[eE][-+]?\d+)?|[.$@]?\w+|\.\.|\?//|(?://|[-+*/%|<>=!])=?|\S|$)`,
  'gs',
);
const closers = new Map([...brackets, ['if', 'end']]);
const update = /^(\/\/|[-+*/%|])?=$/;
const separator = /^([|,;:]|\??\/\/|then|elif|else)$/;
const levels = [/^([<>=!]=|[<>])$/, /^[-+]$/, /^[*/%]$/];
const isOperator = (item: Item): boolean => levels.some((level) => level.test(item.text));

function rewriteCall(name: string, args: Item[] | undefined): string {
  const [, ordering, by] = /^(sort|group|unique|min|max)(_by)?$/.exec(name) ?? [];
  if (ordering && !by === !args) {
    const key = `[${args ? rewrite(args) : '.'}] | order_`;
    const last = { sort: '.', min: '.[0]', max: '.[-1]' }[ordering] ?? `${ordering}_by(${key})`;
    return `(need_("array") | sort_by(${key}) | ${last})`;
  }
  if (name === '@csv') return csvRow;
  // Its own skips numbers and strings.
  if (name === 'walk' && args)
    return `(def walk_: (if type == "array" then map(walk_) elif type == "object" then map_values(walk_) else . end) | (${rewrite(args)}); walk_)`;
  if (faulty.test(name)) throw new Unsupported(`${name} in jq`);
  if (name === 'path' && args) return pathsOf(args);
  // From the end, so that no element moves before its turn.
  if (name === 'del' && args)
    return `(reduce ([${pathsOf(args)}] | unique | sort_by(order_) | reverse | .[]) as $path_ (.; delpaths([$path_])))`;
  if (name === 'pick' && args)
    return `(. as $whole_ | reduce ${pathsOf(args)} as $path_ (null; setpath($path_; $whole_ | getpath($path_))))`;
  const call = args ? `${name}(${rewrite(args)})` : name;
  const takesInput =
    !args || (!/^(first|last|add)$/.test(name) && !(/^(any|all)$/.test(name) && args.some(({ text }) => text === ';')));
  const check = takesInput ? inputs.find(([names]) => names.test(name))?.[1] : undefined;
  return check ? `(${check} | ${call})` : call;
}

function rewriteItem(item: Item): string {
  if (item.text === '{') {
    // A key is no call, even if it has a function's name.
    return write(item, (inner) => rewrite(inner, (end) => end?.text === ':' || end === undefined || end.text === ','));
  }
  if (!item.text.startsWith('"')) return write(item, rewrite);
  const inString = (part: string): string => (part[1] === '(' ? `\\(${rewrite(read(part.slice(2, -1)))})` : part);
  return item.space + item.text.replaceAll(new RegExp(escape, 'gs'), inString);
}

function rewriteTerm(items: Item[]): string {
  let [before, term] = ['', ''];
  for (let index = 0; index < items.length; index++) {
    const [item, next] = [items[index]!, items[index + 1]];
    const { text, inner = [] } = item;
    const isSuffix = text === '[' && term !== '' && next?.text !== '?';
    const base = term.replace(/(?<=\S)\.$/, '');
    if (/^(try|catch|reduce|foreach|as|label|-)$/.test(text)) [before, term] = [`${before}${term} ${text} `, ''];
    else if (/^[@a-z]/.test(text) && !item.inner && !next?.text.startsWith('"'))
      term += ` ${rewriteCall(text, next?.text === '(' ? items[++index]!.inner : undefined)}`;
    else if (isSuffix && inner.length === 0) term = `(${base} | list_ | .[])`;
    else if (isSuffix && !inner.some((part) => part.text === ':')) {
      term = `((${rewrite(inner)}) as $key_ | ${base} | ${lookUp})`;
    } else term += rewriteItem(item);
  }
  return before + term;
}

function rewriteOperators(items: Item[]): string {
  for (const level of levels) {
    const at = items.findLastIndex(
      ({ text }, index) => level.test(text) && index > 0 && !isOperator(items[index - 1]!),
    );
    if (at < 0) continue;
    const operator = items[at]!.text;
    const [left, right] = [items.slice(0, at), items.slice(at + 1)].map((side) => `(${rewriteOperators(side)})`);
    if (operator.endsWith('=') && !/^[<>]/.test(operator)) return `(${left} | order_) ${operator} (${right} | order_)`;
    const whole = operator === '%' ? ' | need_("number") | . - . % 1' : '';
    const operands = `(${right}${whole}) as $b_ | (${left}${whole}) as $a_`;
    const order = '[[$a_, -1], [$b_, 1]] | sort_by(.[0] | order_) | .[0][1]';
    if (level === levels[0])
      return `(${operands} | (if ($a_ | order_) == ($b_ | order_) then 0 else (${order}) end) ${operator} 0)`;
    const isRight = operator === '+' ? '. != null or ($a_ == null and $b_ == null)' : '. != null';
    const message = String.raw`"${operator} cannot take \($a_ | type) and \($b_ | type)"`;
    return `(${operands} | $a_ ${operator} $b_ | if ${isRight} then . else error(${message}) end)`;
  }
  return rewriteTerm(items);
}

/** Takes `def name($a; $b)`. just-bash leaves such variables null, but evaluates a plain parameter as jq does these. */
function rewriteDefinition(head: Item[]): string {
  const variables = asWritten(head).match(/\$\w+/g) ?? [];
  const bindings = variables.map((name) => ` ${name.slice(1)} as ${name} |`).join('');
  return ` ${asWritten(head).replaceAll('$', '')}:${bindings}`;
}

/** Gives a filter that takes a path with its value, and gives the paths and values that one term leads to. */
function followTerm(items: Item[]): string {
  const steps = ['.'];
  for (let index = 0; index < items.length; index++) {
    const { text, inner } = items[index]!;
    const key = text === '[' ? rewrite(inner!) : text.replace(/^\.(\w+)$/, '"$1"');
    if (text === '.') continue;
    if (text === '?') steps.push(`(${steps.pop()})?`);
    else if (text === '(') steps.push(`(${follow(inner!)})`);
    else if (text === 'select') steps.push(`select(.[1] | ${rewrite(items[++index]?.inner ?? [])})`);
    else if (/^(arrays|booleans|nulls|numbers|objects|scalars|strings)$/.test(text))
      steps.push(`[.[0], (.[1] | ${text})] | select(length > 1)`);
    else if (text === '..')
      steps.push('. as [$at_, $in_] | $in_ | ([], paths) as $key_ | [$at_ + $key_, getpath($key_)]');
    else if (text === '[' && inner!.length === 0)
      steps.push('. as [$at_, $in_] | $in_ | need_("array or object") | keys[] as $key_ | [$at_ + [$key_], .[$key_]]');
    else if (key.startsWith('"') || (text === '[' && !inner!.some((part) => part.text === ':')))
      steps.push(`(.[1] as $in_ | $start_ | (${key}) | ${fromStart}) as $key_ | [.[0] + [$key_], (.[1] | ${lookUp})]`);
    else throw new Unsupported(`the path ${asWritten(items).trim()} in jq`);
  }
  return `(.[1] as $start_ | ${steps.join(' | ')})`;
}

function follow(path: Item[]): string {
  const terms = split(path, ({ text }) => text === '|' || text === ',');
  return terms.map(({ run, end }) => followTerm(run) + (end?.text ?? '')).join(' ');
}

const pathsOf = (path: Item[]): string => `([[], .] | ${follow(path)} | .[0])`;

function rewriteUpdate(path: Item[], operator: string, value: Item[]): string {
  const each = (result: string): string => `reduce ${pathsOf(path)} as $path_ (.; setpath($path_; ${result}))`;
  if (operator === '|')
    return `(${each(`[getpath($path_) | ${rewrite(value)}] | if length > 0 then .[0] else error("${emptyUpdate}") end`)})`;
  const result = operator ? `getpath($path_) | ${rewrite(read(`. ${operator} $value_`))}` : '$value_';
  return `((${rewrite(value)}) as $value_ | ${each(result)})`;
}

function rewriteExpression(items: Item[]): string {
  const at = items.findIndex(({ text }) => update.test(text));
  if (at >= 0) return rewriteUpdate(items.slice(0, at), items[at]!.text.slice(0, -1), items.slice(at + 1));
  const operands = split(items, ({ text }) => text === 'and' || text === 'or');
  return operands.map(({ run, end }) => `${rewriteOperators(run)} ${end?.text ?? ''}`).join(' ');
}

function rewrite(items: Item[], mayEndKey?: (end: Item | undefined) => boolean): string {
  const count = (run: Item[], words: RegExp): number => run.filter(({ text }) => words.test(text)).length;
  const parts = split(
    items,
    ({ text }, run) =>
      separator.test(text) || (text === 'as' && count(run, /^(reduce|foreach)$/) === count(run, /^as$/)),
  );
  return parts
    .map(({ run, end }, index) => {
      const start = parts[index - 1]?.end?.text ?? ',';
      const isKey = start === ',' && mayEndKey?.(end) && !run[0]?.inner;
      if (run[0]?.text === 'def') return rewriteDefinition(run);
      if (isKey && end?.text !== ':' && run[0]?.text.startsWith('$'))
        return ` ${run[0].text.slice(1)}: ${run[0].text} ${end?.text ?? ''}`;
      const key = run[0]?.text.includes('\\(') ? `(${rewriteTerm(run)})` : asWritten(run);
      return ` ${isKey || start === 'as' ? key : rewriteExpression(run)} ${end?.text ?? ''}`;
    })
    .join('');
}

const read = (filter: string): Item[] => readItems(filter, token, closers).filter(({ text }) => text);

export const jq: Execute = async (args, context) => {
  const isValue = (index: number): boolean =>
    args[index - 1] === '--indent' ||
    args.slice(Math.max(0, index - 2), index).some((arg) => /^--(arg|argjson|slurpfile|rawfile)$/.test(arg));
  const [position, firstFile] = [...args.keys()].filter((index) => !args[index]!.startsWith('-') && !isValue(index));
  const has = (option: RegExp): boolean => args.some((arg, index) => option.test(arg) && !isValue(index));
  if (firstFile === undefined && !has(/^(-\w*n|--null-input|--version|--help)/)) claimInput(context);

  let filter = position === undefined ? '.' : args[position]!;
  if (has(/^(-\w*f|--from-file)/)) throw new Unsupported('a filter in a file for jq');
  // It would evaluate such a parameter once, at the call.
  if (/\bdef \w+\((?!\s*\$)/.test(filter)) throw new Unsupported("a filter as a function's parameter in jq");
  filter = rewrite(read(filter.trim() || '.'));
  const used = Object.entries(definitions).flatMap(([name, text]) => (filter.includes(name) ? text : []));
  const result = await context.origCommand!(
    position === undefined ? args : args.with(position, used.join(' ') + filter),
  );
  const unknown = /(Expected|Unexpected token) .*(?= at position)|Unknown function.*/.exec(result.stderr)?.[0];
  if (unknown) throw new Unsupported(`this filter for jq (${unknown})`);
  const mayBeReordered = /\{\s*\\?"\d+\\?":[^]*,/.test(result.stdout) && !has(/^(-\w*S|--sort-keys)/);
  const lacking = mayBeReordered ? keyOrder : [keyOrder, emptyUpdate].find((what) => result.stderr.includes(what));
  if (lacking) throw new Unsupported(lacking);
  return result;
};
