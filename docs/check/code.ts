import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { problemAt, type Block, type Problem } from './page.ts';

export const codeLanguages = new Set(['ts', 'tsx', 'js', 'jsx', 'vue']);

const tsc = join(import.meta.dirname, '../../node_modules/typescript/bin/tsc');
const silencing = /@ts-(ignore|nocheck|expect-error)|(\bas|:)\s+any\b|<any>/;

/** Of a Vue component only the script is checked, as TypeScript. */
function asFile({ language, text }: Block): { extension: string; source: string } {
  if (language !== 'vue') return { extension: language, source: text };
  const [, before = '', script = ''] = /^(.*?<script[^>]*>)(.*?)<\/script>/s.exec(text) ?? [];
  return { extension: 'ts', source: before.replaceAll(/[^\n]/g, '') + script };
}

function compile(blocks: Block[], { givens }: { givens: boolean }): Problem[] {
  if (blocks.length === 0) return [];
  const parent = join(import.meta.dirname, 'dist');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'blocks-'));
  try {
    const files = blocks.map((block, index) => {
      const { extension, source } = asFile(block);
      writeFileSync(join(folder, `${index}.${extension}`), source);
      return `${index}.${extension}`;
    });
    const include = givens ? ['../../blocks/given.ts'] : [];
    const config = { extends: '../../blocks/tsconfig.json', files, include };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
      cwd: folder,
      encoding: 'utf8',
    });
    if (status === 0) return [];
    return `${stdout}${stderr}`
      .trim()
      .split(/\n(?=\S)/)
      .map((error) => {
        const [, index, line, message = ''] = /^(\d+)\.\w+\((\d+),\d+\): error (.*)$/s.exec(error) ?? [];
        const block = blocks[Number(index)];
        if (!block) return { path: 'docs/check/blocks/given.ts', line: 1, message: `tsc failed: ${error}` };
        return { path: block.path, line: block.line + Number(line) - 1, message };
      });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each block is a module of its own, on the built packages. One in a README must stand alone. */
export function codeProblems(allBlocks: Block[]): Problem[] {
  const blocks = allBlocks.filter(({ language }) => codeLanguages.has(language));
  const inReadme = ({ path }: Block): boolean => basename(path) === 'README.md';
  return [
    ...blocks
      .filter(({ text }) => silencing.test(text))
      .map((block) => problemAt(block, 'This block silences the type checker.')),
    ...compile(blocks.filter(inReadme), { givens: false }),
    ...compile(
      blocks.filter((block) => !inReadme(block)),
      { givens: true },
    ),
  ];
}
