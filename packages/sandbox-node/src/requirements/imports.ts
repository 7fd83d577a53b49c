// What a script imports whenever it starts. An indented import is left out: it is under a `try`, a condition or a function.
import { isBuiltin } from 'node:module';
import { standardLibrary } from './python-modules.ts';

export interface Import {
  /** Python's top module, or the npm package. */
  name: string;
  /** Where its statement starts in the text. */
  offset: number;
}

const blank = (text: string): string => text.replaceAll(/[^\n]/g, ' ');

const pythonText = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\2|(?=\n)|$)/g;
const pythonImport = /^(?:from +(\w+)[\w.]* +import\b|import +(\w[\w., ]*))/gm;

export function pythonImports(source: string): Import[] {
  // After a change of the search path, a module may be any folder's.
  const [code = ''] = source.replaceAll(pythonText, blank).split(/\bsys\.path\b|\baddsitedir\b/, 1);
  return [...code.matchAll(pythonImport)]
    .flatMap(({ 1: from, 2: list = '', index: offset }) =>
      (from ?? list).split(',').map((item) => ({ name: /\w+/.exec(item)?.[0] ?? '', offset })),
    )
    .filter(({ name }) => /^[a-z]/i.test(name) && !standardLibrary.has(name));
}

const scriptText = /\\.|\/\/.*|\/\*[^]*?(?:\*\/|$)|`(?:\\[^]|[^\\`])*`?|(["'])(?:\\.|[^\\\n])*?(?:\1|(?=\n)|$)/g;
const binding = String.raw`(?:[\w$*, ]|\{[^{}]{0,4000}\}){1,200}?`;
const scriptImport = new RegExp(
  String.raw`^(?:import ?|(?:import|export)\b(?! type\b)${binding}\bfrom ?|(?:(?:const|let|var|import)\b${binding}= ?)?require\()(["'])(.+?)\1`,
  'gm',
);
// No path, alias or URL matches.
const packageName = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

export function nodeImports(source: string): Import[] {
  const code = source.replaceAll(scriptText, (text, quote) => (quote ? text : blank(text)));
  return [...code.matchAll(scriptImport)].flatMap(({ 0: statement, 2: specifier = '', index: offset }) => {
    const name = packageName.exec(specifier)?.[0];
    const isOnlyTypes = /^import \{(?:\s*type [\w$ ]+(?:,|(?=\s*\})))+\s*\}/.test(statement);
    return name === undefined || name === 'bun' || isBuiltin(specifier) || isOnlyTypes ? [] : { name, offset };
  });
}
