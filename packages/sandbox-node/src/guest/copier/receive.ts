// Applies the other side's changes to a folder. It follows no link, and replaces nothing that has changed here too.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { stampOf, statOf, type Baseline } from './scan.ts';
import type { Piece } from './send.ts';

export interface CopyFailure {
  path: string;
  /** Why it was not applied. */
  reason?: string;
  /** Both sides changed it, and the other's version has this path. */
  keptAs?: string;
  /** It was not removed, since it may have been moved to this path, which did not arrive. */
  waitsFor?: string;
}

export interface Receiver {
  /** The batches of one transfer share a `transfer`. With it, no file is removed once another has failed to arrive. */
  apply(pieces: readonly Piece[], transfer?: { missing?: string }): CopyFailure[];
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

/**
 * The host keeps both versions of a file that both sides changed, and replaces a file in one step. The container's side
 * refuses such a file, and writes into the old one, since a mount or a running program may hold that.
 */
export function createReceiver(root: string, baseline: Baseline, side: 'host' | 'container'): Receiver {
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

  function freeName(path: string): string {
    const extension = extname(path);
    for (let number = 1; ; number++) {
      const name = `${path.slice(0, path.length - extension.length)}.sandbox-${number}${extension}`;
      if (!statOf(join(root, name))) return name;
    }
  }

  function place(piece: Extract<Piece, { kind: 'file' }>, from: string, to: string, old?: fs.Stats): void {
    const [mode, modified] = [piece.mode & 0o777, piece.modified / 1000];
    const inPlace = side === 'container' && old?.isFile();
    if (inPlace) {
      fs.chmodSync(to, 0o600);
      fs.copyFileSync(from, to);
    }
    const target = inPlace ? to : from;
    // Root works in other people's folders, and their files stay theirs.
    const owner = process.getuid?.() === 0 && (old ?? fs.statSync(dirname(to)));
    if (owner) fs.chownSync(target, owner.uid, owner.gid);
    fs.chmodSync(target, process.platform === 'win32' ? 0o644 : mode);
    fs.utimesSync(target, modified, modified);
    if (!inPlace) fs.renameSync(from, to);
  }

  function applyPiece(piece: Piece, checked: Set<string>): CopyFailure | undefined {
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
    if (isFree && old?.isDirectory()) {
      checked.delete(at);
      isFree = path !== '' && removeEmptyFolder(at);
    } else if (isFree && old && !(kind === 'file' && old.isFile())) fs.unlinkSync(at);
    // What stays is then new to the other side, and goes back to it.
    if (kind === 'gone') return void baseline.delete(path);
    if (!isFree && (side === 'container' || kind === 'folder' || path === '')) throw new Error(changedHere);

    const name = isFree ? path : freeName(path);
    const to = join(root, name);
    if (piece.kind === 'file' && draft) place(piece, draft.at, to, isFree && old?.isFile() ? old : undefined);
    else if (piece.kind === 'link') fs.symlinkSync(piece.target, to);
    else fs.mkdirSync(to);
    abandon();
    if (isFree) return void baseline.set(path, stampOf(fs.lstatSync(at)));
    baseline.set(path, 'unknown');
    return { path, keptAs: name };
  }

  return {
    abandon,
    apply(pieces, transfer) {
      const checked = new Set<string>();
      return pieces.flatMap((piece): CopyFailure | CopyFailure[] => {
        if (piece.kind === 'gone' && transfer?.missing !== undefined && baseline.has(piece.path))
          return { path: piece.path, waitsFor: transfer.missing };
        try {
          return applyPiece(piece, checked) ?? [];
        } catch (error) {
          abandon();
          if (transfer && piece.kind !== 'gone') transfer.missing ??= piece.path;
          const { code, message } = error as NodeJS.ErrnoException;
          return { path: piece.path, reason: code ?? message };
        }
      });
    },
  };
}
