// Each command gets a Bash of its own, so that `exit`, `set -e` or a time-out cannot spoil the next. What it changed of
// its working folder and exported variables is kept in a file, which the next one reads.
import type { AgentSettings, SpawnRequest } from './messages.ts';

const fs = process.getBuiltinModule('node:fs');

// On one line, so that the command's line numbers are its own. It saves in a trap for `exit`, and after the command
// in case that set a trap of its own.
const wrapper = [
  '__report=$1',
  'IFS= read -r -d "" __command <"$1"',
  'export -p >|"$1"',
  'if [ -f "$2" ]; then . "$2"; fi',
  'set --',
  '__dump() { builtin printf "\\0%s\\0" "${PWD-}"; builtin export -p; }',
  '__save() { __status=$?; set +x; [ -n "${__saved-}" ] || __dump >>"$__report"; __saved=1; }',
  'trap "{ __save; } 2>/dev/null" EXIT',
  'eval "$__command"',
  '{ __save; } 2>/dev/null',
  'builtin exit "$__status"',
].join('; ');
const setByBash = new Set(['PWD', 'SHLVL', '_']);

const quote = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

function declarations(listing: string): Map<string, string> {
  const entries = listing
    .split(/^(?=declare -\w+ )/m)
    .map((entry) => [/^declare -\w+ (\w+)/.exec(entry)?.[1] ?? '_', entry] as const);
  return new Map(entries.filter(([name]) => !setByBash.has(name)));
}

/** Only what differs from the variables that the program was given, so that no secret is stored. */
function stateScript(before: string, folder: string, after: string): string {
  const [given, left] = [declarations(before), declarations(after)];
  const quoted = quote(folder);
  return [
    `[ "$PWD" = ${quoted} ] || builtin cd -- ${quoted}\n`,
    ...[...left].filter(([name, entry]) => given.get(name) !== entry).map(([, entry]) => entry),
    ...[...given.keys()].filter((name) => !left.has(name)).map((name) => `unset ${name}\n`),
  ].join('');
}

function withoutAdded(listing: string, added: [string, string][]): string {
  const entries = declarations(listing);
  for (const [name, folders] of added) {
    const bytes = Buffer.from(folders).toString('latin1');
    const entry = entries.get(name)?.replace(`${bytes}:`, '').replace(`:${bytes}"`, '"');
    if (entry === undefined || entry.includes(`="${bytes}"`)) entries.delete(name);
    else entries.set(name, entry);
  }
  return [...entries.values()].join('');
}

export function createShellState({
  folder,
  temporary,
}: AgentSettings): (id: number, request: SpawnRequest) => { args: string[]; finish(): void } {
  const statePath = `${temporary}/.skillhelm-shell`;
  let stored: string | undefined;

  return (id, { shell, searchPaths = {} }) => {
    const added = Object.entries(searchPaths);
    const extend = added
      .map(([name, folders]) => `export ${name}=${quote(folders)}"\${${name}:+:$${name}}"; `)
      .join('');
    // In a file, a command can be of any length, and `pkill -f` does not find its own text.
    const report = `${folder}/command-${id}`;
    fs.writeFileSync(report, extend + shell);
    return {
      args: ['-c', wrapper, 'bash', report, statePath],
      finish() {
        try {
          const [before = '', cwd, after] = fs.readFileSync(report, 'latin1').split('\0');
          fs.unlinkSync(report);
          // A Bash that was killed, or replaced by `exec`, reports nothing.
          if (!cwd || after === undefined) return;
          const state = stateScript(before, cwd, withoutAdded(after, added));
          if (state !== stored || !fs.existsSync(statePath)) fs.writeFileSync(statePath, (stored = state), 'latin1');
        } catch {
          // The disk is full, or the command removed these files. Its own result stands.
        }
      },
    };
  };
}
