// Type-checks all packages as one program, from their source, so that nothing has to be built first.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages, repository } from './packages.ts';
import { sourceFiles } from './sources.ts';
import { run } from './toolchain.mjs';

const folder = join(repository, 'node_modules/.cache/check-types');
const paths = Object.fromEntries(Object.entries(sourceFiles()).map(([specifier, file]) => [specifier, [file]]));
const project = {
  extends: join(repository, 'tsconfig.json'),
  compilerOptions: { paths, rootDir: repository },
  include: publishedPackages().map((published) => join(published.folder, 'src')),
};
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
run('tsc', ['-p', folder]);
