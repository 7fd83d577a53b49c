// What a machine holds in the folders that follow the run. A guest can forge all of it.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { isInside, shellWord } from '@skillhelm/core';
import { machineLost, taggedProcesses, type Machine, type MachinePaths } from './machine.ts';

/** `content` is a file's SHA-256, or a link's target. */
export interface Entry {
  kind: 'file' | 'folder' | 'link';
  mode: number;
  size: number;
  content?: string;
  /** Changes whenever the file does. */
  stamp?: string;
}

export interface Listing {
  entries: Map<string, Entry>;
  /** Whether a path that is not listed may be there all the same. */
  isUnseen(this: void, path: string): boolean;
  /** A path of the workspace that cannot be brought back, and may hold what seems to be gone. */
  outOfReach?: string;
  hasProcesses: boolean;
}

// Installed for one kind of machine, large, and quick to make again.
const installed = ['node_modules', 'site-packages', '.venv', '__pycache__'];
const caches = ['.cache', '.npm'];
const kinds: Record<string, Entry['kind']> = { f: 'file', d: 'folder', l: 'link' };
const fieldsPerEntry = 6;
const longestListing = 2 ** 28;

export const rootsOf = ({ workspace, home, temporary, skills }: MachinePaths): string[] => [
  workspace,
  home,
  temporary,
  skills,
];

/** Whether an absolute, normal path is the same on the host and the machine. */
export function follows(paths: MachinePaths, path: string): boolean {
  const root = rootsOf(paths).find((folder) => isInside(folder, path));
  if (root === undefined || root === paths.skills) return root !== undefined;
  const [first = '', ...rest] = path.slice(root.length + 1).split('/');
  if (root === paths.home && caches.includes(first)) return false;
  if (root === paths.temporary && first.startsWith('.skillhelm-')) return false;
  return ![first, ...rest].some((name) => installed.includes(name));
}

/** Hashes only what changed since shortly before the last listing. File times are coarse, hence the margin. */
function withFind(paths: MachinePaths): string {
  const pruned = [
    ...installed.map((name) => `-name ${name}`),
    ...caches.map((name) => `-path ${shellWord(`${paths.home}/${name}`)}`),
  ];
  const find = `find "\${roots[@]}" -mindepth 1 -ignore_readdir_race \\( ${pruned.join(' -o ')} \\) ! -path ${shellWord(`${paths.skills}/*`)} -prune`;
  return String.raw`touch -d '2 seconds ago' next; [ -f since ] || touch -d @1 since
    ${find} -o ! -type l \( ! -readable -o -type d ! -executable \) -printf '?\0\0\0\0\0%p\0' -prune \
      -o -printf '%y\0%m\0%s\0%i:%s:%T@:%C@\0%l\0%p\0' || printf '?\0\0\0\0\0/\0'
    printf 'hashes\0'
    ${find} -o -type f -newercm since -exec sha256sum -z {} +
    mv next since`;
}

/** No globs: beside a file named `*`, those of just-bash miss all others, which would seem to be removed. */
const withShell = (paths: MachinePaths): string => String.raw`
  list() {
    local path link found
    if [ -r "$1" ] && [ -x "$1" ] && find "$1/" -mindepth 1 -maxdepth 1 -print0 > names && mapfile -d '' -t found < names
    then :; else printf '%s\0' '?' '' '' '' '' "$1"; return; fi
    for path in "${'$'}{found[@]}"; do
      path="$1/${'$'}{path##*/}"
      if [ -L "$path" ]; then link=$(readlink "$path"; echo .); printf '%s\0' l 777 0 '' "${'$'}{link%??}" "$path"
      elif [ -f "$path" ]; then printf '%s\0' f $(stat -c '%a %s' "$path" || echo 644 0) '' "$(sha256sum "$path" | head -n 1 | tr -d '\\' | cut -c 1-64)" "$path"
      elif [ -d "$path" ]; then
        case "$path" in ${shellWord(paths.skills)}/*) ;; ${installed.map((name) => `*/${name}`).join('|')}) continue ;; esac
        printf '%s\0' d "$(stat -c %a "$path" || echo 700)" 0 '' '' "$path"
        list "$path"
      fi
    done
  }
  for root in "${'$'}{roots[@]}"; do list "$root"; done
  printf 'hashes\0'`;

export function parseListing(listing: Buffer, paths: MachinePaths): Listing | undefined {
  const fields = String(listing).split('\0');
  const isText = isUtf8(listing);
  const [end, processes] = fields.splice(-2);
  if (end !== 'end') return undefined;
  const entries = new Map<string, Entry>();
  const unseen: string[] = [];
  let index = 0;
  for (; index < fields.length && fields[index] !== 'hashes'; index += fieldsPerEntry) {
    const [type = '', mode = '', size, stamp, content, path = ''] = fields.slice(index, index + fieldsPerEntry);
    const kind = kinds[type];
    // A name that is not UTF-8 cannot be asked for again.
    if (type === '?' || (!isText && path.includes('\uFFFD'))) {
      unseen.push(path);
      continue;
    }
    const isClean = posix.normalize(path) === path && !path.endsWith('/') && !rootsOf(paths).includes(path);
    if (!Object.hasOwn(kinds, type) || !kind || !isClean || !follows(paths, path)) continue;
    entries.set(path, {
      kind,
      mode: kind === 'link' ? 0 : (Number.parseInt(mode, 8) & 0o777) | (kind === 'file' ? 0o400 : 0o700),
      size: kind === 'file' ? Math.max(Number(size) || 0, 0) : 0,
      content: content || undefined,
      stamp: stamp || undefined,
    });
  }
  for (const line of fields.slice(index + 1)) {
    const entry = entries.get(line.slice(66));
    if (entry?.kind === 'file') entry.content = line.slice(0, 64);
  }
  return {
    entries,
    isUnseen: (path) => unseen.some((folder) => folder === '/' || isInside(folder, path)),
    outOfReach: unseen.find((path) => isInside(paths.workspace, path)),
    hasProcesses: processes?.trim() !== '',
  };
}

export async function listMachine({ id, paths, hasGnuTools, run, read }: Machine): Promise<Listing> {
  const { stderr } = await run(
    String.raw`roots=(${rootsOf(paths).map(shellWord).join(' ')}); mkdir -p "${'$'}{roots[@]}"
    cd ${shellWord(paths.state)} && rm -f listing && {
      ${hasGnuTools ? withFind(paths) : withShell(paths)}
      printf 'end\0%s' "$(${taggedProcesses(id)})"
    } > listing`,
  );
  const listing = parseListing((await read(`${paths.state}/listing`, longestListing)) ?? Buffer.alloc(0), paths);
  if (listing) return listing;
  throw machineLost(new Error(`Its files could not be listed. ${stderr.slice(-500)}`.trim()));
}
