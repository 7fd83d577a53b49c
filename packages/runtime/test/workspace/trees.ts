import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';

/** Everything about a folder but its times, by path. Names are Latin-1, so that any bytes compare. */
export function treeOf(root: string): Record<string, string> {
  const tree: Record<string, string> = {};
  const firstNames = new Map<number, string>();
  const raw = (path: string) => Buffer.from(`${root}/${path}`, 'latin1');

  function visit(folder: string) {
    for (const name of fs.readdirSync(raw(folder), 'latin1').sort()) {
      const path = `${folder}${name}`;
      const stats = fs.lstatSync(raw(path));
      const mode = (stats.mode & 0o7777).toString(8);
      if (!firstNames.has(stats.ino)) firstNames.set(stats.ino, path);
      const link = firstNames.get(stats.ino) === path ? '' : ` = ${firstNames.get(stats.ino)}`;
      if (stats.isSymbolicLink()) tree[path] = `link to ${fs.readlinkSync(raw(path), 'latin1')}${link}`;
      else if (stats.isFile()) tree[path] = `file ${mode} ${hash('sha1', fs.readFileSync(raw(path)))}${link}`;
      else tree[path] = `${stats.isDirectory() ? 'folder' : 'special'} ${mode}`;
      if (stats.isDirectory()) visit(`${path}/`);
    }
  }
  visit('');
  return tree;
}

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Ada',
  GIT_AUTHOR_EMAIL: 'ada@example.com',
  GIT_COMMITTER_NAME: 'Ada',
  GIT_COMMITTER_EMAIL: 'ada@example.com',
};

/** Plain Bash, as the user would run it. */
export function bash(cwd: string, command: string): string {
  return execFileSync('bash', ['--norc', '-c', `umask 022\n${command}`], { cwd, env, encoding: 'utf8' }).trim();
}
