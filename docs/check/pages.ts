import { codeLanguages, codeProblems } from './code.ts';
import { commandProblems } from './commands.ts';
import { jsonLanguages, jsonProblems } from './json.ts';
import { problemAt, type Block, type Page, type Problem } from './page.ts';
import { linkProblems, nameProblems } from './references.ts';

const unchecked = ['css', 'html', 'markdown', 'python', 'sql', 'text', 'yaml'];
const languages = [...codeLanguages, ...jsonLanguages, 'sh', ...unchecked];

/** So that `typescript`, `bash` or a bare fence cannot slip past the checks. */
function languageProblems(block: Block): Problem[] {
  if (languages.includes(block.language)) return [];
  return [problemAt(block, `Mark this block as one of: ${languages.join(', ')}.`)];
}

export async function pageProblems(
  pages: Page[],
  { root, sourceWords }: { root: string; sourceWords: ReadonlySet<string> },
): Promise<Problem[]> {
  const blocks = pages.flatMap((page) => page.blocks);
  const problems = [
    ...blocks.flatMap(languageProblems),
    ...blocks.flatMap(jsonProblems),
    ...codeProblems(blocks),
    ...pages.flatMap((page) => [...linkProblems(page, pages, root), ...nameProblems(page, sourceWords)]),
    ...(await Promise.all(pages.map(commandProblems))).flat(),
  ];
  return problems.toSorted((one, other) => one.path.localeCompare(other.path) || one.line - other.line);
}
