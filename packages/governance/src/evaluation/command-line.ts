import { baseName } from '@skillhelm/core';

const hereDocument = /(?<!<)<<-?\s*['"]?(\w+)['"]?([^\n]*)\n[^]*?^\s*\1$/gm;
const token = /#[^\n]*|[;&|()`\n]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()`'"\\])+/gs;
const separator = /^[;&|()`\n]$/;
// What stands before a program without being it: keywords, wrappers and interpreters, and their settings.
const launcher =
  /^([{!]|if|then|elif|else|while|until|do|time|exec|env|nohup|timeout|xargs|uv|run|npx|source|\.|python[\d.]*|(ba|da|z)?sh|node|tsx|bun|deno)$/;
const setting = /^(-|\w+=|[\d.]+[smh]?$)/;
const optionWithValue = /^(--with|--python|--project|--import|--require|-[WX]|-[a-z]*o)$/;

const unquote = (word: string): string => word.replaceAll(/'([^']*)'|"((?:\\.|[^"\\])*)"/gs, '$1$2');

function programsOfCommand(words: readonly string[]): string[] {
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1] ?? '';
    if (previous === '-m') return [`${word.replaceAll('.', '/')}.py`];
    if (/^-[a-z]*c$/.test(previous)) return programsIn(word);
    if (launcher.test(baseName(word)) || setting.test(word) || optionWithValue.test(previous)) continue;
    return [word.replace(/^\.\//, '')];
  }
  return [];
}

/** The programs and scripts that a shell command starts, going by its text. A file that is only an argument is none. */
export function programsIn(commandLine: string): string[] {
  const commands: string[][] = [[]];
  const substituted: string[] = [];
  for (const word of commandLine.replaceAll(hereDocument, '$2').replaceAll('\\\n', '').match(token) ?? []) {
    if (separator.test(word)) commands.push([]);
    else if (!word.startsWith('#')) commands.at(-1)?.push(unquote(word));
    const inner = /^[^']*"[^"]*\$\((.*)\)/s.exec(word)?.[1];
    if (inner) substituted.push(...programsIn(inner));
  }
  return [...commands.flatMap(programsOfCommand), ...substituted];
}
