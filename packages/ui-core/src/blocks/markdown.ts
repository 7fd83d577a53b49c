// Markdown to a view. Only the lexer is used, so no text ever passes through an HTML parser.
import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { scrollable } from '../view/controls.ts';
import { h, part, type Child } from '../view/tree.ts';
import { linkedPath, type LinkedFiles } from './linked-files.ts';

/** The address, if it is absolute and has one of these protocols. A relative one would point into the host's own site. */
export function safeUrl(text: string, protocols = ['http:', 'https:', 'mailto:']): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && protocols.includes(url.protocol) ? url.href : undefined;
}

export function lex(text: string): Token[] {
  try {
    return new Lexer({ gfm: true }).lex(text);
  } catch {
    // Nesting deep enough to exhaust the stack.
    return [{ type: 'html', block: true, pre: false, raw: text, text }];
  }
}

const deepestNesting = 40;

function tableView({ header, rows }: Tokens.Table, inner: (tokens: Token[]) => Child): Child {
  const cell = (tag: string, { tokens, align }: Tokens.TableCell): Child =>
    h(tag, { class: align ? `sh-${align}` : undefined }, inner(tokens));
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      header.map((title) => cell('th', title)),
    ),
  );
  const body = h(
    'tbody',
    {},
    rows.map((row) =>
      h(
        'tr',
        {},
        row.map((value) => cell('td', value)),
      ),
    ),
  );
  return scrollable('div', 'sh-scroll', 'Table', h('table', {}, head, body));
}

interface Source {
  files?: LinkedFiles;
  path?: string;
}

function tokenView(token: MarkedToken, depth: number, source: Source): Child {
  if (depth > deepestNesting) return token.raw;
  const inner = (tokens: Token[]): Child => tokens.map((child) => tokenView(child as MarkedToken, depth + 1, source));
  const { files } = source;
  const pathOf = (address: string): string | undefined => linkedPath(decodeHTMLStrict(address), files, source.path);
  switch (token.type) {
    case 'space':
    case 'def':
      return [];
    case 'text':
      return token.tokens ? inner(token.tokens) : decodeHTMLStrict(token.raw);
    case 'escape':
      return token.text;
    case 'paragraph':
      return h('p', {}, inner(token.tokens));
    // The page's own headings stay above those of a reply.
    case 'heading':
      return h(`h${Math.min(token.depth + 2, 6)}`, {}, inner(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return h(token.type, {}, inner(token.tokens));
    case 'br':
    case 'hr':
      return h(token.type);
    case 'codespan':
      return h('code', {}, token.text);
    case 'code':
      return part('Code', { code: token.text, language: token.lang?.split(/\s/)[0] || undefined });
    case 'list':
      return h(token.ordered ? 'ol' : 'ul', { start: token.ordered ? token.start : undefined }, inner(token.items));
    case 'list_item':
      return h('li', { class: token.task ? 'sh-task' : undefined }, inner(token.tokens));
    case 'checkbox':
      return h('span', { role: 'img', 'aria-label': token.checked ? 'Done' : 'To do' }, token.checked ? '☑ ' : '☐ ');
    case 'table':
      return tableView(token, inner);
    case 'link': {
      const href = safeUrl(decodeHTMLStrict(token.href));
      const { children: content } = h('span', {}, inner(token.tokens));
      const path = pathOf(token.href);
      if (files && path !== undefined) return part('FileLink', { path, files, content });
      return href ? part('Link', { href, title: token.title ?? undefined, content }) : content;
    }
    case 'image': {
      const [path, alt] = [pathOf(token.href), decodeHTMLStrict(token.text)];
      if (files && path !== undefined) return part('FileImage', { path, files, alt });
      return part('Image', { src: decodeHTMLStrict(token.href), alt });
    }
    case 'html':
      // Models write <br> in table cells, where Markdown has no other way.
      if (/^<br\s*\/?>$/i.test(token.raw)) return h('br');
      return token.block ? h('p', { class: 'sh-verbatim' }, token.raw.trimEnd()) : token.raw;
    default:
      return (token as Token).raw;
  }
}

export function markdownView(text: string, source: Source = {}): Child {
  return lex(text).map((token) => tokenView(token as MarkedToken, 0, source));
}
