// Unsent attachments, kept beside the unsent text.
import { fromBase64, isSecretFile, toBase64 } from '@skillhelm/core';
import { loadDraft, looksSecret, saveDraft } from './drafts.ts';

interface Kept {
  name: string;
  /** Without it, the person is asked for the file again. */
  base64?: string;
}

// Session storage holds about 5 million characters, and the texts must fit too.
const keptBytes = 2 * 1024 * 1024;

const keyOf = (draftKey: string | undefined): string | undefined => draftKey && `${draftKey}:files`;
const saves = new Map<string, readonly File[]>();

/** `lost` names those that were too large to keep, or may have held a secret. */
export function loadFiles(draftKey: string | undefined): { files: File[]; lost: string[] } {
  const kept = loadDraft<Kept[]>(keyOf(draftKey)) ?? [];
  return {
    files: kept.flatMap(({ name, base64 }) =>
      base64 === undefined ? [] : new File([fromBase64(base64) as Uint8Array<ArrayBuffer>], name),
    ),
    lost: kept.flatMap(({ name, base64 }) => (base64 === undefined ? name : [])),
  };
}

async function toKept(file: File): Promise<Kept> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isSecret = isSecretFile(file.name) || (!bytes.includes(0) && looksSecret(new TextDecoder().decode(bytes)));
  return { name: file.name, ...(!isSecret && { base64: toBase64(bytes) }) };
}

export async function saveFiles(draftKey: string | undefined, files: readonly File[]): Promise<void> {
  const key = keyOf(draftKey);
  if (key === undefined) return;
  const names = files.map(({ name }): Kept => ({ name }));
  saveDraft(key, names.length > 0 ? names : undefined);
  saves.set(key, files);
  let room = keptBytes;
  const kept = await Promise.all(
    files.map(async (file, place) => {
      if (file.size > room) return names[place];
      room -= file.size;
      return toKept(file).catch(() => names[place]);
    }),
  );
  // The list may have changed while they were read.
  if (saves.get(key) !== files) return;
  saves.delete(key);
  if (kept.length === 0) return;
  saveDraft(key, kept);
  if (!loadDraft(key)) saveDraft(key, names);
}
