import { execSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createReceiver } from '../src/guest/copier/receive.ts';
import { everything, scan } from '../src/guest/copier/scan.ts';
import { batchesOf } from '../src/guest/copier/send.ts';

const file = (path, more = {}) => ({
  path,
  kind: 'file',
  mode: 0o644,
  modified: 0,
  base64: btoa('new'),
  first: true,
  last: true,
  ...more,
});

const changes = (root, baseline = new Map()) => scan(root, baseline, everything, () => false);
const baselineOf = (root) => new Map(changes(root).map(({ path, found }) => [path, found.stamp]));

function linkedFolder() {
  const top = tempFolder({ 'outside/key': 'kept', 'root/a.txt': 'kept' });
  symlinkSync('../outside', join(top, 'root/link'));
  return [join(top, 'root'), join(top, 'outside')];
}

test('nothing that comes back from a container lands outside its folder', () => {
  const [root, outside] = linkedFolder();
  const pieces = [file('../outside/key'), file('link/key'), file('link/deeper/new'), file('/key')];
  const copyFailures = createReceiver(root, new Map(), 'host').apply(pieces);
  expect(copyFailures).toEqual(pieces.map(({ path }) => ({ path, reason: expect.any(String) })));
  expect([readdirSync(outside), readFileSync(join(outside, 'key'), 'utf8')]).toEqual([['key'], 'kept']);
});

test('nothing behind a link goes in, even when it is asked for by path', () => {
  const [root] = linkedFolder();
  const found = scan(root, new Map(), { path: 'link/key', deep: true }, () => false);
  expect(found.map(({ path }) => path)).toEqual(['', 'link']);
});

test('a file that arrives only in part leaves the old one', () => {
  const [root] = linkedFolder();
  const baseline = new Map(
    scan(root, new Map(), everything, () => false).map(({ path, found }) => [path, found.stamp]),
  );
  const receiver = createReceiver(root, baseline, 'host');
  receiver.apply([file('a.txt', { last: false })]);
  receiver.abandon();
  expect([readdirSync(root), readFileSync(join(root, 'a.txt'), 'utf8')]).toEqual([['a.txt', 'link'], 'kept']);
  receiver.apply([file('a.txt', { last: false }), file('a.txt', { first: false })]);
  expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('newnew');
});

test
  .runIf(process.platform !== 'win32')
  .each([
    'mv a z',
    'mv folder z',
    'mv a z; echo new > a',
    'mv folder z; ln -s z folder',
    'echo b > a; rm folder/b; echo a > z',
  ])('after "%s", a copy back that is cut off anywhere leaves each text on the host', async (command) => {
  const [host, guest] = [0, 1].map(() => tempFolder({ a: 'a\n', 'folder/b': 'b\n' }));
  const [ofHost, ofGuest] = [host, guest].map(baselineOf);
  execSync(command, { cwd: guest });
  const receiver = createReceiver(host, ofHost, 'host');
  for (const piece of (await Array.fromAsync(batchesOf(guest, ofGuest, changes(guest, ofGuest)))).flat()) {
    expect(receiver.apply([piece])).toEqual([]);
    expect(execSync('grep -rhx "[ab]" . | sort -u', { cwd: host, encoding: 'utf8' })).toBe('a\nb\n');
  }
  execSync(`diff -r ${host} ${guest}`);
});

test.runIf(process.platform === 'linux').each(['echo new > a', 'mkdir a', 'ln -s b a'])(
  'a file that was moved to a name which cannot come back outlives "%s", and later changes leave no copies',
  async (command) => {
    const [host, guest] = [0, 1].map(() => tempFolder({ a: 'only copy', b: '' }));
    const [ofHost, ofGuest] = [host, guest].map(baselineOf);
    const receiver = createReceiver(host, ofHost, 'host');
    for (const step of [`mv a $'caf\\351'; ${command}`, 'echo 1 > b', 'echo 2 > b']) {
      execSync(step, { cwd: guest, shell: 'bash' });
      receiver.apply((await Array.fromAsync(batchesOf(guest, ofGuest, changes(guest, ofGuest)))).flat(), {});
    }
    execSync('rm caf*', { cwd: guest });
    expect(readdirSync(host)).toEqual(['a', 'a.earlier-1', 'b']);
    expect(['a.earlier-1', 'b'].map((name) => readFileSync(join(host, name), 'utf8'))).toEqual(['only copy', '2\n']);
  },
);

test('a private folder arrives private', async () => {
  const [from, to] = [tempFolder({ 'private/a': 'a' }), tempFolder()];
  chmodSync(join(from, 'private'), 0o700);
  const receiver = createReceiver(to, new Map(), 'host');
  for await (const batch of batchesOf(from, new Map(), changes(from))) expect(receiver.apply(batch)).toEqual([]);
  expect(statSync(join(to, 'private')).mode & 0o777).toBe(0o700);
});
