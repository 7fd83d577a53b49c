// Compares every entry point's declarations with its snapshot in api/. With --update, it renews the snapshots.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { publishedPackages, type Package } from '../scripts/packages.ts';
import { brokenRules, snapshotOf } from './api-rules.ts';

interface EntryPoint {
  folder: string;
  declarations: string;
  /** The name of its file in api/. */
  snapshot: string;
}

function entryPointsOf({ folder, manifest: { name, exports } }: Package): EntryPoint[] {
  return Object.entries(exports).flatMap(([subpath, target]) => {
    const module = /dist\/[^"]+?(?=\.(d\.ts|js)")/.exec(JSON.stringify(target))?.[0];
    // A subpath with an extension is a file to link or to copy.
    if (!module || /\.\w+$/.test(subpath) || subpath.startsWith('./internal')) return [];
    return {
      folder,
      declarations: join(folder, `${module}.d.ts`),
      snapshot: snapshotOf(name + subpath.slice(1)),
    };
  });
}

function configure(entry: EntryPoint, scratch: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(entry.folder, 'package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: entry.folder,
      mainEntryPointFilePath: entry.declarations,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: { module: 'nodenext', target: 'es2023', skipLibCheck: true } } },
      apiReport: {
        enabled: true,
        reportFileName: entry.snapshot,
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
        // A type that is not exported is still part of the exports that use it.
        includeForgottenExports: true,
        tagsToReport: { '@experimental': true },
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

/** Whether a name has a comment is no part of the API. */
function withoutRemarks(report: string): string {
  return report
    .replaceAll(/ (@public|\(undocumented\)|\(No @packageDocumentation .*)/g, '')
    .replaceAll(/^ *\/\/\n/gm, '');
}

/** The report of each entry point, by the name of its snapshot. */
function reportsOf(entries: EntryPoint[]): Map<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-api-'));
  const additionalEntryPoints = entries.map(({ declarations }) => declarations);
  const reports = new Map<string, string>();
  let compilerState: CompilerState | undefined;
  for (const entry of entries) {
    const config = configure(entry, scratch);
    compilerState ??= CompilerState.create(config, { additionalEntryPoints });
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => void (message.handled = message.logLevel !== ExtractorLogLevel.Error),
    });
    reports.set(entry.snapshot, withoutRemarks(readFileSync(join(scratch, entry.snapshot), 'utf8')));
  }
  rmSync(scratch, { recursive: true });
  return reports;
}

function* faults(reports: Map<string, string>): Generator<string> {
  const remedy = 'If that is meant, run "npm run api:update" and commit the change.';
  for (const [snapshot, report] of reports) {
    const committed = join('api', snapshot);
    if (!existsSync(committed) || readFileSync(committed, 'utf8') !== report) yield `${committed} differs. ${remedy}`;
  }
  for (const file of readdirSync('api')) if (!reports.has(file)) yield `api/${file} has no entry point. ${remedy}`;
}

const reports = reportsOf(publishedPackages().flatMap(entryPointsOf));
if (process.argv.includes('--update')) {
  rmSync('api', { recursive: true, force: true });
  mkdirSync('api');
  for (const [snapshot, report] of reports) writeFileSync(join('api', snapshot), report);
}
const found = [...brokenRules(reports), ...faults(reports)];
for (const fault of found) console.error(fault);
if (found.length > 0) process.exit(1);
console.log(`The ${reports.size} entry points match their snapshots.`);
