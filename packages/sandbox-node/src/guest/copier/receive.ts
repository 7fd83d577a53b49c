// Applies the other side's changes to a folder. It follows no link, and replaces nothing that has changed here too.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { stampOf, statOf, type Baseline } from './scan.ts';
import type { Piece } from './send.ts';
import { freeName } from './set-aside.ts';

export interface CopyFailure {
  path: string;
  /** Why it was not applied. */
  reason?: string;
  /** Both sides changed it, and the other's version has this path. */
  keptAs?: string;
  /** It was not removed, since it may have been moved to this path, which did not arrive. */
  waitsFor?: string;
  /** It was replaced, but may have been moved to a new file that did not arrive. The earlier version has this path. */
  earlierAs?: string;
}

export interface Transfer {
  missing?: string;
  /** A new path or a folder has failed to arrive, for the first time. */
  keepsEarlier?: boolean;
}

export interface Receiver {
  /** The batches of one transfer share a `transfer`. With it, no file is removed once another has failed to arrive. */
  apply(pieces: readonly Piece[], transfer?: Transfer): CopyFailure[];
  /** Removes a file whose last piece never came. */
  abandon(): void;
}

const oddName = process.platform === 'win32' ? /^$|[\\:]|[. ]$/ : /^\.{0,2}$/;
const changedHere = 'it was changed on both sides';

function removeEmptyFolder(path: string): boolean {
  try {
    fs.rmdirSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Root works in other people's folders, and their files stay theirs. */
export function keepOwner(path: string, { uid, gid }: fs.Stats): void {
  try {
    if (process.getuid?.() === 0) fs.lchownSync(path, uid, gid);
  } catch {
    // Not every disk has owners, and the content matters more.
  }
}

/**
 * The host keeps both versions of a file that both sides changed, and replaces a file in one step. The container's side
 * refuses such a file, and writes into the old one, since a mount or a running program may hold that.
 */
export function createReceiver(root: string, baseline: Baseline, side: 'host' | 'container'): Receiver {
  const failedBefore = new Set<string>();
  const isTaken = (path: string): boolean => statOf(join(root, path)) !== undefined;
  let draft: { path: string; at: string } | undefined;

  function abandon(): void {
    if (draft) fs.rmSync(draft.at, { force: true });
    draft = undefined;
  }

  /** The real path also differs where a disk ignores case, and `.GIT` would be `.git`. */
  function makeFolder(folder: string, checked: Set<string>): void {
    if (checked.has(folder)) return;
    if (folder.length > root.length) makeFolder(dirname(folder), checked);
    if (!statOf(folder)) fs.mkdirSync(folder);
    if (fs.realpathSync.native(folder) !== folder) throw new Error('its folder is a link, or is spelled differently');
    checked.add(folder);
  }

  function place(piece: Extract<Piece, { kind: 'file' }>, from: string, to: string, old?: fs.Stats): void {
    const [mode, modified] = [piece.mode & 0o777, piece.modified / 1000];
    const inPlace = side === 'container' && old?.isFile();
    if (inPlace) {
      fs.chmodSync(to, 0o600);
      fs.copyFileSync(from, to);
    }
    const target = inPlace ? to : from;
    keepOwner(target, old ?? fs.statSync(dirname(to)));
    fs.chmodSync(target, process.platform === 'win32' ? 0o644 : mode);
    fs.utimesSync(target, modified, modified);
    if (!inPlace) fs.renameSync(from, to);
  }

  function applyPiece(piece: Piece, checked: Set<string>, transfer?: Transfer): CopyFailure | undefined {
    const { path, kind } = piece;
    if (piece.kind === 'failed') throw new Error(piece.reason);
    if (path !== '' && path.split('/').some((name) => oddName.test(name))) throw new Error('its name is not possible');
    const at = join(root, path);
    if (kind === 'gone' && (path === '' || !baseline.has(path) || !statOf(at))) return void baseline.delete(path);
    if (path !== '') makeFolder(dirname(at), checked);

    if (piece.kind === 'file') {
      if (piece.first) {
        abandon();
        draft = { path, at: join(dirname(at), `.skillhelm-${randomUUID()}`) };
      }
      if (draft?.path !== path) return undefined;
      fs.writeFileSync(draft.at, Buffer.from(piece.base64, 'base64'), { flag: piece.first ? 'wx' : 'a', mode: 0o600 });
      if (!piece.last) return undefined;
    }

    const old = statOf(at);
    if (kind === 'folder' && old?.isDirectory()) return void baseline.set(path, 'folder');
    let isFree = !old || stampOf(old) === baseline.get(path);
    const keepsEarlier =
      isFree && old?.isFile() && old.size > 0 && transfer?.keepsEarlier && !/(^|\/)\.git\//.test(path);
    const earlierAs = keepsEarlier ? freeName(path, 'earlier', isTaken) : undefined;
    if (earlierAs) fs.renameSync(at, join(root, earlierAs));
    else if (isFree && old?.isDirectory()) {
      checked.delete(at);
      isFree = path !== '' && removeEmptyFolder(at);
    } else if (isFree && old && !(kind === 'file' && old.isFile())) fs.unlinkSync(at);
    // What stays is then new to the other side, and goes back to it.
    if (kind === 'gone') return void baseline.delete(path);
    if (!isFree && (side === 'container' || kind === 'folder' || path === '')) throw new Error(changedHere);

    const name = isFree ? path : freeName(path, 'sandbox', isTaken);
    const to = join(root, name);
    if (piece.kind === 'file' && draft) place(piece, draft.at, to, isFree && old?.isFile() ? old : undefined);
    else if (piece.kind === 'link') fs.symlinkSync(piece.target, to);
    else if (piece.kind === 'folder') fs.mkdirSync(to, (piece.mode & 0o777) | 0o700);
    if (kind !== 'file') keepOwner(to, fs.statSync(dirname(to)));
    abandon();
    failedBefore.delete(path);
    baseline.set(path, isFree ? stampOf(fs.lstatSync(at)) : 'unknown');
    if (earlierAs) return { path, earlierAs };
    return isFree ? undefined : { path, keptAs: name };
  }

  return {
    abandon,
    apply(pieces, transfer) {
      const checked = new Set<string>();
      return pieces.flatMap((piece): CopyFailure | CopyFailure[] => {
        if (piece.kind === 'gone' && transfer?.missing !== undefined && baseline.has(piece.path))
          return { path: piece.path, waitsFor: transfer.missing };
        try {
          return applyPiece(piece, checked, transfer) ?? [];
        } catch (error) {
          abandon();
          if (transfer && piece.kind !== 'gone') {
            transfer.missing ??= piece.path;
            transfer.keepsEarlier ||=
              !failedBefore.has(piece.path) && (baseline.get(piece.path) ?? 'folder') === 'folder';
            failedBefore.add(piece.path);
          }
          const { code, message } = error as NodeJS.ErrnoException;
          return { path: piece.path, reason: code ?? message };
        }
      });
    },
  };
}
