// The forms in which ordinary tools print a value.

// Below this, a value such as 1 or en would blot out unrelated text, and is no secret anyway.
export const shortestSecret = 4;
// Encoded, a shorter one would turn up in unrelated data by chance.
const shortestEncoded = 8;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
const json = (text: string): string => JSON.stringify(text).slice(1, -1);
const unicodeEscapes = (text: string, which: RegExp): string =>
  text.replaceAll(which, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
const url = (text: string): string => encodeURIComponent(text.toWellFormed());
const strictUrl = (text: string): string =>
  url(text).replaceAll(/[!'()*]/g, (mark) => `%${hex(mark.charCodeAt(0), 2).toUpperCase()}`);
const backslashed = (text: string, which: RegExp): string =>
  text.replaceAll(which, '\\$&').replaceAll(/[\n\r\t]/g, json);
const inQuotes = (text: string): string => text.replaceAll("'", String.raw`'\''`);
const traced = (word: string): string => (/['"\\|&;()<>!{}*[?\]^$`]|^[#~]/.test(word) ? `'${inQuotes(word)}'` : word);
const markup = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const html = (text: string, apostrophe: string): string =>
  markup(text).replaceAll('"', '&quot;').replaceAll("'", apostrophe);
const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** The value in each encoding that is redacted. Stored workspaces rely on the order, so add to the end. */
export function spellings(value: string): string[] {
  const text = value.trim();
  const encoded = (form: string): string => (text.length < shortestEncoded ? text : form);
  return [
    text,
    json(value),
    url(value),
    // Shells: set -x, an unquoted echo, both at once, declare -p, Python's shlex, printf %q.
    inQuotes(text),
    text.replaceAll(/\s+/g, ' '),
    text.split(/\s+/).map(traced).join(' '),
    text.replaceAll(/["$\\`]/g, '\\$&'),
    text.replaceAll("'", `'"'"'`),
    text.replaceAll(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g, '\\$&'),
    // Literals: $'…', Python's repr and Node's inspect; YAML and SQL; CSV.
    backslashed(text, /['\\]/g),
    backslashed(text, /\\/g),
    text.replaceAll("'", "''"),
    text.replaceAll('"', '""'),
    // JSON as Python, PHP and Go write it, and inside other JSON.
    json(text),
    unicodeEscapes(json(text), /[\u007f-\uffff]/g),
    unicodeEscapes(json(text), /[\u0080-\uffff]/g).replaceAll('/', '\\/'),
    unicodeEscapes(json(text), /[<>&]/g),
    json(json(text)),
    json(unicodeEscapes(json(text), /[\u007f-\uffff]/g)),
    // Addresses and forms.
    strictUrl(text),
    strictUrl(text).replaceAll('%2F', '/'),
    strictUrl(text).replaceAll('%20', '+'),
    strictUrl(text).replaceAll(/%../g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ '': text }).toString().slice(1),
    encodeURI(text.toWellFormed()),
    markup(text),
    html(text, '&#39;'),
    html(text, '&#x27;'),
    html(text, '&apos;'),
    encoded(base64(text)),
    encoded(base64(`${text}\n`)),
    encoded(Buffer.from(text).toString('hex')),
  ];
}

/** What Base64 makes of the value inside longer data, such as `user:value`, and in lines. */
function base64Parts(text: string): string[] {
  const length = Buffer.byteLength(text);
  const parts = [0, 1, 2].map((before) =>
    base64(' '.repeat(before) + text).slice(Math.ceil((before * 4) / 3), Math.floor(((before + length) * 4) / 3)),
  );
  const lines = [/.{1,64}/g, /.{1,76}/g].flatMap((line) => parts[0]?.match(line) ?? []);
  const urlSafe = parts.map((part) => part.replaceAll('+', '-').replaceAll('/', '_'));
  return [...parts, ...urlSafe, ...lines].filter((part) => part.length >= shortestEncoded);
}

/** Every string that reveals a value: its encodings, those of each of its lines, and those of the password in a URL. */
export function traces(value: string): string[] {
  const text = value.trim();
  if (text.length < shortestSecret) return [];
  const password = URL.parse(text)?.password ?? '';
  const parts = [...text.split(/[\r\n]+/), password].filter(
    (part) => part.trim().length >= shortestSecret && /[\p{L}\p{N}]/u.test(part),
  );
  const encoded = text.length < shortestEncoded ? [] : base64Parts(text);
  return [...new Set([...[value, ...parts].flatMap((part) => spellings(part)), ...encoded])].filter(
    (trace) => trace.length >= shortestSecret,
  );
}
