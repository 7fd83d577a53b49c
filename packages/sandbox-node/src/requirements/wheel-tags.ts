// Which Python the packages in a folder were built for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFilename } from '@skillhelm/sandbox-core/internal/wheels';
import { namesIn } from '../interpreters.ts';

/** For each package, `pure`, `wasm`, or `native` for one that the portable engine cannot load. */
export function packageKinds(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith('.dist-info') && namesIn(join(folder, name)).includes('WHEEL'))
    .map((name) => {
      const tags = readFileSync(join(folder, name, 'WHEEL'), 'utf8').match(/(?<=^Tag: *)\S+/gm) ?? [];
      const release = name.slice(0, -'.dist-info'.length);
      return tags.map((tag) => parseFilename(`${release}-${tag}.whl`)?.kind).find(Boolean) ?? 'native';
    });
}
