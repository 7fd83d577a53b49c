import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { hostCommand } from '@skillhelm/core/internal/node';

/** Empty where git is missing, or has no answer. */
function askGit(cwd: string, ...args: string[]): Promise<string> {
  return new Promise((done) => execFile(hostCommand('git')[0], args, { cwd }, (_error, stdout) => done(stdout.trim())));
}

async function findExcludeFiles(repository: string): Promise<string[]> {
  const [configured, own] = await Promise.all([
    askGit(repository, 'config', '--path', 'core.excludesFile'),
    askGit(repository, 'rev-parse', '--git-path', 'info/exclude'),
  ]);
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  return [configured || usual, own || '.git/info/exclude'].map((path) => resolve(repository, path));
}

const known = new Map<string, Promise<string[]>>();

/** Where git keeps the user's ignore rules and a repository's private ones, weakest first. They need not exist. */
export function excludeFiles(repository: string): Promise<string[]> {
  const found = known.get(repository) ?? findExcludeFiles(repository);
  known.set(repository, found);
  return found;
}
