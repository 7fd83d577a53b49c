// Each of these may hold an `&` that starts nothing.
const notCommands = [
  /<<-?\s*\\?(['"]?)(\w+)\1(?<rest>.*)\n(?:[^]*?\n)??\t*\2(?=\n|$)/g,
  /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|\s)#.*|\(\(.*?\)\)/g,
];

/** What to tell the model of a command that uses `&`. A host calls it, since such a command is often ended at its time limit. */
export function backgroundNotes(command: string): string[] {
  const [hereDocuments, quoted] = notCommands as [RegExp, RegExp];
  const bare = command.replaceAll(hereDocuments, '$<rest>').replaceAll(quoted, '_');
  if (!/(?<![&<>|;])&(?![&>])/.test(bare)) return [];
  return [
    'This sandbox has no background processes. A command that ends in & runs to its end before the next one starts.',
  ];
}
