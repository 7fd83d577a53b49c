import { clip, oneLine as joinLines } from '@skillhelm/core';

// Control characters but tabs and line ends, and the overrides that reorder text.
const unprintable = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
// oxlint-disable-next-line no-control-regex -- Finding the escape character is the point.
const colours = /\x1b\[[\d;]*m/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that cannot move the cursor, set a colour or reach the clipboard. Colours are dropped, and the rest is shown. */
export function printable(text: string): string {
  return text
    .replaceAll(colours, '')
    .replaceAll(/\r(?!\n)/g, '\n')
    .replaceAll(unprintable, escaped);
}

/** JSON that is as safe to print as `printable` text, and parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replaceAll(unprintable, escaped);
}

/** Joins lines, and cuts the text to `width` characters. */
export function oneLine(text: string, width = Infinity): string {
  return clip(joinLines(text), width);
}

/** Aligned columns, a line for each row. On a terminal the last column is cut to fit. */
export function table(rows: readonly (readonly string[])[], columns = process.stdout.columns || Infinity): string {
  const cells = rows.map((row) => row.map((cell) => printable(oneLine(cell))));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lines = cells.map((row) => {
    const start = row
      .slice(0, -1)
      .map((cell, column) => cell.padEnd((widths[column] ?? 0) + 2))
      .join('');
    return (start + oneLine(row.at(-1) ?? '', Math.max(20, columns - start.length))).trimEnd();
  });
  return lines.join('\n');
}

/** A terminal that nobody sized, as under `script` or in CI, reports 0 by 0, and prompts would get a line for each letter. */
export function assumeTerminalSize(): void {
  for (const stream of [process.stdout, process.stderr]) {
    if (!stream.isTTY) continue;
    stream.columns ||= 80;
    stream.rows ||= 24;
  }
}
