import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { findEngine, type EngineName } from './engine.ts';

// With this prefix no engine takes it for a name on a public registry.
export const defaultImage = 'localhost/skillhelm:latest';

/** The path of the file that `buildImage` builds. */
export const containerfile: string = join(import.meta.dirname, '../../image/Containerfile');

export interface BuildOptions {
  /** In place of the official Node image. */
  base?: string;
  /** Further arguments of the engine's `build`. */
  args?: readonly string[];
  signal?: AbortSignal;
  onOutput?(this: void, text: string): void;
}

/** Builds the default image of the `container` tier. */
export async function buildImage(options: BuildOptions = {}): Promise<{ image: string; engine: EngineName }> {
  const { base, args = [], signal, onOutput } = options;
  const engine = await findEngine();
  const flags = [...engine.startFlags, ...(base ? [`--build-arg=BASE=${base}`] : []), ...args];
  const command = ['build', '--tag', defaultImage, '--file', containerfile, ...flags, join(containerfile, '..')];
  const child = spawn(engine.program, command, { stdio: ['ignore', 'pipe', 'pipe'], signal, windowsHide: true });
  let last = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      last = (last + text).slice(-2000);
      onOutput?.(text);
    });
  }
  const [exitCode] = (await once(child, 'close')) as [number | null];
  if (exitCode === 0) return { image: defaultImage, engine: engine.name };
  throw new SkillhelmError('IMAGE_BUILD_FAILED', `${engine.name} build failed: ${last.trim().split('\n').at(-1)}`, {
    remedy:
      'It downloads the base image and packages from Debian, PyPI and npm. Behind a mirror, name its copy with --base.',
  });
}
