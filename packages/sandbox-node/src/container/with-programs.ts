// An image needs only a shell. What else the agent needs is added in one layer, with its own libraries and loader.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { hostPath } from '../interpreters.ts';
import { nodeProgram } from '../node-program.ts';
import { writeShim } from '../packages/shims.ts';
import type { Scratch } from '../processes/scratch.ts';
import { removeTree } from '../workspace/tree.ts';
import { defaultImage } from './build.ts';
import { unavailable, type Engine } from './engine.ts';
import { confinement } from './run.ts';

export const requiredPrograms: readonly string[] = ['node', 'bash', 'mkfifo'];

interface Found {
  id: string;
  architecture: string;
}

const folder = '/opt/skillhelm';
const nodeImage = 'docker.io/library/node:24-slim';

// Its arguments are a folder and the programs to copy into it.
const gather = `set -e; to=$1; shift; mkdir -p "$to/lib" "$to/programs"
for name in "$@"; do
  program=$(command -v "$name"); cp -L "$program" "$to/programs/$name"
  for library in $(ldd "$program" | grep -o '/[^ ]*'); do cp -fL "$library" "$to/lib"; done
done
cp "$to"/lib/ld-* "$to/loader"; chmod -R a+rX "$to"
`;

// Node takes the loader for itself, and would start that where a script starts another Node.
const ownPath = `if (process.execPath === '${folder}/loader') process.execPath = process.argv[0] = '${folder}/bin/node';\n`;

function shim(name: string): string {
  const preload = name === 'node' ? `NODE_OPTIONS="--require ${folder}/own-path.cjs $NODE_OPTIONS" ` : '';
  return `${preload}exec ${folder}/loader --library-path ${folder}/lib ${folder}/programs/${name} "$@"`;
}

export async function findImage(engine: Engine, name: string): Promise<Found | undefined> {
  const said = await engine.run('image', 'inspect', '--format', '{{.Id}} {{.Architecture}}', name).catch(() => '');
  const [id, architecture = ''] = said.trim().split(' ');
  return id ? { id, architecture } : undefined;
}

/** The programs come from another image, or without one from this machine. */
async function build(
  engine: Engine,
  context: string,
  base: string,
  missing: string[],
  donor?: string,
): Promise<string> {
  const added = join(context, 'added');
  mkdirSync(join(added, 'bin'), { recursive: true });
  for (const name of missing) writeShim(join(added, 'bin', name), shim(name));
  writeFileSync(join(added, 'own-path.cjs'), ownPath);
  writeFileSync(join(context, 'gather.sh'), gather);
  const lines = [`FROM ${base}`, `COPY added ${folder}`];
  if (donor) {
    const run = `RUN sh /gather.sh ${folder} ${missing.join(' ')}`;
    lines.splice(0, 2, `FROM ${donor} AS donor`, 'USER 0', 'COPY gather.sh /', `COPY added ${folder}`, run);
    lines.push(`FROM ${base}`, `COPY --from=donor ${folder} ${folder}`);
  } else {
    const env = { PATH: `${dirname(nodeProgram().path)}:${hostPath()}` };
    await promisify(execFile)('/bin/sh', [join(context, 'gather.sh'), added, ...missing], { env });
  }
  const file = join(context, 'Containerfile');
  writeFileSync(file, [...lines, `ENV PATH=${folder}/bin:\${PATH:-/usr/local/bin:/usr/bin:/bin}\n`].join('\n'));
  const built = await engine.run('build', '--quiet', '--network=none', ...engine.startFlags, '--file', file, context);
  const id = built.trim().split('\n').at(-1) ?? '';
  // A distribution's Node may need further files of its machine.
  await engine.run('run', ...confinement(engine), '--user=1000', id, '-c', 'node -e 0 && bash -c :');
  return id;
}

/** Gives the id of an image that is `image` with the `missing` programs. It is built once, and kept by the engine. */
export async function withPrograms(
  engine: Engine,
  image: Found & { name: string },
  missing: string[],
  scratch: Scratch,
): Promise<string> {
  const key = createHash('sha256').update([image.id, gather, ownPath, ...missing.map(shim)].join('\0'));
  const tag = `localhost/skillhelm-extended:${key.digest('hex').slice(0, 16)}`;
  const built = await findImage(engine, tag);
  if (built) return built.id;

  const isLikeHost = process.platform === 'linux' && image.architecture === process.arch.replace('x64', 'amd64');
  let setback = '';
  for (const donor of [...(isLikeHost ? [undefined] : []), defaultImage, nodeImage]) {
    if (donor && (await findImage(engine, donor))?.architecture !== image.architecture) continue;
    const context = scratch.folder();
    try {
      const id = await build(engine, context, image.name, missing, donor);
      await engine.run('tag', id, tag);
      return id;
    } catch (error) {
      setback = ` Adding that failed: ${(error as Error).message}`;
    } finally {
      removeTree(context);
    }
  }
  throw unavailable(
    `${image.name} lacks ${missing.join(', ').replace('node', 'Node 22.18 or later')}.${setback}`,
    `Get an image to take that from: ${engine.name} pull --platform linux/${image.architecture} ${nodeImage}`,
  );
}
