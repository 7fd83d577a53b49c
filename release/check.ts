// `npm run lint:packages`: checks each tarball as it would be published.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { packAll, type PackedPackage } from '../scripts/packages.ts';
import { tarballBudget } from '../test-support/size-budgets.ts';

const requiredFiles = ['LICENSE', 'README.md'];
const requiredFields = ['description', 'keywords', 'license', 'engines', 'sideEffects'] as const;
const expectedFile =
  /^((bin|completion|dist|image|skills|src)\/.*|[\w-]+\.(css|d\.ts)|CHANGELOG\.md|LICENSE|README\.md|package\.json)$/;
const strayFile = /(^|\/)(\.[^/]*|__pycache__|node_modules|fixtures)(\/|$)|\.(test\.\w+|log|orig|tgz|tsbuildinfo)$/;

function contentFaults({ folder, manifest, tarball }: PackedPackage, size: number): string[] {
  const listing = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' });
  const files = listing
    .trim()
    .split('\n')
    .map((path) => path.replace('package/', ''));
  const budget = tarballBudget(basename(folder));
  return [
    ...requiredFiles.filter((file) => !files.includes(file)).map((file) => `It has no ${file}.`),
    ...requiredFields.filter((field) => manifest[field] === undefined).map((field) => `It states no "${field}".`),
    ...files.filter((file) => !expectedFile.test(file) || strayFile.test(file)).map((file) => `${file} is stray.`),
    ...(size > budget ? [`Its ${size} bytes are over the budget of ${budget}.`] : []),
  ];
}

async function publintFaults(bytes: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true, level: 'warning' });
  return messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`);
}

async function typeFaults(bytes: Uint8Array): Promise<string[]> {
  // Style sheets and classic scripts are not modules, and have no types.
  const result = await checkPackage(createPackageFromTarballData(bytes), { excludeEntrypoints: [/\.(css|js)$/] });
  if (!result.types) return ['attw: It has no types.'];
  // The packages are ES modules, so `require` and the resolution of Node 10 do not count.
  const counts = (problem: object): boolean =>
    !Object.values(problem).some((value) => value === 'node10' || value === 'node16-cjs');
  return result.problems.filter(counts).map((problem) => `attw: ${JSON.stringify(problem)}`);
}

const destination = mkdtempSync(join(tmpdir(), 'skillhelm-pack-'));
try {
  for (const packed of packAll(destination)) {
    const bytes = new Uint8Array(readFileSync(packed.tarball));
    const faults = [
      ...contentFaults(packed, bytes.length),
      ...(await publintFaults(bytes)),
      ...(await typeFaults(bytes)),
    ];
    console.log(`${faults.length > 0 ? '✗' : '✓'} ${packed.manifest.name}, ${Math.ceil(bytes.length / 1000)} kB`);
    for (const fault of faults) console.log(`    ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  rmSync(destination, { recursive: true });
}
