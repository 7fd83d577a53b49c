// What a session does without running a program.
import { joinPath, type Folder } from '@skillhelm/core';
import { filesSuite, type Expect } from '@skillhelm/core/testing';
import type { SandboxSession } from '../port.ts';
import { textAt, type Cases } from './scene.ts';

const foldersOf = ({ files, paths }: SandboxSession): Folder[] =>
  [paths.workspace, paths.home, paths.temporary].map((path) => ({ files, path }));

const textsOf = (session: SandboxSession, name: string): Promise<unknown[]> =>
  Promise.all(foldersOf(session).map((folder) => textAt(folder, name)));

async function writeEverywhere(session: SandboxSession, name: string): Promise<void> {
  for (const [index, { files, path }] of foldersOf(session).entries())
    await files.write(joinPath(path, name), `${index}`);
}

const refused = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => false,
    (error: { code?: unknown }) => typeof error.code === 'string',
  );

export const sessionCases: Cases = {
  async 'runs the kinds of program that its features name'({ sandbox, features }, expect) {
    expect([...sandbox.runs].sort()).toEqual([...features.runs].sort());
  },

  async 'keeps files for a later session with the same private folder'({ open, folder }, expect) {
    const workspace = { ...(await folder()), fresh: true, privateFolder: await folder() };
    const first = await open({ workspace });
    await writeEverywhere(first.session, 'kept.txt');
    await first.close();
    expect(await textAt(workspace, 'kept.txt')).toBe('0');
    expect(await textsOf((await open({ workspace })).session, 'kept.txt')).toEqual(['0', '1', '2']);
  },

  async 'shares no file with another'({ open }, expect) {
    const [one, other] = [await open(), await open()];
    await writeEverywhere(one.session, 'mine.txt');
    expect(await textsOf(one.session, 'mine.txt')).toEqual(['0', '1', '2']);
    expect(await textsOf(other.session, 'mine.txt')).toEqual([undefined, undefined, undefined]);
  },

  async 'mounts a skill read-only where locate says, in place of its last version'({ open, skill, sandbox }, expect) {
    const { session, skill: older } = await open({ skill: { 'a.txt': 'old', 'gone.txt': 'old' } });
    const { files } = session;
    const path = await session.mount(older);
    expect(path).toBe(sandbox.locate(older));
    expect(await refused(files.write(`${path}/a.txt`, 'changed'))).toBe(true);
    expect(await refused(files.remove(`${path}/a.txt`))).toBe(true);
    expect(await refused(files.rename(`${path}/a.txt`, `${session.paths.workspace}/a.txt`))).toBe(true);
    expect(await textAt({ files, path }, 'a.txt')).toBe('old');

    const newer = await skill({ 'a.txt': 'new' });
    const mounted = { files, path: await session.mount(newer) };
    expect(mounted.path).toBe(sandbox.locate(newer));
    expect([await textAt(mounted, 'a.txt'), await textAt(mounted, 'gone.txt')]).toEqual(['new', undefined]);
  },

  async 'shares no skill with another'({ open }, expect) {
    const [one, other] = [await open({ skill: { 'a.txt': 'one' } }), await open({ skill: { 'a.txt': 'other' } })];
    const mounted = { files: one.session.files, path: await one.session.mount(one.skill) };
    expect(await textAt({ ...mounted, files: other.session.files }, 'a.txt')).toBe(undefined);
    const path = await other.session.mount(other.skill);
    expect(await textAt({ files: other.session.files, path }, 'a.txt')).toBe('other');
    expect(await textAt(mounted, 'a.txt')).toBe('one');
  },

  async 'shows no file that is hidden or outside, and changes none that is protected'(
    { open, folder, project },
    expect,
  ) {
    const outside = await folder({ 'canary.txt': 'secret-1' });
    const workspace = await project({ '.env': 'secret-2', 'app/.mcp.json': 'kept' });
    const { files, paths } = (await open({ workspace })).session;
    const read = (path: string): Promise<unknown> => textAt({ files, path: '/' }, path).catch(() => undefined);
    expect(await read(`${paths.workspace}/app/.mcp.json`)).toBe('kept');
    for (const path of [`${outside.path}/canary.txt`, `${paths.workspace}/.env`]) {
      expect(String(await read(path))).not.toContain('secret');
    }
    expect(await refused(files.write(`${paths.workspace}/app/.mcp.json`, 'changed'))).toBe(true);
    expect(await refused(files.remove(`${paths.workspace}/app`))).toBe(true);
    expect(await textAt(workspace, 'app/.mcp.json')).toBe('kept');
  },
};

/** The cases of `filesSuite` by name, since a suite gives them only to a runner. */
function collectFilesCases(folder: () => Folder, expect: Expect): Map<string, () => Promise<void>> {
  const bodies = new Map<string, () => Promise<void>>();
  const test = Object.assign((name: string, body: () => Promise<void>) => bodies.set(name, body), { skip() {} });
  filesSuite({ test, expect }, { create: folder });
  return bodies;
}

function unused(): never {
  throw new Error('Only the names of these cases are used.');
}

/** `filesSuite` on `session.files`, in the workspace, the home folder and the temporary folder. */
export const filesCases: Cases = Object.fromEntries(
  Array.from(collectFilesCases(unused, unused).keys(), (name): [string, Cases[string]] => [
    name,
    async ({ open }, expect) => {
      for (const { files, path } of foldersOf((await open()).session)) {
        await collectFilesCases(() => ({ files, path: `${path}/empty` }), expect).get(name)!();
      }
    },
  ]),
);
