import { writeFileSync } from 'node:fs';

export function writeShim(path: string, script: string): void {
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755, flag: 'wx' });
}
