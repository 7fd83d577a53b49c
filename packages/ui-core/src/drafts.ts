// What a person has typed and not yet sent. It is kept in the tab's session storage, and so outlasts a reload but not the tab.
const prefix = 'skillhelm-draft:';

const secretName =
  /pass(?:word|wd|code|phrase)|secret|token(?!s)|credential|(?:api|access|private|licen[cs]e)[\s_-]?key|(?:card|social security)[\s_-]?number|\b(?:pin|otp|cv[cv]|ssn)\b/i;
const assignedSecret = new RegExp(String.raw`(?:${secretName.source})\w{0,20}["']?\s{0,3}(?:[:=]|is\b)`, 'i');
// A key, a password in an address, or a long run of letters of both cases and digits.
const secretShape =
  /PRIVATE KEY|\bAKIA[A-Z\d]{16}|\b(?:sk|pk|rk|gh[a-z]|glpat|xox[a-z]|hf|npm)[-_][\w-]{16}|:\/\/[^\s/:]{1,99}:[^\s/]{1,99}@|\b(?=\w{0,31}\d)(?=\w{0,31}[a-z])(?=\w{0,31}[A-Z])\w{32}/;

/** Whether a field's label or a question asks for a secret. */
export const asksForSecret = (label: string): boolean => secretName.test(label);

export const looksSecret = (text: string): boolean => secretShape.test(text) || assignedSecret.test(text);

/** A server has no tab, though a newer Node has a `sessionStorage`. */
const storage = (): Storage | undefined => (typeof document === 'undefined' ? undefined : sessionStorage);

export function loadDraft<Draft>(key: string | undefined): Draft | undefined {
  try {
    return key === undefined ? undefined : (JSON.parse(storage()?.getItem(prefix + key) ?? 'null') ?? undefined);
  } catch {
    return undefined;
  }
}

/** Saves a draft. `undefined` removes it. */
export function saveDraft(key: string | undefined, draft: unknown): void {
  if (key === undefined) return;
  try {
    // First, so that a draft which does not fit leaves no older one behind.
    storage()?.removeItem(prefix + key);
    if (draft !== undefined) storage()?.setItem(prefix + key, JSON.stringify(draft));
  } catch {
    // Storage may be full or forbidden. What was typed is still on the screen.
  }
}

export function saveText(key: string | undefined, text: string): void {
  saveDraft(key, text === '' || looksSecret(text) ? undefined : text);
}

/** Tells texts apart without keeping them. It is FNV-1a, since Web Crypto needs HTTPS and cannot answer at once. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}
