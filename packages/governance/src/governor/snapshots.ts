import { summarize } from '@skillhelm/catalog';
import {
  combineDigests,
  digestFile,
  isSecretFile,
  joinPath,
  listSkillFiles,
  memoryFiles,
  sha256,
  SkillhelmError,
  toToolName,
  type Files,
  type OpenedSkill,
  type SkillIdentity,
} from '@skillhelm/core';
import { parseSkillLazily } from '@skillhelm/skill-parser/lazy';
import type { JournalStore } from '@skillhelm/state-journal';
import { blobKey, type Snapshot, type VersionFile } from './records.ts';

export interface TakenSnapshot {
  snapshot: Snapshot;
  /** The contents that the store lacks. */
  blobs: { key: string; bytes: Uint8Array }[];
}

// The limits were applied when the skill was opened.
const unlimited = { skillFiles: Infinity, skillBytes: Infinity };
// A store copies what it is given several times over, so a large skill reaches it a little at a time.
const heldBytes = 2 * 1024 * 1024;
const partBytes = 256 * 1024;
export const isSkillFile = (path: string): boolean => /^skill\.md$/i.test(path);

export function outline({ name, digest, origin, skill }: OpenedSkill): Snapshot {
  const { description, disableModelInvocation, userInvocable, dependencies } = summarize(skill);
  return { name, digest, origin, summary: { description, disableModelInvocation, userInvocable, dependencies } };
}

/** Stores a large file at once, part by part. Until a record names them, the parts mean nothing. */
async function storeParts(store: JournalStore, files: Files, path: string, size: number): Promise<string[]> {
  const parts: string[] = [];
  for (let offset = 0; offset < size; offset += partBytes) {
    const bytes = await files.read(path, { offset, length: partBytes });
    const digest = await sha256(bytes);
    const key = blobKey(digest);
    if (!(await store.getBlob(key, { length: 1 }))) await store.commit({ blobs: [{ key, bytes }] });
    parts.push(digest);
  }
  return parts;
}

async function loadFile(store: JournalStore, { digest, size, parts }: VersionFile): Promise<Uint8Array | undefined> {
  if (!parts) return store.getBlob(blobKey(digest));
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    const stored = await store.getBlob(blobKey(part));
    if (!stored || offset + stored.length > size) return undefined;
    bytes.set(stored, offset);
    offset += stored.length;
  }
  return bytes;
}

/** Snapshots a skill. Returns only an outline if the files no longer have the digest that the skill was opened with. */
export async function takeSnapshot(store: JournalStore, skill: OpenedSkill): Promise<TakenSnapshot> {
  const { folder } = skill;
  const listed: { path: string; executable: boolean; size?: number }[] = await listSkillFiles(folder, unlimited);
  // A SKILL.md that is a link out of its folder is not listed.
  if (!listed.some(({ path }) => isSkillFile(path))) listed.push({ path: 'SKILL.md', executable: false });

  const files: VersionFile[] = [];
  const blobs = new Map<string, Uint8Array>();
  let held = 0;
  for (const { path, executable, size = 0 } of listed) {
    if (held > heldBytes) {
      await store.commit({ blobs: Array.from(blobs, ([key, bytes]) => ({ key, bytes })) });
      blobs.clear();
      held = 0;
    }
    const file = joinPath(folder.path, path);
    if (size > heldBytes && !isSecretFile(path)) {
      const parts = await storeParts(store, folder.files, file, size);
      // Hashed last, so that an edit meanwhile fails the comparison below.
      files.push({ path, digest: await digestFile(folder.files, file), size, executable, parts });
      continue;
    }
    const bytes = await folder.files.read(file);
    const digest = await sha256(bytes);
    held += bytes.length;
    files.push({ path, digest, size: bytes.length, executable, ...(isSecretFile(path) && { secret: true }) });
    if (!isSecretFile(path) && !(await store.getBlob(blobKey(digest), { length: 1 })))
      blobs.set(blobKey(digest), bytes);
  }
  if ((await combineDigests(files)) !== skill.digest) return { snapshot: outline(skill), blobs: [] };
  return { snapshot: { ...outline(skill), files }, blobs: Array.from(blobs, ([key, bytes]) => ({ key, bytes })) };
}

/** Opens a stored snapshot, and checks every byte against the digest. */
export async function openSnapshot(store: JournalStore, snapshot: Snapshot): Promise<OpenedSkill> {
  const { name, digest, origin } = snapshot;
  if (!snapshot.files) {
    throw new SkillhelmError('VERSION_NOT_STORED', `Only the digest of ${label(snapshot)} is on record.`, {
      remedy: 'Install the skill, so that its files are stored too.',
    });
  }
  const folder = { files: memoryFiles(), path: `/skills/${toToolName(name)}` };
  const stored = snapshot.files.filter(({ secret }) => !secret);
  for (const file of stored) {
    const bytes = await loadFile(store, file);
    if (!bytes || (await sha256(bytes)) !== file.digest) throw damaged(snapshot, file.path);
    await folder.files.write(joinPath(folder.path, file.path), bytes, { executable: file.executable });
  }
  if ((await combineDigests(snapshot.files)) !== digest) throw damaged(snapshot, 'its list of files');

  const paths = stored.map(({ path }) => path);
  const own = paths.find(isSkillFile) ?? 'SKILL.md';
  const bytes = await folder.files.read(joinPath(folder.path, own));
  const { skill } = await parseSkillLazily(bytes, {
    folder: name,
    limits: { skillFileBytes: Infinity, frontmatterBytes: Infinity },
  });
  if (!skill) throw damaged(snapshot, own);
  const text = new TextDecoder().decode(bytes);
  return { name, digest, origin, skill, text, folder, files: paths.filter((path) => path !== own) };
}

/** `NAME@` and the first digits of the digest, as every command takes it. */
export function label({ name, digest }: Pick<SkillIdentity, 'name' | 'digest'>): string {
  return `${name}@${digest.slice(7, 19)}`;
}

function damaged(snapshot: Snapshot, part: string): SkillhelmError {
  return new SkillhelmError('VERSION_DAMAGED', `In the stored ${label(snapshot)}, ${part} does not match its digest.`, {
    remedy: 'Use another version, or restore the journal from a backup.',
  });
}
