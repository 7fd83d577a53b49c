// Finds the image, and learns from one short container what it holds and whether the engine shares our folders.
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { wellKnown } from '../packages/toolchain.ts';
import type { Scratch } from '../processes/scratch.ts';
import { defaultImage } from './build.ts';
import { unavailable, type Engine } from './engine.ts';
import { bindFlag, confinement } from './run.ts';
import { findImage, requiredPrograms, withPrograms } from './with-programs.ts';

export interface Image {
  /** Of the one to run, which has all that the agent needs. */
  id: string;
  /** A container that is not root can work in the host's folders, and what it writes there is the user's. */
  canShare: boolean;
  hasPython: boolean;
  /** For the system prompt. */
  description: string;
}

/** The user that a guest runs as. In a shared folder it must be the host's user. */
export function guestUser(engine: Engine, isShared: boolean): { user: number; group: number; flags: string[] } {
  const [user = 1000, group = 1000] = isShared ? [process.getuid?.(), process.getgid?.()] : [];
  return {
    user,
    group,
    flags: [`--user=${user}:${group}`, ...(isShared && engine.isRootless ? ['--userns=keep-id'] : [])],
  };
}

const survey = `
for name in "$@"; do command -v "$name" >/dev/null 2>&1 && echo "$name="; done
echo "node=$(node --version 2>/dev/null)"
echo "python=$(python3 --version 2>/dev/null)"
{ read -r token </run/probe/token && echo "$token" >/run/probe/answer; } 2>/dev/null
exit 0`;

async function look(engine: Engine, id: string, flags: string[]): Promise<Map<string, string>> {
  const names = [...wellKnown, ...requiredPrograms, 'npm', 'chromium'];
  const output = await engine.run('run', ...confinement(engine), ...flags, id, '-c', survey, 'sh', ...names);
  return new Map(
    Array.from(output.matchAll(/^([\w-]+)=[^\d\n]*([\d.]*)/gm), ([, name = '', version = '']) => [name, version]),
  );
}

/** Gives nothing where the folder is not shared, as under an engine on another machine. */
async function lookWhileSharing(engine: Engine, id: string, folder: string): Promise<Map<string, string> | undefined> {
  const [token, answer] = [`${randomUUID()}\n`, join(folder, 'answer')];
  writeFileSync(join(folder, 'token'), token);
  try {
    const found = await look(engine, id, [...guestUser(engine, true).flags, bindFlag(folder, '/run/probe', false)]);
    const isOurs = readFileSync(answer, 'utf8') === token && statSync(answer).uid === statSync(folder).uid;
    return isOurs ? found : undefined;
  } catch {
    return undefined;
  }
}

function describe(found: Map<string, string>): string {
  const [python, node] = [found.get('python'), found.get('node')];
  const installed = [
    python && `Python ${python}`,
    `Node ${node ?? ''}`.trim(),
    ...wellKnown.filter((name) => found.has(name)),
    found.has('chromium') && 'Chromium (Playwright finds it)',
  ].filter(Boolean);
  const managers = [python && '`pip install`, `uv`', found.has('npm') && '`npm install`, `npx`'].filter(Boolean);
  return [
    `Installed: ${installed.join(', ')}.`,
    ...(managers.length > 0 ? [`Get packages with ${managers.join(', ')}; they last for this run.`] : []),
    'There is no sudo or apt: system programs come from the container image, which only the user can change.',
  ].join(' ');
}

export async function openImage(engine: Engine, name: string, scratch: Scratch, mayShare: boolean): Promise<Image> {
  if (!/^\w[\w./:@-]*$/.test(name)) {
    throw new SkillhelmError('INVALID_OPTION', `${JSON.stringify(name)} is not the name of an image.`, {
      remedy: 'Give one such as python:3.13-slim.',
    });
  }
  const given = await findImage(engine, name);
  if (!given) {
    const command = name === defaultImage ? 'skillhelm image build' : `${engine.name} pull ${name}`;
    throw unavailable(`${engine.name} does not have the image ${name}.`, `Run: ${command}`);
  }
  // A guest is never root, so it could not write to root's folders.
  const shared =
    mayShare && process.getuid?.() !== 0 ? await lookWhileSharing(engine, given.id, scratch.folder()) : undefined;
  const found =
    shared ??
    (await look(engine, given.id, guestUser(engine, false).flags).catch(({ message }: Error) => {
      throw unavailable(
        `${engine.name} could not run /bin/sh in ${name}: ${message}`,
        'Use an image that has a shell.',
      );
    }));

  const [major = 0, minor = 0] = (found.get('node') ?? '').split('.').map(Number);
  if (major < 22 || (major === 22 && minor < 18)) found.delete('node');
  const missing = requiredPrograms.filter((program) => !found.has(program));
  return {
    id: missing.length > 0 ? await withPrograms(engine, { ...given, name }, missing, scratch) : given.id,
    canShare: shared !== undefined,
    hasPython: Boolean(found.get('python')),
    description: describe(found),
  };
}
