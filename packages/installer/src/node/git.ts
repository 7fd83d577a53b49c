// Skills are read from the commit's objects and never checked out, so no hook, filter or line-ending setting applies.
import {
  baseName,
  cleanRelativePath,
  isSkillhelmError,
  joinPath,
  limitExceeded,
  SkillhelmError,
} from '@skillhelm/core';
import { maxLinkBytes, treeFolder, type TreeEntry } from '../archives/tree.ts';
import { decodeText } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import type { Checkout, Context, SkippedSubmodule } from '../sources/context.ts';
import { addressKey, withoutSecrets } from '../sources/credentials.ts';
import { describeSource, sourceInvalid } from '../sources/parse.ts';
import { spoolChunks, type Content } from '../spool.ts';
import type { GitSource } from '../types.ts';
import { openRepository, type Repository } from './git-repository.ts';
import { readGitmodules, submoduleSource, type SubmoduleSettings } from './git-submodules.ts';
import type { Outcome } from './programs.ts';

// Submodules nest, so a few small repositories could name any number.
const maxSubmodules = 256;

function gitFailed(source: GitSource, { stderr }: Outcome): SkillhelmError {
  const reason = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? (stderr.trim() || 'there is no such commit');
  return new SkillhelmError(
    'GIT_FAILED',
    `${describeSource(source)} could not be fetched: ${withoutSecrets(reason).replace(/\.?$/, '.')}`,
    {
      remedy:
        'Check the address and the ref. A private repository needs an SSH key, a git credential helper, or a password in its address, which install and update take as --source.',
    },
  );
}

async function fetchCommit(repository: Repository, source: GitSource, wanted: string): Promise<string> {
  const fetch = (refspec: string, ...flags: string[]): Promise<Outcome> =>
    // The plus keeps git from taking one that starts the ref's name for its own.
    repository.fetch(describeSource(source), ...flags, '--', source.url, `+${refspec}`);
  let revision = 'FETCH_HEAD';
  let outcome = await fetch(wanted, '--no-tags', '--depth=1');
  // An abbreviated commit, an old server and a plain file server all need the whole history.
  if (!outcome.ok && /shallow/.test(outcome.stderr)) outcome = await fetch(wanted, '--no-tags');
  if (!outcome.ok && /^[\da-f]{7,64}$/.test(wanted) && /remote ref|unadvertised|not our ref/.test(outcome.stderr)) {
    outcome = await fetch('refs/heads/*:refs/heads/*', '--tags');
    revision = wanted;
  }
  if (outcome.ok) outcome = await repository.git('rev-parse', '--quiet', '--verify', `${revision}^{commit}`);
  if (!outcome.ok) throw gitFailed(source, outcome);
  return outcome.stdout.trim();
}

/** Every name that a branch or a tag of the repository goes by. None if it cannot be reached, which the fetch then reports. */
export async function listRefs({ url }: GitSource, context: Context): Promise<Set<string>> {
  const repository = await openRepository(context);
  try {
    const { stdout } = await repository.git('ls-remote', '--heads', '--tags', '--', url);
    return new Set(Array.from(stdout.matchAll(/\t(refs\/(\w+\/(.+)))/g), (match) => match.slice(1)).flat());
  } finally {
    await repository.close();
  }
}

export async function checkOutGit(source: GitSource, context: Context, pinned?: string): Promise<Checkout> {
  if (pinned !== undefined && !/^[\da-f]{40,64}$/.test(pinned)) throw sourceInvalid(pinned, 'is not a commit');
  const { limits, spool } = context;
  const name = folderNameFor(baseName(addressKey(source.url)));
  const repositories: Repository[] = [];
  const skipped: SkippedSubmodule[] = [];

  async function close(): Promise<void> {
    await Promise.all(repositories.map((one) => one.close()));
  }

  async function readSubmodule(
    parent: GitSource,
    commit: string,
    path: string,
    { url, update }: SubmoduleSettings = {},
  ): Promise<TreeEntry[]> {
    function skip(reason: string): TreeEntry[] {
      skipped.push({ path, reason });
      return [];
    }
    if (!url) return skip('.gitmodules has no address for it.');
    if (update === 'none') return skip('.gitmodules says "update = none".');
    if (repositories.length > maxSubmodules) return skip(`The source has over ${maxSubmodules} submodules.`);
    try {
      return (await readCommit(submoduleSource(url, parent), commit, path)).entries;
    } catch (error) {
      if (isSkillhelmError(error, 'GIT_FAILED') || isSkillhelmError(error, 'SOURCE_INVALID'))
        return skip(error.message);
      throw error;
    }
  }

  /** `at` is where the commit's files will appear. */
  async function readCommit(
    from: GitSource,
    wanted: string,
    at: string,
  ): Promise<{ commit: string; entries: TreeEntry[] }> {
    const repository = await openRepository(context);
    repositories.push(repository);
    const commit = await fetchCommit(repository, from, wanted);
    const listing = await repository.git('ls-tree', '-r', '-z', '--long', commit);
    if (!listing.ok) throw gitFailed(from, listing);

    const entries: TreeEntry[] = [];
    let gitmodules: Map<string, SubmoduleSettings> | undefined;
    for (const line of listing.stdout.split('\0')) {
      const [, mode, id = '', digits, path = ''] = /^(\d+) (?:blob|commit) (\w+) +(\S+)\t(.*)$/s.exec(line) ?? [];
      if (mode === undefined) continue;
      // git itself never writes `..` into a tree, but it hands one over.
      cleanRelativePath(path);
      const size = Number(digits);
      if (mode === '160000') {
        const settings = (gitmodules ??= await readGitmodules(repository, commit)).get(path);
        entries.push({ kind: 'mount', path, load: () => readSubmodule(from, id, joinPath(at, path), settings) });
      } else if (mode === '120000' && size <= maxLinkBytes) {
        entries.push({ kind: 'link', path, target: decodeText(await repository.readBlob(id, size)) });
      } else {
        let spooled: Promise<Content> | undefined;
        const content = async (): Promise<Content> => {
          if (size > limits.skillBytes) throw limitExceeded('skillBytes', limits.skillBytes, path);
          return (spooled ??= repository.readBlob(id, size).then((bytes) => spoolChunks(spool(), [bytes])));
        };
        entries.push({ kind: 'file', path, size, executable: mode === '100755', content });
      }
    }
    return { commit, entries };
  }

  try {
    const { commit, entries } = await readCommit(source, pinned ?? source.ref ?? 'HEAD', `/${name}`);
    return { folder: treeFolder(name, entries), resolved: commit, skipped, close };
  } catch (error) {
    await close();
    throw error;
  }
}
