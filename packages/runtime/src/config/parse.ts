import { deepestJson, SkillhelmError } from '@skillhelm/core';
import { jsonSyntaxProblem } from '@skillhelm/core/internal';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import { printParseErrorCode, parse, visit, type JSONVisitor } from 'jsonc-parser';
import { configSchema, type Config } from './schema.ts';

const syntax = { allowTrailingComma: true, allowEmptyContent: true };

function invalidConfig(place: string, problem: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_CONFIG', `${place}: ${problem}.`, { remedy });
}

function checkSyntax(text: string, path: string): void {
  const seen = new Set<string>();
  const checkDepth: JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, parents) => {
    if (parents().length < deepestJson) return;
    throw invalidConfig(`${path}:${line + 1}`, `it is over ${deepestJson} levels deep`, 'Check its brackets.');
  };
  visit(
    text,
    {
      onArrayBegin: checkDepth,
      onObjectBegin: checkDepth,
      onError(code, offset, _length, line, column) {
        const problem = jsonSyntaxProblem(printParseErrorCode(code), text, offset);
        const remedy = 'Write JSON, with straight double quotes, and save it as UTF-8.';
        throw invalidConfig(`${path}:${line + 1}:${column + 1}`, problem, remedy);
      },
      onObjectProperty(name, _offset, _length, line, _column, parents) {
        const setting = JSON.stringify([...parents(), name]);
        if (seen.has(setting))
          throw invalidConfig(`${path}:${line + 1}`, `"${name}" is set twice`, 'Keep one of them.');
        seen.add(setting);
      },
    },
    syntax,
  );
}

/** Takes JSON with comments and trailing commas. An unknown setting is refused, since it is mostly a misspelt one. */
export function parseConfig(text: string, path: string): Config {
  checkSyntax(text, path);
  const parsed: unknown = parse(text, [], syntax) ?? {};
  const problems = checkSchema(configSchema, parsed);
  if (problems.length > 0) {
    const hasKey = problems.some((problem) => /^\/(api_?)?key$/i.test(problem.path));
    const remedy = hasKey
      ? "Put keys in the provider's environment variable."
      : '"skillhelm config --schema" lists the settings.';
    throw invalidConfig(path, describeProblems(problems), remedy);
  }
  const { $schema: _, ...config } = parsed as Config & { $schema?: string };
  return config;
}
