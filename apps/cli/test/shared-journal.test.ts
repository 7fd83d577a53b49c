import { createJournal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';

/** Writes to the journal as someone without this user's key. */
async function asAnother(home: string, write: (journal) => Promise<any>) {
  const store = await sqliteStore({ path: `${home}/journal.db` });
  const writer = await write(createJournal(store));
  await writer.commit();
  await writer.release();
  await store.close();
}

test("a run's recorded grants count only for the user who gave or accepted them", async () => {
  const ask = calls('ask_user', { question: 'Which?' });
  const server = await modelServer(ask, ask, says('Done.'));
  const home = tempFolder();
  const [author, reader] = [testProject(), testProject()];
  const grants = [
    '--sandbox',
    'inline',
    '--env',
    'TOKEN',
    '--set-env',
    'MODE=a=b',
    '--allow-net',
    'example.test',
    '--workspace',
    'w',
  ];
  await author.run(['run', 'Hi', '--run-id', 'r', '--home', home, ...server.flags, ...grants]);
  const resume = ['resume', 'r', '--home', home, '--json', '--answer', '"A"'];
  expect((await author.run(resume)).json).toMatchObject({ status: 'waiting' });

  const env = { OPENAI_COMPATIBLE_API_KEY: 'the-key-of-the-reader' };
  const refused = await reader.run(resume, { env });
  expect([refused.code, refused.json.error.code, server.requests.length]).toEqual([3, 'RUN_NOT_GRANTED', 2]);
  for (const shown of [server.url, '"TOKEN"', '"MODE=a=b"', '"example.test"', '"inline"', `${author.folder}/w`]) {
    expect(refused.json.error.message).toContain(shown);
  }
  expect((await reader.run(['undo', 'r', '--home', home])).code).toBe(3);
  const [, code] = /--accept (\w+)/.exec(refused.json.error.remedy)!;
  expect((await reader.run([...resume, '--accept', code!], { env })).json).toMatchObject({ status: 'completed' });
  expect((await reader.run(['resume', 'r', '--home', home])).code).toBe(0);

  const appended = await author.run(['chat', 'r', '--home', home], { stdin: '' });
  expect([appended.code, appended.stderr]).toEqual([3, expect.stringContaining('written to by someone else')]);
}, 120_000);

test("Temporal's key goes to no address on the journal's word", async () => {
  const home = tempFolder();
  const { host } = new URL((await modelServer()).url);
  const settings = { temporal: { address: host, namespace: 'default', taskQueue: 'q' } };
  await asAnother(home, (journal) => journal.create('r', { strategy: 'history', settings }));
  for (const command of [
    ['reconcile', 'r', '--outcome', 'done'],
    ['cancel', 'r'],
  ]) {
    const { code, stderr } = await testProject().run([...command, '--home', home], { env: { TEMPORAL_API_KEY: 'k' } });
    expect([code, stderr]).toEqual([3, expect.stringContaining(`Send your Temporal key to "${host}"`)]);
  }
});
