// An entry of its own, so that a page does not load an HTML parser.
import type { Diagnostic, Limits, SkillSource } from '@skillhelm/core';
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { readBlocks, toBlock, toPageSkill, type Block, type PageSkill } from './blocks.ts';
import { blockSource } from './source.ts';

export type { PageSkill };
export { skillScript } from './write.ts';

/** As a browser would find them: none in a comment, a template or a text area. */
function blocksInHtml(html: string): Block[] {
  const blocks: Block[] = [];
  const unvisited: Tree.Node[] = [parse(html)];
  for (let node = unvisited.pop(); node; node = unvisited.pop()) {
    if (!('childNodes' in node)) continue;
    const children = node.childNodes;
    for (const child of children.toReversed()) unvisited.push(child);
    if (!('tagName' in node) || node.tagName !== 'script') continue;
    const { attrs } = node;
    const block = toBlock(
      (name) => attrs.find((attribute) => attribute.name === name)?.value,
      () => children.map((child) => ('value' in child ? child.value : '')).join(''),
    );
    if (block) blocks.push(block);
  }
  return blocks;
}

/** The skills of an HTML document, without a browser. It runs no script, so skills that one adds are not seen. */
export function extractSkills(
  html: string,
  { limits }: { limits?: Partial<Limits> } = {},
): { skills: PageSkill[]; diagnostics: Diagnostic[] } {
  const { skills, diagnostics } = readBlocks(blocksInHtml(html), limits);
  return { skills: skills.map(toPageSkill), diagnostics };
}

/** The same skills for a catalog, tagged with the origin of the page's `url`. */
export function htmlSource(
  html: string,
  { url, limits }: { url: string | URL; limits?: Partial<Limits> },
): SkillSource {
  const blocks = blocksInHtml(html);
  return blockSource(() => blocks, new URL(url).origin, limits);
}
