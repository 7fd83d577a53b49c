import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

export interface Problem {
  path: string;
  line: number;
  message: string;
}

/** A piece of a page, with the line on which it starts. */
export interface Piece {
  path: string;
  line: number;
  text: string;
}

export interface Block extends Piece {
  language: string;
  /** What follows the language on the fence, such as a file's name. */
  label: string;
}

export interface Page {
  path: string;
  blocks: Block[];
  /** Code within the text. */
  spans: Piece[];
  links: Piece[];
  anchors: Set<string>;
}

export const problemAt = ({ path, line }: Piece, message: string): Problem => ({ path, line, message });

export function readPage(path: string, markdown: string): Page {
  const page: Page = { path, blocks: [], spans: [], links: [], anchors: new Set() };
  const slugger = new Slugger();
  const tokens = new MarkdownIt().parse(markdown, {});
  let line = 1;
  for (const [index, { type, map, info, content, children }] of tokens.entries()) {
    // A table's cells have no position of their own, so they keep their row's.
    if (map) line = map[0] + 1;
    if (type === 'fence' || type === 'code_block') {
      const [language = '', ...label] = info.trim().split(/\s+/);
      page.blocks.push({
        path,
        line: type === 'fence' ? line + 1 : line,
        text: content,
        language,
        label: label.join(' '),
      });
    }
    if (tokens[index - 1]?.type === 'heading_open') {
      page.anchors.add(slugger.slug((children ?? []).map((child) => child.content).join('')));
    }
    for (const child of children ?? []) {
      if (child.type === 'softbreak' || child.type === 'hardbreak') line++;
      if (child.type === 'code_inline') page.spans.push({ path, line, text: child.content });
      const target = child.attrGet('href') ?? child.attrGet('src');
      if (target !== null) page.links.push({ path, line, text: target });
    }
  }
  return page;
}
