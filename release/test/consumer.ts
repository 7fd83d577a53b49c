import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { readManifest, repository } from '../../scripts/packages.ts';
import { run, userEnv } from './programs.ts';

// The declarations of the AI SDK, for one, need types that it does not bring.
const inOthersPackage = /^node_modules\/(?!@?skillhelm\/)/;

/** A user's project, which starts with the jobs and no package. */
export interface Consumer {
  folder: string;
  /** An empty home folder, and no key. */
  env: NodeJS.ProcessEnv;
  /** Our scope comes from the registry on loopback, and all else from the one that npm is set up with. */
  install(...specs: string[]): Promise<void>;
  /** The names of all installed packages, at any depth. */
  installed(): string[];
  run(program: string, ...args: string[]): Promise<string>;
  /** Checks these files, and those of our installed declarations that they reach. */
  typeCheck(...files: string[]): Promise<void>;
}

/** Other people's packages, in the versions that the workspace is tested with. */
export function pinned(...names: string[]): string[] {
  const { devDependencies = {} } = readManifest(join(repository, 'release'));
  return names.map((name) => `${name}@${devDependencies[name]!}`);
}

export function createConsumer(): Consumer {
  const { scratch, registry } = inject('sources');
  const parent = mkdtempSync(join(scratch, 'consumer-'));
  const [folder, home] = [join(parent, 'project'), join(parent, 'home')];
  const env = { PATH: userEnv.PATH, HOME: home };
  const write = (name: string, json: object): void => writeFileSync(join(folder, name), JSON.stringify(json));

  mkdirSync(home);
  cpSync(join(repository, 'release/jobs'), folder, { recursive: true });
  // Two optional addons of just-bash, which we never load, would compile and download from outside the registry.
  const { allowScripts } = readManifest(repository);
  write('package.json', { name: 'consumer', private: true, type: 'module', allowScripts });

  return {
    folder,
    env,
    async install(...specs) {
      await run('npm', ['install', `--@skillhelm:registry=${registry}`, ...specs], folder);
    },
    installed() {
      const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')) as { packages: object };
      return Object.keys(packages).flatMap((path) => path.split('node_modules/').slice(1).slice(-1));
    },
    run: (program, ...args) => run(program, args, folder, env),
    async typeCheck(...files) {
      // A peer may have brought Node's types, and two copies clash.
      const hasNodeTypes = existsSync(join(folder, 'node_modules/@types/node'));
      const types = [hasNodeTypes ? 'node' : join(repository, 'node_modules/@types/node')];
      const compilerOptions = {
        module: 'nodenext',
        target: 'es2023',
        strict: true,
        checkJs: true,
        noEmit: true,
        types,
      };
      write('tsconfig.json', { compilerOptions, files });
      await run(join(repository, 'node_modules/.bin/tsc'), [], folder).catch((error: Error) => {
        const faults = error.message.split('\n').filter((line) => /\berror TS\d+/.test(line));
        if (faults.length === 0 || !faults.every((fault) => inOthersPackage.test(fault))) throw error;
      });
    },
  };
}
