/** Hides the password in text that may quote a database URL, even a malformed one. In doubt it hides more. */
export function withoutPassword(text: string): string {
  return text
    .replace(/(:\/\/[^:]*|^[^:/]*):(?!\/\/)(?! ).*@/s, '$1:PASSWORD@')
    .replace(/(password=)[^&]*/gi, '$1PASSWORD');
}
