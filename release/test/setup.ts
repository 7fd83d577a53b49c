// Makes what the tests install, with the commands that CONTRIBUTING.md and the README give.
import assert from 'node:assert/strict';
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { repository } from '../../scripts/packages.ts';
import { run } from './programs.ts';
import { startRegistry } from './registry.ts';

interface Sources {
  /** Removed when the tests end. */
  scratch: string;
  registry: string;
  /** A repository whose one commit is the checkout as it is now. */
  gitFolder: string;
  /** One for each package. */
  tarballs: string[];
  /** The root's, which holds them all. */
  rootTarball: string;
}

declare module 'vitest' {
  interface ProvidedContext {
    sources: Sources;
  }
}

async function commitCheckout(folder: string): Promise<void> {
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], repository);
  for (const path of listed.split('\0')) {
    if (path && existsSync(join(repository, path))) cpSync(join(repository, path), join(folder, path));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run('git', ['init', '--initial-branch=main'], folder);
  await run('git', ['add', '--force', '.'], folder);
  await run('git', [...author, 'commit', '--no-verify', '--message=The checkout'], folder);
}

export default async function setup(project: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skillhelm-install-')));
  const registry = await startRegistry(scratch);
  const tearDown = (): void => {
    registry.close();
    rmSync(scratch, { recursive: true, force: true });
  };

  try {
    const release = ['run', 'release', '--', ...registry.releaseFlags];
    await run('npm', [...release, '--dry-run'], repository);
    assert.equal((await fetch(`${registry.url}skillhelm`)).status, 404, 'A dry run must publish nothing.');
    await run('npm', release, repository);

    const [gitFolder, each, root] = [join(scratch, 'git'), join(scratch, 'tarballs'), join(scratch, 'root')];
    await commitCheckout(gitFolder);
    await run('npm', ['run', 'tarballs', '--', each], repository);
    mkdirSync(root);
    await run('npm', ['pack', '--pack-destination', root], repository);

    const [tarballs, [rootTarball = '']] = [globSync(`${each}/*.tgz`), globSync(`${root}/*.tgz`)];
    project.provide('sources', { scratch, registry: registry.url, gitFolder, tarballs, rootTarball });
  } catch (error) {
    tearDown();
    throw error;
  }
  return tearDown;
}
