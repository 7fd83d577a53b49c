import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

const all = ['claude-code', 'claude-desktop', 'codex', 'antigravity', 'cursor', 'gemini-cli', 'vscode'];
const actions = ({ json }: { json: any }) => new Set(json.changes.map(({ action }: any) => action));

test('every host is connected, again without a change, and disconnected without a trace', async () => {
  const settings = '{\n  // mine\n  "servers": {\n    "a": { "command": "a" }\n  }\n}\n';
  const { run, folder } = testProject({ '.vscode/mcp.json': settings });
  const planned = await run(['connect', ...all, '--dry-run', '--json']);
  expect(readdirSync(folder)).toEqual(['.vscode']);

  const connected = await run(['connect', ...all, '--json']);
  expect(connected.json.changes).toEqual(planned.json.changes);
  const { name, args } = connected.json.server;
  expect(args.slice(1)).toEqual(['serve', '--project', folder, '--workspace', folder]);
  for (const { path } of connected.json.changes.slice(0, all.length))
    expect(readFileSync(path, 'utf8')).toContain(name);
  expect((await testProject().run(['connect', 'cursor', '--dry-run', '--json'])).json.server.name).not.toBe(name);
  expect(actions(await run(['connect', ...all, '--json']))).toEqual(new Set(['unchanged']));
  expect((await run(['validate', '.claude/skills', '--strict'])).code).toBe(0);

  await run(['disconnect', 'codex']);
  expect(existsSync(`${folder}/.agents/skills/skillhelm/SKILL.md`)).toBe(true);
  await run(['disconnect', ...all]);
  expect(readdirSync(folder)).toEqual(['.vscode']);
  expect(readFileSync(`${folder}/.vscode/mcp.json`, 'utf8')).toBe(settings);
});

test('doctor --mcp calls the server that was set up, but starts no entry that has changed; the runs outlive disconnect', async () => {
  const { run, folder } = testProject({ 'skills/notes/SKILL.md': skillText('notes') });
  await run(['connect', 'cursor', '--host-config', 'mine.json']);
  const checked = await run(['doctor', '--mcp', '--json']);
  expect(checked.json).toMatchObject({
    ok: true,
    servers: [{ checks: expect.arrayContaining([expect.stringContaining('activate_skill loads')]) }],
  });

  const path = `${folder}/mine.json`;
  writeFileSync(path, readFileSync(path, 'utf8').replace('"serve"', '"sevre"'));
  expect(await run(['doctor', '--mcp'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('HOST_ENTRY_CHANGED'),
  });
  expect(await run(['doctor', '--host-config', 'mine.json'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("'sevre'"),
  });
  await run(['disconnect', 'cursor']);
  expect([existsSync(path), (await run(['runs', '--json'])).json.runs.length]).toEqual([false, 1]);
});

test('a broken file or an open choice stops everything, and an edited skill is kept', async () => {
  const { run, folder, userHome } = testProject({ '.cursor/mcp.json': '{ broken', '.agents/mcp_config.json': '{}' });
  expect((await run(['connect', 'claude-code', 'cursor', '--json'])).json.error.code).toBe('HOST_CONFIG_INVALID');
  expect(readdirSync(folder)).toEqual(['.agents', '.cursor']);
  expect(readFileSync(`${folder}/.cursor/mcp.json`, 'utf8')).toBe('{ broken');

  await testProject().run(['connect', 'antigravity'], { env: { HOME: userHome } });
  expect((await run(['connect', 'antigravity', '--json'])).json.error.code).toBe('HOST_CONFIG_AMBIGUOUS');

  expect((await run(['connect', 'cursor', '--skills-only', '--json'])).json.server).toBeNull();
  appendFileSync(`${folder}/.agents/skills/skillhelm/SKILL.md`, 'Mine.');
  expect(actions(await run(['disconnect', 'cursor', '--json']))).toEqual(new Set(['removed', 'kept']));
  expect(readdirSync(`${folder}/.agents/skills`)).toEqual(['skillhelm']);
});

test('hosts that share a file or a folder of skills through links keep what each of them needs', async () => {
  const { run, folder } = testProject({ '.mcp.json': '{}', '.vscode/a': '', '.claude/a': '', '.agents/skills/a': '' });
  symlinkSync('../.mcp.json', `${folder}/.vscode/mcp.json`);
  symlinkSync('../.agents/skills', `${folder}/.claude/skills`);
  const { name } = (await run(['connect', 'claude-code', 'vscode', '--json'])).json.server;
  const settings = () => JSON.parse(readFileSync(`${folder}/.mcp.json`, 'utf8'));
  expect([settings().mcpServers, settings().servers].map((servers) => Object.keys(servers))).toEqual([[name], [name]]);

  await run(['disconnect', 'vscode']);
  expect(Object.keys(settings().mcpServers)).toEqual([name]);
  expect(existsSync(`${folder}/.claude/skills/skillhelm/SKILL.md`)).toBe(true);
});
