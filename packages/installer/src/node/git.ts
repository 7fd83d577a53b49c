// Skills are read from the commit's objects and never checked out, so no hook, filter or line-ending setting applies.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { baseName, cleanRelativePath, joinPath, limitExceeded } from '@skillhelm/core/internal';
import { treeFolder, type TreeEntry } from '../archives/tree.ts';
import { decodeText } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import type { Checkout, Context } from '../sources/context.ts';
import { describeSource, sourceInvalid, withoutSecrets } from '../sources/parse.ts';
import type { InstallSource } from '../types.ts';
import { objectReader, type ObjectReader } from './git-objects.ts';
import { runProgram, type Outcome } from './programs.ts';

type GitSource = Extract<InstallSource, { type: 'git' }>;
type Git = (...args: string[]) => Promise<Outcome>;

const maxLinkBytes = 4096;

function gitEnvironment(repository: string, idleSeconds: number): NodeJS.ProcessEnv {
  // Inside a git hook these point at the user's own repository.
  const repositoryVariable =
    /^GIT_(WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|QUARANTINE_PATH|\w*OBJECT_DIR\w*)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !repositoryVariable.test(name))),
    GIT_DIR: repository,
    GIT_ALLOW_PROTOCOL: process.env.GIT_ALLOW_PROTOCOL ?? 'https:http:ssh:git:file',
    GIT_TERMINAL_PROMPT: '0',
    ...(Number.isFinite(idleSeconds) && {
      GIT_HTTP_LOW_SPEED_LIMIT: '1',
      GIT_HTTP_LOW_SPEED_TIME: `${Math.ceil(idleSeconds)}`,
    }),
    LC_ALL: 'C',
  };
}

function gitFailed(source: GitSource, { stderr }: Outcome): SkillhelmError {
  const reason = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? (stderr.trim() || 'there is no such commit');
  return new SkillhelmError(
    'GIT_FAILED',
    `${describeSource(source)} could not be fetched: ${withoutSecrets(reason).replace(/\.?$/, '.')}`,
    {
      remedy: 'Check the address and the ref. A private repository needs an SSH key or a git credential helper.',
    },
  );
}

async function fetchCommit(git: Git, source: GitSource, wanted: string): Promise<string> {
  let revision = 'FETCH_HEAD';
  let outcome = await git('fetch', '--quiet', '--no-tags', '--depth=1', '--', source.url, wanted);
  // An abbreviated commit, an old server and a plain file server all need the whole history.
  if (!outcome.ok && /shallow/.test(outcome.stderr)) {
    outcome = await git('fetch', '--quiet', '--no-tags', '--', source.url, wanted);
  }
  if (!outcome.ok && /^[\da-f]{7,64}$/.test(wanted) && /remote ref|unadvertised|not our ref/.test(outcome.stderr)) {
    outcome = await git('fetch', '--quiet', '--tags', '--', source.url, '+refs/heads/*:refs/heads/*');
    revision = wanted;
  }
  if (outcome.ok) outcome = await git('rev-parse', '--quiet', '--verify', `${revision}^{commit}`);
  if (!outcome.ok) throw gitFailed(source, outcome);
  return outcome.stdout.trim();
}

async function readTree(listing: string, objects: ObjectReader, { limits }: Context): Promise<TreeEntry[]> {
  const entries: TreeEntry[] = [];
  for (const line of listing.split('\0')) {
    const [, mode, id = '', digits, path = ''] = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
    if (mode === undefined) continue;
    // git itself never writes `..` into a tree, but it hands one over.
    cleanRelativePath(path);
    const size = Number(digits);
    if (mode === '120000' && size <= maxLinkBytes) {
      entries.push({ kind: 'link', path, target: decodeText(await objects.read(id, size)) });
      continue;
    }
    const read = async (): Promise<Uint8Array> => {
      if (size > limits.skillBytes) throw limitExceeded('skillBytes', limits.skillBytes, path);
      return objects.read(id, size);
    };
    entries.push({ kind: 'file', path, size, executable: mode === '100755', read });
  }
  return entries;
}

function submodulesIn(listing: string): string[] {
  return listing.split('\0').flatMap((line) => /^160000 commit [^\t]+\t(.*)$/s.exec(line)?.[1] ?? []);
}

export async function checkOutGit(source: GitSource, context: Context, pinned?: string): Promise<Checkout> {
  if (pinned !== undefined && !/^[\da-f]{40,64}$/.test(pinned)) throw sourceInvalid(pinned, 'is not a commit');
  const repository = await mkdtemp(join(tmpdir(), 'skillhelm-git-'));
  const env = gitEnvironment(repository, context.limits.downloadIdleSeconds);
  const settings = [
    '-c',
    `core.hooksPath=${join(repository, 'none')}`,
    '-c',
    'maintenance.auto=false',
    '-c',
    'gc.auto=0',
  ];
  const git: Git = (...args) =>
    runProgram('git', [...settings, ...args], { cwd: repository, env, signal: context.signal });

  let objects: ObjectReader | undefined;
  async function close(): Promise<void> {
    await objects?.close();
    await rm(repository, { recursive: true, force: true, maxRetries: 3 });
  }

  try {
    await git('init', '--quiet', '--bare', '--template=');
    const resolved = await fetchCommit(git, source, pinned ?? source.ref ?? 'HEAD');
    const listing = await git('ls-tree', '-r', '-z', '--long', resolved);
    if (!listing.ok) throw gitFailed(source, listing);
    objects = objectReader(repository, env);
    const name = folderNameFor(baseName(source.url.replace(/\/?(\.git)?\/?$/, '')));
    const folder = treeFolder(name, await readTree(listing.stdout, objects, context));
    const submodules = submodulesIn(listing.stdout).map((path) => joinPath(folder.path, path));
    return { folder, resolved, submodules, close };
  } catch (error) {
    await close();
    throw error;
  }
}
