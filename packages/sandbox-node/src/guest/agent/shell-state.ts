// Each command gets a Bash of its own, so that `exit`, `set -e` or a time-out cannot spoil the next. What it changed of
// its working folder and exported variables is kept in a file, which the next one reads.
import type { AgentSettings } from './messages.ts';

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

function declarations(listing: string): Map<string, string> {
  const entries = listing
    .split(/^(?=declare -\w+ )/m)
    .map((entry) => [/^declare -\w+ (\w+)/.exec(entry)?.[1] ?? '_', entry] as const);
  return new Map(entries.filter(([name]) => !setByBash.has(name)));
}

/** Only what differs from the variables that the program was given, so that no secret is stored. */
function stateScript(before: string, folder: string, after: string): string {
  const [given, left] = [declarations(before), declarations(after)];
  const quoted = `'${folder.replaceAll("'", String.raw`'\''`)}'`;
  return [
    `[ "$PWD" = ${quoted} ] || builtin cd -- ${quoted}\n`,
    ...[...left].filter(([name, entry]) => given.get(name) !== entry).map(([, entry]) => entry),
    ...[...given.keys()].filter((name) => !left.has(name)).map((name) => `unset ${name}\n`),
  ].join('');
}

export function createShellState({
  folder,
  temporary,
}: AgentSettings): (id: number, command: string) => { args: string[]; finish(): void } {
  const statePath = `${temporary}/.skillhelm-shell`;
  let stored: string | undefined;

  return (id, command) => {
    // In a file, a command can be of any length, and `pkill -f` does not find its own text.
    const report = `${folder}/command-${id}`;
    fs.writeFileSync(report, command);
    return {
      args: ['-c', wrapper, 'bash', report, statePath],
      finish() {
        try {
          const [before = '', cwd, after] = fs.readFileSync(report, 'latin1').split('\0');
          fs.unlinkSync(report);
          // A Bash that was killed, or replaced by `exec`, reports nothing.
          if (!cwd || after === undefined) return;
          const state = stateScript(before, cwd, after);
          if (state !== stored || !fs.existsSync(statePath)) fs.writeFileSync(statePath, (stored = state), 'latin1');
        } catch {
          // The disk is full, or the command removed these files. Its own result stands.
        }
      },
    };
  };
}
