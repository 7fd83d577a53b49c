import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { openConfig, saveConfig } from '../src/hosts/config-file.ts';
import { readConnections } from '../src/hosts/connections.ts';
import { configChoices, findHosts } from '../src/hosts/hosts.ts';

const entry = { command: 'C:\\Program Files\\node "x".exe', args: ['serve'], env: { A: 'b' } };
const open = (key: string, content: string | Uint8Array) =>
  openConfig(join(tempFolder({ config: content }), 'config'), key, 'ours');

test.for([
  [
    'mcpServers',
    '{\n  // mine\n  "mcpServers": {\n    // first\n    "a": { "command": "a" }, // after\n  },\n  "n": 1.0\n}\n',
  ],
  ['mcpServers', '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"a": {}\r\n\t}\r\n}'],
  ['mcpServers', '{"mcpServers":{"a":{}},"big":12345678901234567890}'],
  ['mcpServers', '{\n    "mcpServers": {}\n}'],
  ['servers', '{ "servers": { // none yet\n} }'],
  ['servers', '{ "servers": { /* none */ } }'],
  ['mcp_servers', '# mine\nmodel = "x"\nbig = 9223372036854775807\n\n[mcp_servers.ours-too]\ncommand = "a" # kept\n'],
  ['mcp_servers', '\uFEFF[projects."C:\\\\x"]\r\ntrust_level = "trusted"\r\nday = 2024-01-01\r\n'],
  ['mcp_servers', ''],
] as const)('adding and removing gives back the same bytes: %s %j', async ([key, text]) => {
  const added = (await open(key, text)).withEntry(entry);
  if (text.includes('\r\n')) expect(added).not.toMatch(/[^\r]\n/);
  const reopened = await open(key, added);
  expect(reopened.entry).toEqual(entry);
  expect(reopened.withEntry(entry)).toBe(added);
  expect((await open(key, reopened.withEntry({ command: 'new' }))).entry).toEqual({ command: 'new' });
  expect(reopened.withEntry(undefined)).toBe(text);
});

test.for(['', '  \n', '// nothing yet', '{}', '{ "theme": "dark" }'])(
  'a file without servers gets them: %j',
  async (text) => {
    const added = (await open('mcpServers', text)).withEntry(entry);
    expect((await open('mcpServers', added)).entry).toEqual(entry);
    expect(added).toContain(text.replace(/^\{/, '').trim());
  },
);

test.for([
  [
    'mcpServers',
    '{"mcpServers": {\n  "a": {}, // a\n  // b\n  "ours": {}\n}}',
    '{"mcpServers": {\n  "a": {} // a\n  // b\n}}',
  ],
  ['mcpServers', '{"mcpServers": { // x\n"ours": {} }}', '{"mcpServers": { // x\n }}'],
  [
    'mcp_servers',
    '[mcp_servers."ours"]\na = 1\n[mcp_servers.ours.env]\nb = "c"\n\n# next\n[projects."/x"]\n',
    '\n# next\n[projects."/x"]\n',
  ],
] as const)('an entry that was moved is removed, and the comments stay: %s %j', async ([key, text, expected]) => {
  expect((await open(key, text)).withEntry(undefined)).toBe(expected);
});

test.for([
  ['mcpServers', '{\n "a": 1\n "b": 2 }', 'line 3'],
  ['mcpServers', '{“mcpServers”: {}}', 'line 1, column 2: invalid symbol “ (U+201C)'],
  ['mcpServers', '{"key": secret-key}', 'invalid symbol s (U+0073)'],
  ['mcpServers', '[]', 'does not hold an object'],
  ['mcpServers', 'null', 'does not hold an object'],
  ['mcpServers', '{"mcpServers": []}', 'is not an object'],
  ['mcpServers', '{"mcpServers": {}, "mcpServers": {}}', 'set twice'],
  ['mcpServers', Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
  ['mcp_servers', 'a = 1\nb = secret-key', 'line 2'],
  ['mcp_servers', 'mcp_servers = { a = { command = "a" } }', 'cannot be edited safely'],
] as const)('a file that cannot be edited is refused with the cause: %s %j', async ([key, text, cause]) => {
  const error = await open(key, text)
    .then((config) => config.withEntry(entry))
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'HOST_CONFIG_INVALID', message: expect.stringContaining(cause) });
  expect(error.message).not.toContain('secret');
});

test('a link stays a link, and a private file private', async () => {
  const folder = tempFolder({ real: '{}' });
  chmodSync(`${folder}/real`, 0o600);
  symlinkSync('real', `${folder}/link`);
  await saveConfig(`${folder}/link`, 'new');
  expect([lstatSync(`${folder}/link`).isSymbolicLink(), readFileSync(`${folder}/real`, 'utf8')]).toEqual([true, 'new']);
  expect(statSync(`${folder}/real`).mode & 0o777).toBe(0o600);
});

test('a link to a file that is not there yet stays a link', async () => {
  const folder = tempFolder();
  symlinkSync('dotfiles/real', `${folder}/link`);
  await saveConfig(`${folder}/link`, 'new');
  expect(lstatSync(`${folder}/link`).isSymbolicLink()).toBe(true);
  expect(readFileSync(`${folder}/dotfiles/real`, 'utf8')).toBe('new');
});

test("Claude Desktop's file is found on each system, and both of those on Windows", () => {
  const file = 'Claude/claude_desktop_config.json';
  const [store, classic] = [`AppData/Local/Packages/Claude_x/LocalCache/Roaming/${file}`, `AppData/Roaming/${file}`];
  const home = tempFolder({ [store]: '{}', [classic]: '{}' });
  const on = (platform: NodeJS.Platform) =>
    configChoices(findHosts(['Claude Desktop'])[0]!, '/p', false, { platform, home, env: {} });
  expect(on('win32')).toEqual([`${home}/${store}`, `${home}/${classic}`]);
  expect(on('darwin')).toEqual([`${home}/Library/Application Support/${file}`]);
});

test('the record of format 1 opens, and a newer one is refused', () => {
  const sample = readFileSync(new URL('fixtures/connections-format-1.json', import.meta.url), 'utf8');
  const read = (text: string) => readConnections({ stateFolder: tempFolder({ 'connections.json': text }) });
  expect(read(sample).hosts.map(({ host }) => host)).toEqual(['cursor', 'codex']);
  expect(() => read(sample.replace('"format": 1', '"format": 2'))).toThrow('a newer Skillhelm');
});
