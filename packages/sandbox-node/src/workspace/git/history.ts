import { isInside } from '@skillhelm/core';
import { statOf } from '../guard/paths.ts';
import { walk } from '../tree.ts';
import type { Repository } from './repositories.ts';
import type { Git } from './run.ts';
import { blobId } from './tracking.ts';

const mostTips = 2000;
const mostFiles = 500;

/** The commits that the repository's refs and `HEAD` name now. */
export async function tipsOf(git: Git, { folder }: Repository): Promise<string[]> {
  const listing = await git([`--git-dir=${folder}`, 'rev-list', '--no-walk', '--all']);
  return (listing ?? '').split('\n').filter(Boolean).slice(0, mostTips);
}

function filesAt(path: string): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  const files: string[] = [];
  walk(path, (inner, entry) => {
    if (!entry.isDirectory()) files.push(`${path}/${inner}`);
  });
  return files;
}

/** Whether all that is at `path` was once there in the history of `tips`, as after a checkout. */
export async function isInHistory(
  git: Git,
  { common, top }: Repository,
  tips: readonly string[],
  path: string,
): Promise<boolean> {
  const [tip] = tips;
  if (tip === undefined || top === undefined || !isInside(top, path)) return false;
  const inner = (file: string): string => file.slice(top.length + 1);
  const objectsAt = async (place: string): Promise<Set<string>> => {
    const list = ['rev-list', '--objects', '--full-history', '--max-count=500', '--stdin', '--', inner(place)];
    return new Set(
      (await git(['--literal-pathspecs', `--git-dir=${common}`, ...list], `${tips.join('\n')}\n`))?.split('\n'),
    );
  };

  const files = filesAt(path);
  if (files.length === 0 || files.length > mostFiles) return false;
  const objects = await objectsAt(path);
  for (const file of files) {
    const line = `${blobId(file, tip.length)} ${inner(file)}`;
    // An object is listed once, under the first of its paths.
    if (!objects.has(line) && (file === path || !(await objectsAt(file)).has(line))) return false;
  }
  return true;
}
