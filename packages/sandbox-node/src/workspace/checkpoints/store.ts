// Where a run's checkpoints are kept: on this machine, or in the journal.
import type { Source } from './source.ts';
import { Tree, type Change, type Content, type Entry } from './tree.ts';

export type Author = 'run' | 'undo' | 'outside';

export interface Checkpoint {
  /** The changes came after this revision of the run. Without it, after that of the next checkpoint. */
  revision?: number;
  at: number;
  /** Who made the changes. The first checkpoint holds the whole tree, as changes from outside. */
  by: Author;
  /** Who is at work from here on. */
  next: Author;
  /** Taken for a person, so the run has not been told of its changes. */
  untold?: true;
  /** An undo starts here, or ends here. `from` is the index of the first checkpoint that it takes back. */
  undo?: { from: number; redo: boolean };
  changes: Change[];
}

export type StoredChange = [path: string, after: Entry | null];
export type StoredCheckpoint = Omit<Checkpoint, 'changes'> & { changes: StoredChange[] };

export interface CheckpointStore {
  /** As they were when the store was opened. */
  readonly stored: readonly StoredCheckpoint[];
  /** When the process that wrote the last of them was last known to live. */
  readonly aliveAt?: number;
  /** Where there is no checkpoint yet: entries whose contents the store has. */
  seed(): Promise<StoredChange[]>;
  /** Decides which of the files that must be read fit, and marks the others as omitted. It throws to refuse them all. */
  admit(changes: readonly Change[], tree: Tree): void;
  /** Throws if the content could not be stored. */
  keep(source: Source, path: string): Promise<{ content: Content; size: number }>;
  has(content: Content): boolean;
  /** Throws, at the latest at the end, if the content is missing or damaged. */
  read(content: Content, size: number): AsyncIterable<Uint8Array>;
  /** `tree` has the checkpoint's changes. What cannot be saved now is tried again with the next. */
  append(checkpoint: Checkpoint, tree: Tree): Promise<void>;
  /** Why the latest checkpoint is not saved, if it is not. */
  unsaved(): string | undefined;
  close(): void;
}

export function toStored({ changes, ...rest }: Checkpoint): StoredCheckpoint {
  return { ...rest, changes: changes.map(({ path, after }) => [path, after ?? null]) };
}

export function replay(stored: readonly StoredCheckpoint[]): { tree: Tree; checkpoints: Checkpoint[] } {
  const tree = new Tree();
  const checkpoints = stored.map((checkpoint) => ({
    ...checkpoint,
    changes: checkpoint.changes.map(([path, after]) => {
      const before = tree.get(path);
      tree.set(path, after ?? undefined);
      return { path, before, after: after ?? undefined };
    }),
  }));
  return { tree, checkpoints };
}

export const needsReading = (entry: Entry | undefined): entry is Entry =>
  entry?.kind === 'file' && !entry.content && !entry.omitted;

export async function readContent(store: CheckpointStore, { content, size }: Entry): Promise<Buffer> {
  const chunks: Buffer[] = [];
  if (content) for await (const chunk of store.read(content, size)) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

/** The workspace as the store last saw it. */
export async function storedTree(store: CheckpointStore): Promise<Tree> {
  return new Tree(store.stored.length > 0 ? store.stored.flatMap(({ changes }) => changes) : await store.seed());
}
