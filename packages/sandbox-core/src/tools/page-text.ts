import { decodeText } from '@skillhelm/core';
import { yieldToHost } from './files/matcher.ts';

// Where HTML and XML may declare their encoding.
const declarationBytes = 1024;
// The converter recurses.
const limits = { maxDepth: 256 };

// Its time grows with the square of the nesting, so a long page is converted in pieces, with pauses between them.
const longestPiece = 64 * 1024;
const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

function decoderFor(label: string | undefined): InstanceType<typeof TextDecoder> | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label);
  } catch {
    return undefined;
  }
}

/** As a browser does it: by a byte-order mark, the header, the document's own word, and then as UTF-8 if that is valid. */
function decode(bytes: Uint8Array, contentType: string): string | undefined {
  const plain = decodeText(bytes);
  if (plain && plain.markBytes > 0) return plain.text;
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, declarationBytes));
  const isMarkup = contentType === '' || /html|xml/i.test(contentType);
  const declared = isMarkup
    ? /<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?(?!utf-16)([\w:-]+)/i.exec(start)
    : null;
  const decoder =
    decoderFor(/;\s*charset=\s*"?([\w:-]+)/i.exec(contentType)?.[1]) ??
    decoderFor(declared?.[1]) ??
    decoderFor(plain?.notUtf8 ? 'windows-1252' : undefined);
  const text = decoder ? decoder.decode(bytes) : plain?.text;
  return text?.includes('\0') ? undefined : text;
}

/** Cuts before a block where it can, and never within a script, a style or a comment. */
function* piecesOf(whole: string): Generator<string> {
  const unread = /<!--[^]*?(?:-->|$)|<(script|style)[\s>][^]*?(?:<\/\1\s*>|$)/gi;
  let html = whole.length > longestPiece ? whole.replaceAll(unread, '') : whole;
  while (html.length > longestPiece) {
    const start = html.slice(0, longestPiece);
    const block = [...start.matchAll(/<(?:p|div|h\d|li|tr|pre|section)[\s>]/gi)].at(-1)?.index;
    const cut = [block, start.lastIndexOf('<'), start.lastIndexOf(' ')].find((at = 0) => at > longestPiece / 2);
    yield html.slice(0, cut ?? longestPiece);
    html = html.slice(cut ?? longestPiece);
  }
  yield html;
}

async function htmlToText(html: string, url: string, signal: AbortSignal): Promise<string> {
  const { compile } = await import('html-to-text');
  const skipped = ['script', 'style', 'template', 'svg', 'img[src^="data:"]'];
  const headings = [1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'hashes' }));
  const absolute = (address: string): string =>
    address.startsWith('#') ? address : (URL.parse(address, url)?.href ?? address);
  const convert = compile({
    wordwrap: false,
    limits,
    // The whole document, for its title.
    baseElements: { selectors: [], returnDomByDefault: true },
    formatters: {
      hashes(element, walk, builder) {
        builder.openBlock({ leadingLineBreaks: 2 });
        builder.addInline(`${'#'.repeat(Number(element.name?.slice(1)))} `);
        walk(element.children, builder);
        builder.closeBlock({ trailingLineBreaks: 2 });
      },
      // The library's tables are padded into columns, which costs tokens.
      cell(element, walk, builder) {
        builder.addInline(' | ');
        walk(element.children, builder);
      },
    },
    selectors: [
      ...skipped.map((selector) => ({ selector, format: 'skip' })),
      ...headings,
      ...['title', 'tr', 'dt', 'dd'].map((selector) => ({ selector, format: 'block', options: oneLine })),
      ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
      { selector: 'a[href^="data:"]', format: 'inline' },
      { selector: 'a', options: { pathRewrite: absolute, hideLinkHrefIfSameAsText: true } },
      { selector: 'img', options: { pathRewrite: absolute } },
    ],
  });
  const texts: string[] = [];
  for (const piece of piecesOf(html)) {
    texts.push(convert(piece).trim());
    await yieldToHost(signal);
  }
  return texts.filter(Boolean).join('\n');
}

/** A response's body as a model should read it, or `undefined` if it is binary. */
export async function pageText(
  bytes: Uint8Array,
  contentType: string,
  url: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const text = decode(bytes, contentType);
  if (text === undefined) return undefined;
  const isHtml = contentType === '' ? /^\s*<(!doctype )?html/i.test(text) : /^[^;]*\/x?html/i.test(contentType);
  return isHtml ? htmlToText(text, url, signal) : text;
}
