import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinPath, limitExceeded, SkillhelmError } from '@skillhelm/core';
import { unpack } from '../archives/unpack.ts';
import { parseObject } from '../documents.ts';
import type { Checkout, Context } from '../sources/context.ts';
import { checkSource, describeSource } from '../sources/parse.ts';
import { spoolFile } from '../spool.ts';
import type { InstallSource } from '../types.ts';
import { runProgram } from './programs.ts';

/** Has npm fetch the tarball, so that the user's registries, tokens and proxies apply and its integrity is checked. */
export async function checkOutNpm(
  source: Extract<InstallSource, { type: 'npm' }>,
  context: Context,
  pinned?: string,
): Promise<Checkout> {
  const { files, cwd, limits, spool, signal } = context;
  const label = describeSource(checkSource({ ...source, range: pinned ?? source.range ?? 'latest' }));
  const failed = (reason: string): SkillhelmError =>
    new SkillhelmError('NPM_FAILED', `${label} could not be fetched: ${reason}`, {
      remedy: 'Check the name, the version and your npm configuration.',
    });

  const scratch = await mkdtemp(join(tmpdir(), 'skillhelm-npm-'));
  try {
    const flags = [
      '--ignore-scripts',
      '--prefer-online',
      '--no-update-notifier',
      '--loglevel=error',
      '--workspaces=false',
    ];
    const args = ['pack', ...flags, '--pack-destination', scratch, '--', label.slice('npm:'.length)];
    const { ok, stderr } = await runProgram('npm', args, { cwd, signal });
    const [name] = await readdir(scratch);
    if (!ok || !name)
      throw failed(
        stderr
          .replaceAll(/^npm (error|ERR!) ?/gm, '')
          .split('\n', 2)
          .join(': '),
      );

    const tarball = join(scratch, name);
    const { size } = await stat(tarball);
    if (size > limits.archiveBytes) throw limitExceeded('archiveBytes', limits.archiveBytes, label);
    const folder = await unpack(await spoolFile(spool, files, tarball, size), label, context);
    const manifest = await folder.files.read(joinPath(folder.path, 'package.json'));
    return {
      folder,
      resolved: String(parseObject(manifest, (reason) => failed(`its package.json ${reason}`)).version),
    };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
