// Carries what a guest changed in its copies back to the real files. Nothing is replaced or removed until all that the
// guest wrote is stored, since any such file may be the source of a move, a copy or an archive.
import {
  isInside,
  isRecord,
  joinPath,
  limitExceeded,
  makeFolder,
  parentPath,
  toErrorInfo,
  type ErrorInfo,
} from '@skillhelm/core';
import type { ProcessExit, SessionLimits } from '@skillhelm/sandbox-core';
import { bytecodeFolder, type FileChange } from '@skillhelm/sandbox-core/engines';
import { writableFolders, type SessionFiles } from './files.ts';

type Report = Pick<ProcessExit, 'error' | 'notes'>;

const mostNamed = 10;

function isChange(change: unknown): change is FileChange {
  if (!isRecord(change) || typeof change.path !== 'string') return false;
  return change.kind === 'file'
    ? change.bytes instanceof Uint8Array
    : change.kind === 'folder' || change.kind === 'link' || change.kind === 'removed';
}

const topOf = (path: string): string | undefined => writableFolders.find((folder) => isInside(folder, path));

function named(paths: readonly string[]): string {
  const more = paths.length > mostNamed ? ` and ${paths.length - mostNamed} more` : '';
  return paths.slice(0, mostNamed).join(', ') + more;
}

/** Saves a guest's changes to the real files. `claimed` comes from the guest, and its paths start at the root. */
export async function saveChanges(files: SessionFiles, claimed: unknown, limits: SessionLimits): Promise<Report> {
  const changes = (Array.isArray(claimed) ? claimed : [])
    .filter(isChange)
    .map((change) => ({ ...change, path: joinPath('/', change.path) }));
  const removed = new Set(changes.filter(({ kind }) => kind === 'removed').map(({ path }) => path));
  const isReplaced = (path: string): boolean => path !== '/' && (removed.has(path) || isReplaced(parentPath(path)));
  const waitingName = `unsaved-${crypto.randomUUID().slice(0, 8)}`;
  /** Where a file waits, by the path that it is for. */
  const waiting = new Map<string, string>();
  const waitingFolders = new Set<string>();
  const unsaved: string[] = [];
  const notes: string[] = [];
  const errors: ErrorInfo[] = [];

  async function store({ path, bytes, executable }: Extract<FileChange, { kind: 'file' }>): Promise<void> {
    await files.checkWritable(path);
    if (bytes.length > limits.artifactBytes) throw limitExceeded('artifactBytes', limits.artifactBytes, path);
    let target = path;
    if (isReplaced(path) || (await files.stat(path))) {
      const top = topOf(path)!;
      waitingFolders.add(`${top}/${waitingName}`);
      target = `${top}/${waitingName}${path.slice(top.length)}`;
      waiting.set(path, target);
    }
    await files.write(target, bytes, { executable: executable === true });
  }

  async function clearWaitingFolders(): Promise<void> {
    for (const folder of waitingFolders) {
      await files.remove(folder).catch(() => notes.push(`${folder} is left over, and may be removed.`));
    }
  }

  for (const change of changes.filter((other) => other.kind === 'file')) {
    await store(change).catch((cause: unknown) => {
      // A cache that does not fit must not hold back the script's own files.
      if (isInside(bytecodeFolder, change.path)) return;
      errors.push(toErrorInfo(cause));
      unsaved.push(change.path);
    });
  }
  if (errors[0]) {
    await clearWaitingFolders();
    const kept = [...new Set([...waiting.keys(), ...removed])];
    notes.push(`These files could not be saved: ${named(unsaved)}.`);
    if (kept.length > 0) notes.push(`So that nothing is lost, these were neither changed nor removed: ${named(kept)}.`);
    return { error: errors[0], notes };
  }

  const links = changes.filter(({ kind }) => kind === 'link').map(({ path }) => path);
  if (links.length > 0) notes.push(`Links cannot be saved in a browser, so these are gone: ${named(links)}.`);

  const refused: string[] = [];
  // What a folder holds goes before the folder.
  for (const path of [...removed].sort((a, b) => b.length - a.length)) {
    try {
      const isFull = (await files.stat(path))?.kind === 'folder' && (await files.list(path)).length > 0;
      if (isFull) refused.push(path);
      else await files.remove(path);
    } catch {
      // It is protected, or holds what the guest never saw.
      refused.push(path);
    }
  }
  if (refused.length > 0) notes.push(`These could not be removed: ${named(refused)}.`);

  for (const [path, from] of waiting) {
    await files.rename(from, path).catch((cause: unknown) => {
      errors.push(toErrorInfo(cause));
      unsaved.push(from);
    });
  }
  if (errors[0]) notes.push(`These files could not be put in their places, and are kept as: ${named(unsaved)}.`);
  else await clearWaitingFolders();

  for (const { path } of changes.filter((other) => other.kind === 'folder' && topOf(other.path))) {
    // An empty folder that cannot be made loses nothing.
    if (!(await files.stat(path)))
      await makeFolder({ files, path }).catch(() => notes.push(`${path} could not be made.`));
  }
  return { ...(errors.length > 0 && { error: errors.at(0) }), ...(notes.length > 0 && { notes }) };
}
