import { decodeText, toBytes, type Tool } from '@skillhelm/core';
import { widenRange } from '@skillhelm/core/internal';
import { closedArguments } from '../arguments.ts';
import type { Settings } from '../options.ts';
import { find } from './find.ts';
import { absent, withFiles, type FileScope, type Location } from './locate.ts';
import { createMatcher, yieldToHost, type Matcher } from './matcher.ts';
import { lineEndsOf } from './replace.ts';
import { noteOn, walk, walkProperties, type Entry } from './walk.ts';

interface Hit {
  line: number;
  /** The first byte of the line, for read_file. */
  offset: number;
  text: string;
  notUtf8?: true;
}

const mostHits = 200;
const excerptLength = 300;
// Enough to tell a binary file, and all of most source files.
const firstRead = 64 * 1024;
const largestFile = 16 * 1024 * 1024;

/**
 * The files below `start`, with their bytes. Only the start of a binary file is read, and a text file that is too large
 * or cannot be read is added to `skipped`.
 */
async function* readFiles(
  scope: FileScope,
  start: Location,
  glob: string | undefined,
  skipped: string[],
): AsyncGenerator<{ path: string; bytes: Uint8Array }> {
  const read = (path: string, length: number): Promise<Uint8Array | undefined> =>
    scope.files.read(path, { length }).catch(absent);
  const batches = walk(scope, start, glob, skipped);
  async function readBatch(): Promise<(Entry & { first: Uint8Array | undefined })[] | undefined> {
    const { done, value } = await batches.next();
    if (done) return undefined;
    const files = value.filter(({ kind }) => kind === 'file');
    return Promise.all(files.map(async (file) => ({ ...file, first: await read(file.real, firstRead) })));
  }

  let next = readBatch();
  try {
    for (let batch = await next; batch; batch = await next) {
      // The guest reads the next batch while this one is searched. A failure is met when it is awaited.
      (next = readBatch()).catch(() => {});
      for (const { shown, real, first } of batch) {
        let bytes = first;
        if (bytes?.length === firstRead && decodeText(bytes)) {
          const size = (await scope.files.stat(real))?.size ?? 0;
          bytes = size > largestFile ? undefined : await read(real, largestFile);
          await yieldToHost(scope.run.signal);
        }
        if (!bytes) skipped.unshift(`${shown} (unreadable, or over 16 MiB)`);
        else if (real === start.real && !decodeText(bytes)) skipped.push(`${shown} (binary)`);
        else yield { path: shown, bytes };
      }
    }
  } finally {
    // No request to the sandbox may outlive the call.
    await Promise.allSettled([next]);
  }
}

async function* hitsIn(
  bytes: Uint8Array,
  { inLine, inFile }: Record<'inLine' | 'inFile', Matcher>,
  secrets: readonly string[],
): AsyncGenerator<Hit> {
  const file = decodeText(bytes);
  // Most files have no match, and one pass shows that for far less than a pass for each line.
  if (!file || (await inFile(file.text)) < 0) return;
  const { text, encoding, markBytes, notUtf8 } = file;
  const lineEnds = lineEndsOf(text);
  let offset = markBytes;
  for (let start = 0, line = 1; start < text.length; line++) {
    const { index: end = text.length, 0: lineEnd = '' } = lineEnds.exec(text) ?? ({} as Partial<RegExpExecArray>);
    const at = await inLine(text.slice(start, end));
    if (at >= 0) {
      const from = Math.max(start, Math.min(start + at + excerptLength / 2, end) - excerptLength);
      const [first, last] = widenRange(text, from, Math.min(from + excerptLength, end), secrets);
      const excerpt = text.slice(first, last).replaceAll(/\p{Surrogate}/gu, '');
      const shown = `${first > start ? '…' : ''}${excerpt}${last < end ? '…' : ''}`;
      yield { line, offset, text: shown, ...(notUtf8 && { notUtf8 }) };
    }
    start = end + lineEnd.length;
    // An escaped byte is longer in the text than in the file, so a line's end is looked up in the bytes.
    offset = encoding === 'utf-8' ? bytes.indexOf(text.charCodeAt(start - 1), offset) + 1 : markBytes + start * 2;
  }
}

export function searchTool(settings: Settings): Tool<{ pattern: string; path?: string; glob?: string }> {
  const description = 'A regular expression, matched in each line. Start it with (?i) to ignore case.';
  const properties = { pattern: { type: 'string', minLength: 1, maxLength: 1000, description }, ...walkProperties };
  return {
    ...closedArguments(settings.toolNames.search, properties, ['pattern']),
    description: `Find lines in a text file, or in those below a folder. Each comes with its offset for ${settings.toolNames.read}.`,
    effect: 'read',
    inlineResult: true,
    execute: ({ pattern, path = '.', glob }, context) =>
      withFiles(settings, context, async (scope) => {
        const matchers = {
          inLine: createMatcher(pattern, context.signal),
          inFile: createMatcher(pattern, context.signal, { multiline: true }),
        };
        const matches: Hit[] = [];
        const skipped: string[] = [];
        let room = settings.limits.inlineResultBytes;
        for await (const file of readFiles(scope, await find(scope, path), glob, skipped)) {
          for await (const hit of hitsIn(file.bytes, matchers, scope.secrets)) {
            const entry = { path: file.path, ...hit };
            room -= toBytes(JSON.stringify(entry)).length;
            if (room < 0 || matches.length === mostHits) {
              return { matches, ...noteOn(skipped, 'There are more. Narrow the pattern, the path or the glob.') };
            }
            matches.push(entry);
          }
        }
        return { matches, ...noteOn(skipped) };
      }),
  };
}
