/** Gives the function that takes text in pieces. After a line that is longer than `longest`, it takes no more. */
export function lineReader(
  longest: number,
  onLine: (line: string) => void,
  onOverflow: () => void,
): (chunk: string) => void {
  let pending: string | undefined = '';
  return (chunk) => {
    if (pending === undefined) return;
    const lines = chunk.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    for (const line of lines) onLine(line);
    if (pending.length <= longest) return;
    pending = undefined;
    onOverflow();
  };
}
