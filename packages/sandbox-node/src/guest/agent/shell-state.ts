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
  '__dump() { set +o posix; builtin printf "\\0%s\\0" "${PWD-}"; builtin export -p; }',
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

/** What sets up the next Bash: only what differs from the variables that this one was given. */
function stateLines(before: string, folder: string, after: string): string[] {
  const [given, left] = [declarations(before), declarations(after)];
  return [
    `[ "$PWD" = ${quote(folder)} ] || builtin cd -- ${quote(folder)}\n`,
    ...[...left].filter(([name, entry]) => given.get(name) !== entry).map(([, entry]) => entry),
    ...[...given.keys()].filter((name) => !left.has(name)).map((name) => `unset ${name}\n`),
  ];
}

/** The variables' values as a listing spells them. */
function valuesIn(listing: string, names: readonly string[]): string[] {
  const entries = declarations(listing);
  return names.flatMap((name) => /=\$?["']([^]{4,})["']\n$/.exec(entries.get(name) ?? '')?.[1] ?? []);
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

export interface ShellCommand {
  args: string[];
  /** Keeps what the command changed, and gives whether it could. */
  finish(): boolean;
}

export function createShellState({
  folder,
  temporary,
}: AgentSettings): (id: number, request: SpawnRequest) => ShellCommand {
  const secrets = new Set<string>();
  /** For each shell, what its file holds, and the declarations that hold a secret. */
  const shells = new Map<string, { stored?: string; inMemory: string }>();

  return (id, { shell = '', shellId, searchPaths = {}, unsaved = [] }) => {
    const statePath = `${temporary}/.skillhelm-shell${shellId ? `-${encodeURIComponent(shellId)}` : ''}`;
    const kept = shells.get(statePath) ?? { inMemory: '' };
    shells.set(statePath, kept);
    const added = Object.entries(searchPaths);
    const extend = added
      .map(([name, folders]) => `export ${name}=${quote(folders)}"\${${name}:+:$${name}}"; `)
      .join('');
    // In a file, a command can be of any length, and `pkill -f` does not find its own text.
    const report = `${folder}/command-${id}`;
    fs.writeFileSync(report, Buffer.concat([Buffer.from(kept.inMemory, 'latin1'), Buffer.from(extend + shell)]));

    function save(): boolean {
      const [before = '', cwd, after = ''] = fs.readFileSync(report, 'latin1').split('\0');
      fs.unlinkSync(report);
      // A Bash that was killed, or replaced by `exec`, reports nothing.
      if (!cwd || declarations(after).size === 0) return false;
      for (const value of valuesIn(before, unsaved)) secrets.add(value);
      const lines = stateLines(before, cwd, withoutAdded(after, added));
      const { secret = [], plain = [] } = Object.groupBy(lines, (line) =>
        [...secrets].some((value) => line.includes(value)) ? 'secret' : 'plain',
      );
      kept.inMemory = secret.map((line) => `${line.trimEnd()}; `).join('');
      if (plain.join('') !== kept.stored || !fs.existsSync(statePath))
        fs.writeFileSync(statePath, (kept.stored = plain.join('')), 'latin1');
      return true;
    }

    return {
      args: ['-c', wrapper, 'bash', report, statePath],
      finish() {
        try {
          return save();
        } catch {
          // The disk is full, or the command removed these files. Its own result stands.
          return false;
        }
      },
    };
  };
}
