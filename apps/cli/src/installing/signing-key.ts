import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { userStateFolder } from '@skillhelm/runtime/node/project';

export const defaultKeyPath = (): string => join(userStateFolder(), 'keys/signing.pem');

export async function readSigningKey(path?: string): Promise<string> {
  if (path === undefined && !existsSync(defaultKeyPath())) {
    throw new SkillhelmError('KEY_INVALID', 'There is no signing key yet.', {
      remedy: 'Make one with: skillhelm keygen',
    });
  }
  return new TextDecoder().decode(await nodeFiles().read(path ?? defaultKeyPath()));
}
