import MarkdownIt from 'markdown-it';
import type { Artifact } from 'skillhelm/browser';
import { byId, element } from '../../shared/dom.ts';

// By default it escapes any HTML in the text.
const markdown = new MarkdownIt();

// The page's policy allows no style attributes, so a column's alignment becomes a class.
markdown.core.ruler.push('alignment', ({ tokens }) => {
  for (const token of tokens) {
    if (token.attrGet('style'))
      token.attrs = token.attrGet('style') === 'text-align:right' ? [['class', 'number']] : null;
  }
});

let latest: readonly Artifact[] | undefined;

export async function showReport(
  artifacts: readonly Artifact[],
  read: (artifact: Artifact) => Promise<Uint8Array>,
): Promise<void> {
  latest = artifacts;
  byId('report').replaceChildren();
  // Data URLs have no origin, so an SVG that a script wrote gains nothing if it is opened in a tab.
  const urls = new Map<string, string>();
  let text = '';
  for (const artifact of artifacts) {
    const { name, mimeType } = artifact;
    const bytes = await read(artifact);
    urls.set(name, `data:${mimeType};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`);
    if (name.endsWith('.md')) text = new TextDecoder().decode(bytes);
  }

  // The page may have turned to another run while the files were read.
  if (latest !== artifacts || artifacts.length === 0) return;

  markdown.renderer.rules.image = (tokens, index) => {
    const image = tokens[index];
    return element('img', { src: urls.get(image?.attrGet('src') ?? '') ?? '', alt: image?.content }).outerHTML;
  };
  const downloads = Array.from(urls, ([name, href]) => element('a', { href, download: name }, name));
  byId('report').replaceChildren(
    element('nav', { ariaLabel: 'Files' }, ...downloads),
    element('article', { innerHTML: markdown.render(text) }),
  );
}
