// Reads `evals/evals.json` and files of trigger queries.
import {
  cleanRelativePath,
  deepestJson,
  isRecord,
  joinPath,
  SkillhelmError,
  toBytes,
  type OpenedSkill,
} from '@skillhelm/core';
import { jsonSyntaxProblem } from '@skillhelm/core/internal';
import { parse, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import type { EvalCheck, EvalCase, EvalSuite, TriggerQuery } from './types.ts';

export const suitePath = 'evals/evals.json';
const triggerPath = /^evals\/(triggers?|trigger[-_](evals?|queries)|eval[-_]queries)\.json$/;
const exactTypes = [
  'contains',
  'not_contains',
  'equals',
  'regex',
  'file_exists',
  'tool_called',
  'tool_not_called',
  'completed',
];

type Invalid = (problem: string, remedy: string) => SkillhelmError;

export function parseSuiteJson(text: string, path: string): unknown {
  const syntax = { allowTrailingComma: true };
  const seen = new Set<string>();
  const invalid = (line: number, problem: string, remedy: string): Error =>
    new SkillhelmError('INVALID_EVALS', `${path}:${line + 1}: ${problem}.`, { remedy });
  if (text.trim() === '') throw invalid(0, 'the file is empty', 'Write {"evals": […]}.');
  if (/^\s*```/.test(text)) throw invalid(0, 'the JSON stands in a Markdown fence', 'Remove the lines with ```.');
  const checkDepth: JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, parents) => {
    if (parents().length >= deepestJson)
      throw invalid(line, `it is over ${deepestJson} levels deep`, 'Check its brackets.');
  };
  visit(
    text,
    {
      onArrayBegin: checkDepth,
      onObjectBegin: checkDepth,
      onError(code, offset, _length, line) {
        const problem = jsonSyntaxProblem(printParseErrorCode(code), text, offset);
        throw invalid(line, problem, 'Write JSON, with straight double quotes, and save it as UTF-8.');
      },
      onObjectProperty(name, _offset, _length, line, _column, parents) {
        const member = JSON.stringify([...parents(), name]);
        if (seen.has(member)) throw invalid(line, `"${name}" is given twice`, 'Keep one of them.');
        seen.add(member);
      },
    },
    syntax,
  );
  return parse(text, [], syntax);
}

/** `expectedOutput` and `Expected_Output` mean `expected_output`. Passing over them would drop a check in silence. */
function membersOf(value: Record<string, unknown>): Record<string, unknown> {
  const spelling = (key: string): string =>
    key
      .trim()
      .replaceAll(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_')
      .toLowerCase();
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [spelling(key), member]));
}

const listOf = (value: unknown): unknown[] =>
  value === undefined || value === null || value === '' ? [] : [value].flat();
const textOf = (value: unknown): string | undefined =>
  typeof value === 'number' || (typeof value === 'string' && value.trim() !== '') ? String(value) : undefined;

function toCheck(given: unknown, invalid: Invalid): EvalCheck {
  const members = isRecord(given) ? membersOf(given) : { text: given };
  const type = textOf(members.type)?.trim().toLowerCase().replaceAll('-', '_') ?? '';
  const [value, path] = [textOf(members.value), textOf(members.path)];
  const text = textOf(members.text ?? members.description ?? members.check ?? members.name);
  if (!exactTypes.includes(type)) {
    // Other tools label a sentence with types of their own. With a value, an exact check was meant.
    if (text !== undefined && value === undefined) return { type: 'judged', text };
    throw invalid(
      `has a check that is not understood: ${JSON.stringify(given)}`,
      `Write a sentence, or an object whose "type" is one of: ${exactTypes.join(', ')}.`,
    );
  }
  if (type === 'completed') return { type, text: text ?? 'The run completes' };
  const needed = type === 'file_exists' ? (path ?? value) : value;
  if (needed === undefined) {
    if (text !== undefined) return { type: 'judged', text };
    throw invalid(
      `has a check "${type}" with nothing to look for`,
      `Give it a "${type === 'file_exists' ? 'path' : 'value'}".`,
    );
  }
  if (type === 'file_exists') return { type, path: cleanRelativePath(needed), text: text ?? `${needed} exists` };
  if (type === 'regex') {
    try {
      RegExp(needed, 'm');
    } catch (error) {
      throw invalid(
        `has a faulty pattern: ${(error as Error).message}`,
        "Use JavaScript's syntax, and double each backslash.",
      );
    }
  }
  const subject = type.startsWith('tool') ? '' : `${path ?? 'answer'} `;
  const described = text ?? `${subject}${type.replaceAll('_', ' ')}: ${needed}`;
  return { type, value: needed, text: described, ...(path && { path: cleanRelativePath(path) }) } as EvalCheck;
}

function toCase(members: Record<string, unknown>, index: number, invalidFile: Invalid): EvalCase {
  const id = textOf(members.id ?? members.name)?.trim() ?? String(index + 1);
  const invalid: Invalid = (problem, remedy) => invalidFile(`case ${id} ${problem}`, remedy);
  const prompt = textOf(members.prompt ?? members.query);
  if (prompt === undefined) throw invalid('has no "prompt"', 'Give it the request that a user would type.');
  const expectedOutput = textOf(members.expected_output);
  const written = [members.assertions, members.expectations, members.expected_behavior].flatMap(listOf);
  const checks = (written.length > 0 ? written : listOf(expectedOutput)).map((check) => toCheck(check, invalid));
  if (checks.length === 0) throw invalid('has nothing to check', 'Give it "assertions", or an "expected_output".');
  const files = listOf(members.files).map((file) => {
    if (typeof file === 'string') return cleanRelativePath(file.trim());
    throw invalid('has "files" that are not paths', 'List paths within the skill, such as "evals/files/data.csv".');
  });
  return { id, prompt, ...(expectedOutput && { expectedOutput }), files, checks };
}

function toTrigger(members: Record<string, unknown>, index: number, invalid: Invalid): TriggerQuery {
  const query = textOf(members.query ?? members.prompt);
  const answer = textOf(JSON.stringify(members.should_trigger))?.replaceAll('"', '').trim().toLowerCase();
  if (query !== undefined && (answer === 'true' || answer === 'false'))
    return { query, shouldTrigger: answer === 'true' };
  throw invalid(`trigger query ${index + 1} is incomplete`, 'Give it a "query", and "should_trigger": true or false.');
}

/** Takes `{evals, triggers}`, or a bare list of either. Comments and trailing commas are allowed. */
export function parseEvalSuite(content: string | Uint8Array, path = suitePath): EvalSuite {
  const invalid: Invalid = (problem, remedy) => new SkillhelmError('INVALID_EVALS', `${path}: ${problem}.`, { remedy });
  const parsed = parseSuiteJson(
    typeof content === 'string' ? content : new TextDecoder().decode(toBytes(content, path)),
    path,
  );
  const top = isRecord(parsed) ? membersOf(parsed) : { evals: parsed };
  const suite: EvalSuite = { cases: [], triggers: [] };
  const queries = listOf(top.triggers);
  for (const [index, item] of [...listOf(top.evals), ...queries].entries()) {
    if (!isRecord(item))
      throw invalid(`item ${index + 1} is not an object`, 'Write each as {"prompt": …, "assertions": […]}.');
    const members = membersOf(item);
    const isTrigger = 'should_trigger' in members || queries.includes(item);
    const hasChecks = [members.assertions, members.expectations].flatMap(listOf).length > 0;
    if (isTrigger) suite.triggers.push(toTrigger(members, suite.triggers.length, invalid));
    if (!isTrigger || hasChecks) suite.cases.push(toCase(members, index, invalid));
  }
  if (suite.cases.length + suite.triggers.length === 0) throw invalid('there are no cases', 'List them under "evals".');
  const twice = [...Map.groupBy(suite.cases, ({ id }) => id)].find(([, cases]) => cases.length > 1);
  if (twice) throw invalid(`two cases have the id ${twice[0]}`, 'Give each its own.');
  return suite;
}

/** The skill's own cases and trigger queries. */
export async function readSuite({ name, files, folder }: OpenedSkill): Promise<EvalSuite> {
  const suites: EvalSuite[] = [];
  for (const path of files.filter((file) => file === suitePath || triggerPath.test(file))) {
    suites.push(parseEvalSuite(await folder.files.read(joinPath(folder.path, path)), path));
  }
  if (suites.length > 0)
    return { cases: suites.flatMap(({ cases }) => cases), triggers: suites.flatMap(({ triggers }) => triggers) };
  throw new SkillhelmError('INVALID_EVALS', `${name} has no ${suitePath}.`, {
    remedy: 'Add one, such as {"evals": [{"prompt": "…", "assertions": ["…"]}]}, or name a file with --evals.',
  });
}
