import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { describe, expect, test, vi } from 'vitest';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { activate, openJob, sh } from './job.ts';

const value = "zq7 it's-kx9\nsecond-jv4";
const leak = /zq7|kx9|jv4/;

function withKey(replies, options = {}) {
  vi.stubEnv('KEY', value);
  return openJob(replies, { env: ['KEY'], ...options });
}

/** All that the journal holds, blobs included. */
async function stored({ journal: { store } }) {
  const { logs, blobs } = await store.inventory();
  const entries = await Promise.all(logs.map((log) => store.readLog(log)));
  const bytes = await Promise.all(blobs.map((key) => store.getBlob(key)));
  return JSON.stringify(entries) + Buffer.concat(bytes).toString();
}

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))('a secret', () => {
  test('is in no output, range or search hit', async () => {
    const { runtime, model, results } = await withKey([
      sh('set -x; echo $KEY; printf "%s" "$KEY" > key.txt; printf "%q\\n" "$KEY"; declare -p KEY; cat -n key.txt'),
      toolCall('read_file', { path: 'key.txt', offset: 1, length: 10 }),
      toolCall('search_files', { pattern: 'second' }),
    ]);
    await runtime.run('Go');
    expect(results.map((result) => JSON.stringify(result).includes('[redacted KEY]'))).toEqual([true, true, true]);
    expect(results[0].output.notes.join()).toContain('each holds a secret: key.txt');
    expect(JSON.stringify(model.requests) + (await stored(runtime))).not.toMatch(leak);
  });

  test.each([undefined, 'another-value'])('stays one when its variable has become %s', async (later) => {
    const first = await withKey([sh('printf "%s" "$KEY" > key.txt')]);
    const { runId } = await first.runtime.run('Go');
    vi.stubEnv('KEY', later);
    const read = toolCall('read_file', { path: 'key.txt', length: 6 });
    const { runtime, results } = await openJob([read, 'Done.', read], { cwd: first.cwd, env: later ? ['KEY'] : [] });
    await runtime.send(runId, 'Read it');
    await runtime.send((await runtime.fork(runId)).runId, 'Again');
    await runtime.callTool('read_file', { path: 'key.txt' }, { continues: runId });
    expect(results.slice(-3).map(({ output }) => output.content)).toEqual(Array(3).fill('[redacted KEY]'));

    const kept = globSync(`${runtime.project.home}/private/${runId}/secrets-v1/*`).filter((path) =>
      statSync(path).isFile(),
    );
    expect(kept.length).toBe(1);
    expect(readFileSync(kept[0]!, 'latin1') + (await stored(runtime))).not.toMatch(/zq7 |kx9\n|-jv4/);
  });

  test('reaches the skills and commands that mention it, and a plain setting reaches all', async () => {
    const script = 'name=KE; name+=Y; echo "$MODE"; test -n "${!name}"\n';
    const files = {
      'skills/named/SKILL.md': skillText('named', { body: 'Needs KEY.' }),
      'skills/named/scripts/main.sh': script,
      'skills/other/SKILL.md': skillText('other', { body: 'Needs KEYS.' }),
      'skills/other/scripts/main.sh': script,
    };
    const run = (skill) => toolCall('run_skill_script', { skill, script: 'scripts/main.sh' });
    const replies = [
      sh(script),
      activate('other'),
      sh(script),
      sh(`${script} # KEY`),
      run('other'),
      activate('named'),
      run('named'),
      sh(script),
    ];
    const { runtime, results } = await withKey(replies, { files, setEnv: { MODE: 'production' } });
    await runtime.run('Go');
    const programs = results.filter(({ output }) => output?.stdout === 'production\n');
    expect(programs.map(({ status }) => status)).toEqual(['ok', 'failed', 'ok', 'failed', 'ok', 'ok']);
    expect(programs[3].output.notes.join()).toContain('did not get KEY');
  });

  test('is never replaced by its marker in a file', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', 'sk-ant-0123456789');
    const text = `a: 1\nkey: ${value}\n`;
    const { runtime, results } = await withKey([
      toolCall('write_file', { path: 'app.yaml', content: 'key: [redacted KEY]' }),
      toolCall('edit_file', { path: 'app.yaml', old: 'a: 1', new: 'a: [redacted OPENAI_API_KEY]' }),
      sh('echo "[redacted KEY]" > app.yaml'),
      toolCall('edit_file', { path: 'app.yaml', old: 'a: 1', new: 'a: 2' }),
    ]);
    const files = [
      { name: 'app.yaml', content: text },
      { name: 'provider.txt', content: 'sk-ant-0123456789' },
      { name: 'plain.txt', content: 'plain' },
    ];
    const { runId } = await runtime.run('Go', { files });
    expect(results.map(({ error }) => error?.code)).toEqual([...Array(3).fill('REDACTED_INPUT'), undefined]);

    for (const id of [runId, (await runtime.fork(runId)).runId]) {
      const folder = await runtime.workspacePath(id);
      expect(readFileSync(join(folder, 'app.yaml'), 'utf8')).toBe(text.replace('1', '2'));
      expect(readFileSync(join(folder, 'provider.txt'), 'utf8')).toBe('sk-ant-0123456789');
      expect((await runtime.journal.export(id)).artifacts.map(({ name }) => name)).toEqual(['plain.txt']);
    }
    expect(await stored(runtime)).not.toMatch(/zq7|kx9|jv4|sk-ant/);
  });
});
