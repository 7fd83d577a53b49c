/* oxlint-disable no-control-regex -- control characters are the subject */

const needsTerminal = /[\x07\x08\x1B]|\r(?!\n)/;
// In order: a control sequence (ECMA-48), a control string such as a title or a link, any other escape sequence,
// a line end or one control character, and a run of text.
const token =
  /\x1B\[([0-?]*)[ -/]*([@-~])|\x1B[\]PX^_][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B[ -/]*[0-~]?|(\r?\n|[\x07\x08\r])|([^\x07\x08\x1B\r\n]+)/g;
// Keeps a jump of the cursor from padding lines without bound.
const columns = 200;

interface Row {
  cells: (string | undefined)[];
  /** As the program wrote it, so that CRLF stays. */
  end: string;
}

/** The text that a terminal is left with: colours are gone, and so is what was overwritten or erased. */
export function renderTerminal(output: string): string {
  if (!needsTerminal.test(output)) return output;
  let row: Row = { cells: [], end: '' };
  const rows = [row];
  let line = 0;
  let column = 0;

  function moveTo(toLine: number, toColumn: number): void {
    line = Math.max(0, Math.min(toLine, rows.length - 1));
    row = rows[line] ?? row;
    column = Math.min(toColumn, columns);
  }

  function control(command: string, parameter: number): void {
    const count = parameter || 1;
    if (command === 'A' || command === 'F') moveTo(line - count, command === 'A' ? column : 0);
    else if (command === 'B' || command === 'E') moveTo(line + count, command === 'B' ? column : 0);
    else if (command === 'C') column = Math.max(column, Math.min(column + count, columns));
    else if (command === 'D') column = Math.max(0, column - count);
    else if (command === 'G') moveTo(line, count - 1);
    else if (command === 'K' && parameter > 0) {
      moveTo(line, column);
      if (parameter === 1 && column + 1 < row.cells.length) row.cells.fill(' ', 0, column + 1);
      else row.cells = [];
    } else if (command === 'K' || (command === 'J' && parameter === 0)) {
      row.cells.length = Math.min(row.cells.length, column);
      if (command === 'K') return;
      rows.length = line + 1;
      row.end = '';
    }
  }

  for (const [, parameters, command, character, text] of output.matchAll(token)) {
    if (text) for (const cell of text) row.cells[column++] = cell;
    else if (command) control(command, Number.parseInt(parameters ?? '', 10) || 0);
    else if (character === '\r') column = 0;
    else if (character === '\b') column = Math.max(0, column - 1);
    else if (character?.endsWith('\n')) {
      row.end = character;
      if (line === rows.length - 1) rows.push({ cells: [], end: '' });
      moveTo(line + 1, 0);
    }
  }
  return rows.map(({ cells, end }) => Array.from(cells, (cell) => cell ?? ' ').join('') + end).join('');
}
