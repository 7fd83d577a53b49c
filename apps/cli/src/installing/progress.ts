import type { InstallProgress } from '@skillhelm/installer';
import type { Cli } from '../cli.ts';
import { oneLine, printable } from '../terminal.ts';

const stageWords = { fetch: 'Fetching', check: 'Checking', write: 'Writing' };

/** A terminal gets one line that is redrawn. A log gets a line every few seconds, and none for quick work. */
export function progressLine({ output }: Cli): (progress: InstallProgress) => void {
  const { isTTY, columns } = process.stderr;
  let shownAt = isTTY ? 0 : Date.now();
  return ({ stage, subject, done, total, detail }) => {
    if (isTTY && done === total) return clearProgress();
    if (Date.now() - shownAt < (isTTY ? 80 : 3000)) return;
    shownAt = Date.now();
    const count = stage === 'fetch' ? formatBytes(done) : `${done} of ${total}`;
    const amount = done > 0 ? ` (${count})` : '…';
    const status = detail ? `: ${detail.replaceAll(/ +/g, ' ')}` : amount;
    // A long address gives way, so that the figures stay in view.
    const width = isTTY ? (columns || 80) - 1 : Infinity;
    const line = oneLine(
      oneLine(`${stageWords[stage]} ${subject}`, Math.max(20, width - status.length)) + status,
      width,
    );
    if (!isTTY) return output.note(line);
    clearProgress();
    process.stderr.write(`${printable(line)}\r`);
  };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.clearLine(0);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
