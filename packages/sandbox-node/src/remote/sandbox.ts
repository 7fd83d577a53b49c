import { posix } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import type { Enforcement, Sandbox } from '@skillhelm/sandbox-core';
import { defaultCacheFolder } from '../portable/snapshots.ts';
import { createScratch } from '../processes/scratch.ts';
import type { Backend } from '../session/backend.ts';
import { nodeSandbox } from '../session/sandbox.ts';
import { machinePaths } from './machine.ts';
import type { RemoteMachine, RemoteSandboxOptions } from './options.ts';

function invalid(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_OPTION', `The remote sandbox's ${message}`, { remedy });
}

/**
 * The `remote` tier, on any provider of the AI SDK's sandbox sessions. Close the sandbox when you are done.
 * @experimental
 */
export function createRemoteSandbox<Machine extends RemoteMachine>(options: RemoteSandboxOptions<Machine>): Sandbox {
  const { network = 'open', folder = '/var/tmp/skillhelm' } = options;
  if (typeof options.create !== 'function') {
    throw invalid(
      'create is not a function.',
      'Pass one that makes a new session, such as () => provider.createSession().',
    );
  }
  if (network !== 'open' && network !== 'closed') {
    throw invalid(`network cannot be ${JSON.stringify(network)}.`, 'Use "open" or "closed".');
  }
  if (!/^(\/[\w.-]+){2,}$/.test(folder) || posix.normalize(folder) !== folder || folder.startsWith('/tmp/')) {
    throw invalid(
      `folder cannot be ${JSON.stringify(folder)}.`,
      'Use a folder of its own outside /tmp, such as /home/user/skillhelm.',
    );
  }

  const paths = machinePaths(folder);
  const enforced: Enforcement = {
    tier: 'remote',
    files: 'enforced',
    network: network === 'closed' ? 'enforced' : 'none',
  };
  const backend: Backend = {
    isolation: enforced,
    runs: ['script', 'typed', 'shell'],
    skillsFolder: paths.skills,
    describe: async () =>
      `It is a remote machine${network === 'closed' ? ' with no network' : ', on which you may install packages'}. ` +
      'Installed packages, node_modules and .venv are not copied to or from it, and last only until the turn ends.',
    open: async (place) => (await import('./session.ts')).openRemoteSession(options, { paths, enforced }, place),
  };
  return nodeSandbox(backend, { scratch: createScratch(), cacheFolder: defaultCacheFolder(), readOnly: [] });
}
