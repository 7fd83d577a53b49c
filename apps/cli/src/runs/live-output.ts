import { stripVTControlCharacters } from 'node:util';

const linesAtOnce = 20;
const laterLineMs = 1000;
const longestLine = 2000;

export interface LiveOutput {
  write(text: string): void;
  /** Shows the last line, which often holds the verdict. */
  end(): void;
}

/** A call's output, line by line. After its first lines it shows one a second, so that a noisy build leaves the steps in view. */
export function liveOutput(show: (line: string) => void): LiveOutput {
  let unfinished = '';
  let shown = 0;
  let shownAt = 0;
  let withheld: { last: string; count: number } | undefined;

  function flush(): void {
    if (!withheld) return;
    const left = withheld.count - 1;
    if (left > 0) show(`… ${left} ${left === 1 ? 'line' : 'lines'}`);
    show(withheld.last);
    [withheld, shown, shownAt] = [undefined, shown + 1, Date.now()];
  }

  function add(raw: string): void {
    const last = stripVTControlCharacters(raw).trimEnd();
    if (last === '') return;
    withheld = { last, count: (withheld?.count ?? 0) + 1 };
    if (shown < linesAtOnce || Date.now() - shownAt >= laterLineMs) flush();
  }

  return {
    write(text) {
      // A progress bar ends its lines with a carriage return.
      const lines = (unfinished + text).split(/[\r\n]/);
      unfinished = (lines.pop() ?? '').slice(0, longestLine);
      lines.forEach(add);
    },
    end() {
      add(unfinished);
      flush();
    },
  };
}
