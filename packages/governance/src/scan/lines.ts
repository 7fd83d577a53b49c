/** A line of text, with those that a `\` at its end joins to it. */
interface Line {
  /** Offsets in the whole text. */
  start: number;
  end: number;
  text: string;
}

interface Lines {
  /** The lines in which a global pattern is found, in order. */
  having(clue: RegExp): Line[];
  /** Counts from 1. */
  numberAt(offset: number): number;
}

const mostJoined = 20;

/** Few lines of a file matter to a scan, so they are found in the whole text, which is never split. */
export function readLines(written: string): Lines {
  const unmarked = written.startsWith('\ufeff') ? written.slice(1) : written;
  const whole = unmarked.includes('\r') ? unmarked.replaceAll(/\r\n?/g, '\n') : unmarked;

  function endOfLine(offset: number): number {
    const end = whole.indexOf('\n', offset);
    return end === -1 ? whole.length : end;
  }

  function lineAt(offset: number): Line {
    const start = offset === 0 ? 0 : whole.lastIndexOf('\n', offset - 1) + 1;
    let end = endOfLine(offset);
    let text = whole.slice(start, end);
    for (let joins = 0; text.endsWith('\\') && joins < mostJoined && end < whole.length; joins++) {
      const next = end + 1;
      end = endOfLine(next);
      text = text.slice(0, -1) + whole.slice(next, end);
    }
    return { start, end, text };
  }

  // A clue may be cut in two by a join, so these are searched on their own.
  const joined: Line[] = [];
  for (let at = whole.indexOf('\\\n'); at !== -1; at = whole.indexOf('\\\n', joined.at(-1)?.end))
    joined.push(lineAt(at));

  function having(clue: RegExp): Line[] {
    const found = joined.filter(({ text }) => text.search(clue) !== -1);
    let nextJoined = 0;
    clue.lastIndex = 0;
    for (let match = clue.exec(whole); match; match = clue.exec(whole)) {
      while ((joined[nextJoined]?.end ?? Infinity) < match.index) nextJoined++;
      const enclosing = joined[nextJoined];
      const line = enclosing && enclosing.start <= match.index ? enclosing : lineAt(match.index);
      if (line !== enclosing) found.push(line);
      clue.lastIndex = line.end + 1;
    }
    return found.sort((a, b) => a.start - b.start);
  }

  function numberAt(offset: number): number {
    let number = 1;
    for (let end = endOfLine(0); end < offset; end = endOfLine(end + 1)) number++;
    return number;
  }

  return { having, numberAt };
}
