import { resolve } from 'node:path';
import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { packSkills } from '@skillhelm/installer';
import { Option, type Command } from 'commander';
import { printDiagnostic, projectCatalog } from '../catalog.ts';
import { examples, usageError, type Cli } from '../cli.ts';
import { formatBytes } from '../installing/progress.ts';
import { readSigningKey } from '../installing/signing-key.ts';

/** The real path of the pack that is about to be replaced. Any other file is a slip, such as the signing key. */
async function earlierPack(path: string): Promise<string | undefined> {
  const files = nodeFiles();
  const info = await files.stat(path);
  if (info?.kind !== 'file') return undefined;
  const start = new TextDecoder().decode(await files.read(path, { length: 2 }));
  if (info.size > 0 && start !== 'PK')
    throw usageError(`${path} exists, and is not a zip.`, 'Give another file with --out.');
  return files.realPath?.(path);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<names...>', 'skills of the roots; their dependencies come along')
    .requiredOption('--out <file>', 'the zip to write')
    .option('--sign', 'sign it with the key that keygen made')
    .addOption(new Option('--key <file>', 'sign it with this private key').implies({ sign: true }))
    .addHelpText('after', examples('pack pdf docx --out office.zip', 'pack notes --out notes.zip --sign'))
    .action(async (names: string[], { out, sign, key }: { out: string; sign?: boolean; key?: string }) => {
      const privateKey = sign ? await readSigningKey(key) : undefined;
      const { limits } = await cli.project();
      const path = resolve(out);
      const options = { privateKey, limits, savedAt: await earlierPack(path) };
      const { bytes, skills, diagnostics } = await packSkills(await projectCatalog(cli), names, options);
      await nodeFiles().write(path, bytes);

      for (const diagnostic of diagnostics) printDiagnostic(cli, diagnostic);
      const digest = await sha256(bytes);
      const packed = skills.map((skill) => ({ name: skill.name, digest: skill.digest }));
      const what = packed.map(({ name }) => name).join(', ');
      cli.output.result(
        { path, digest, signed: privateKey !== undefined, skills: packed, diagnostics },
        () => `Packed ${what} into ${path} (${formatBytes(bytes.length)}${sign ? ', signed' : ''}).\n${digest}`,
      );
    });
}
