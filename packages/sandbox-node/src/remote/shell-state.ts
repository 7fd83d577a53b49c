// What a command changed of its working folder and variables. The host keeps it, so it outlasts a lost machine.
import { isRecord, parseJson, shellWord } from '@skillhelm/core';
import { freshWorkspace } from '../workspace/folders.ts';

/** `null` is a variable that a command unset. */
type Variables = Record<string, string | null>;

interface State {
  cwd?: string;
  env: Variables;
  /** Variables whose values hold a secret. They go into no file and no command line. */
  secret: Record<string, string>;
}

export interface PersistentShell {
  script: string;
  env: Record<string, string>;
  /** Takes what the script wrote to its report. Gives whether that was whole. */
  finish(report: string): Promise<boolean>;
}

const version = 1;
const setByBash = new Set(['PWD', 'SHLVL', '_']);
const isName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name) && !setByBash.has(name);

function variablesIn(section: string): Map<string, string> {
  const pairs = section.split('\0').map((pair) => /^(\w+)=(.*)/s.exec(pair) ?? []);
  return new Map(pairs.flatMap(([, name = '', value = '']) => (isName(name) ? [[name, value] as const] : [])));
}

/** It reports in a trap for `exit`, and after the command in case that set a trap of its own. */
function wrap(command: string, report: string, { cwd, env }: State): string {
  const restore = Object.entries(env).map(([name, value]) =>
    value === null ? `unset ${name}` : `export ${name}=${shellWord(value)}`,
  );
  return String.raw`__dump() { local IFS=$' \n' __name; for __name in $(compgen -e); do printf '%s=%s\0' "$__name" "${'$'}{!__name-}"; done; }
__save() { __status=$?; set +x; [ -n "${'$'}{__saved-}" ] || { printf '\0%s\0\0' "$PWD"; __dump; } >> ${shellWord(report)}; __saved=1; }
__dump > ${shellWord(report)}
${restore.join('\n')}
${cwd === undefined ? '' : `cd ${shellWord(cwd)} 2>/dev/null`}
trap '{ __save; } 2>/dev/null' EXIT 2>/dev/null
eval ${shellWord(command)}
{ __save; } 2>/dev/null
exit "$__status"`;
}

/** `temporary` is the host's folder behind the run's `/tmp`. `given` holds the values that may be secrets. */
export function persistentShells(
  temporary: string,
): (request: { command: string; shellId?: string; report: string; given: string[] }) => Promise<PersistentShell> {
  const { files, path: folder } = freshWorkspace(temporary);
  const states = new Map<string, State>();
  const secrets = new Set<string>();

  async function load(path: string): Promise<State> {
    const stored = parseJson(new TextDecoder().decode(await files.read(path).catch(() => undefined)));
    const { cwd, env } = isRecord(stored) && stored.version === version ? stored : { cwd: undefined, env: {} };
    const usable = Object.entries(isRecord(env) ? env : {}).filter(
      ([name, value]) => isName(name) && (value === null || typeof value === 'string'),
    );
    return { cwd: typeof cwd === 'string' ? cwd : undefined, env: Object.fromEntries(usable) as Variables, secret: {} };
  }

  return async ({ command, shellId, report, given }) => {
    const path = `${folder}/.skillhelm-remote-shell${shellId ? `-${encodeURIComponent(shellId)}` : ''}.json`;
    const state = states.get(path) ?? (await load(path));
    for (const value of given) if (value.length >= 4) secrets.add(value);
    const holdsSecret = (value: string): boolean => [...secrets].some((secret) => value.includes(secret));
    return {
      script: wrap(command, report, state),
      env: state.secret,
      async finish(text) {
        const [first = '', cwd, last] = text.split('\0\0');
        if (!cwd || !last) return false;
        const [before, after] = [variablesIn(first), variablesIn(last)];
        const next: State = { cwd, env: {}, secret: {} };
        for (const name of before.keys()) if (!after.has(name) && !(name in state.secret)) next.env[name] = null;
        for (const [name, value] of after) {
          if (before.get(name) !== value || name in state.secret)
            (holdsSecret(value) ? next.secret : next.env)[name] = value;
        }
        states.set(path, next);
        await files.write(path, JSON.stringify({ version, cwd, env: next.env }));
        return true;
      },
    };
  };
}
