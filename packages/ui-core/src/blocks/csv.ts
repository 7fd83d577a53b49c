import type { Json } from '@skillhelm/core';
import { toText } from '../format.ts';

function toCell(value: Json | undefined): string {
  const text = toText(value);
  if (typeof value === 'number' || /^-?\d+(\.\d+)?$/.test(text)) return text;
  // A spreadsheet that splits on ";" or a tab starts a new cell there, and a new row at a line break, quotes or not.
  const inert = text.replaceAll(/(?<=^|[;\t\r\n])(?=[ "\u00a0\ufeff]*[=+\-@＝＋－＠])|^(?=[\t\r])/g, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** CSV in which no cell is a formula: text that could be read as one gets an apostrophe before it. Numbers stay numbers. */
export function tableToCsv({
  columns,
  rows,
}: {
  columns: readonly string[];
  rows: readonly (readonly Json[])[];
}): string {
  return [columns, ...rows].map((row) => `${row.map(toCell).join(',')}\r\n`).join('');
}
