// oxlint-disable-next-line no-control-regex -- colours, cursor movements and window titles
const escapes = /\u001b(\[[\d;?]*[ -/]*[@-~]|\][^\u0007\u001b]*(\u0007|\u001b\\))/g;

/** A program's output as a terminal would leave it: no colours, and of a redrawn line only its last state. */
export function terminalText(output: string): string {
  const lines = output.replaceAll(escapes, '').split('\n');
  return lines
    .map((line) => line.split('\r').findLast((state) => state !== '') ?? '')
    .join('\n')
    .trimEnd();
}
