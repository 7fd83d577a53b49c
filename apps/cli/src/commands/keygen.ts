import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileFailed, SkillhelmError } from '@skillhelm/core';
import { generateSigningKeys } from '@skillhelm/installer';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { defaultKeyPath } from '../installing/signing-key.ts';

export function define(command: Command, cli: Cli): void {
  command
    .option('--out <file>', 'where the private key goes (default: your state folder)')
    .addHelpText('after', examples('keygen', 'keygen --out ~/keys/team.pem'))
    .action(async ({ out = defaultKeyPath() }: { out?: string }) => {
      const path = resolve(out);
      const publicKeyPath = `${path.replace(/\.pem$/, '')}.pub`;
      const taken = [path, publicKeyPath].find((file) => existsSync(file));
      if (taken) {
        throw new SkillhelmError('KEY_EXISTS', `${taken} exists, and a key is never overwritten.`, {
          remedy: 'Use that key, or give another file with --out.',
        });
      }

      const { publicKey, privateKey } = await generateSigningKeys();
      try {
        mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        writeFileSync(path, privateKey, { flag: 'wx', mode: 0o600 });
        writeFileSync(publicKeyPath, `${publicKey}\n`);
      } catch (cause) {
        throw fileFailed(path, 'cannot be written', cause);
      }
      cli.output.result({ path, publicKeyPath, publicKey }, () =>
        [`Private key, to keep secret: ${path}`, `Public key, to hand out: ${publicKeyPath}`, publicKey].join('\n'),
      );
    });
}
