import { basename, resolve } from 'node:path';
import { listSkillFiles, type Folder, type Limits } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { findUndeclaredImports } from '@skillhelm/sandbox-node/requirements';
import { fixFolder, formatFinding, rules, toSarif, validateFolders, type Finding } from '@skillhelm/validator';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, exitCodes, usageError, type Cli } from '../cli.ts';
import { findNeighbours, findSkillFolders, foldersByName } from '../skill-paths.ts';
import { count } from '../wording.ts';

interface Flags {
  strict?: boolean;
  fix?: boolean;
  format: 'text' | 'json' | 'sarif';
  ignore?: string[];
  maxWarnings?: number;
  quiet?: boolean;
}

interface Report {
  valid: boolean;
  diagnostics: Finding[];
  /** How many skills. */
  checked: number;
  fixed: Finding[];
}

const styles = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

function ruleCodes(value: string, previous: string[] = []): string[] {
  const codes = value.split(',').map((code) => code.trim().toUpperCase());
  const unknown = codes.find((code) => !Object.hasOwn(rules, code));
  if (unknown !== undefined) throw new InvalidArgumentError(`There is no rule "${unknown}".`);
  return [...previous, ...codes];
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(value);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument(
      '[paths...]',
      "SKILL.md files, skills' folders or names, or folders of skills (default: the project's roots)",
    )
    .option('--strict', 'fail on every breach of the Agent Skills specification')
    .option('--fix', 'apply the unambiguous fixes in place')
    .addOption(new Option('--format <format>', 'how to report').choices(['text', 'json', 'sarif']).default('text'))
    .option('--ignore <codes>', 'rules to leave out, with commas between them (repeatable)', ruleCodes)
    .option('--max-warnings <count>', 'fail with more warnings than this', wholeNumber)
    .option('--quiet', 'report errors only')
    .addHelpText(
      'after',
      examples('validate skills/pdf', 'validate skills --strict --fix', 'validate . --format sarif > skills.sarif'),
    )
    .action(async (paths: string[], flags: Flags) => {
      const report = await validate(paths, flags, cli);
      const warnings = report.diagnostics.filter(({ severity }) => severity === 'warning').length;
      const tooManyWarnings = warnings > (flags.maxWarnings ?? Infinity);
      if (tooManyWarnings) report.valid = false;
      if (!report.valid) cli.exitCode = exitCodes.failed;

      const shown = report.diagnostics.filter(({ severity }) => !flags.quiet || severity === 'error');
      const value = flags.format === 'sarif' ? toSarif(shown) : { ...report, diagnostics: shown };
      if (flags.format === 'text' && !cli.output.json) printFindings(shown, report.fixed, cli);
      cli.output.result(value, () => (flags.format === 'text' ? summary(report) : JSON.stringify(value, undefined, 2)));
      if (tooManyWarnings) cli.output.note(`That is more warnings than --max-warnings allows (${flags.maxWarnings}).`);
    });
}

async function validate(paths: string[], { strict, fix, ignore }: Flags, cli: Cli): Promise<Report> {
  const project = await cli.project();
  const given = paths.length > 0 ? paths : project.roots;
  if (given.length === 0) throw usageError('The project has no folder of skills.', 'Name one: skillhelm validate PATH');
  if (fix && paths.length === 0) {
    throw usageError('--fix needs a path, as the roots may hold installed skills.', 'Name the skills to fix.');
  }

  const files = nodeFiles();
  const named = await foldersByName(files, paths, project);
  if (fix && named.size > 0) {
    throw usageError(
      '--fix needs a path, as a name may be that of an installed skill.',
      `Give ${[...named.values()].join(' ')}`,
    );
  }
  const found = await findSkillFolders(
    files,
    given.map((path) => named.get(path) ?? path),
    project.limits,
  );
  const folders = found.folders.map((path) => ({ files, path }));
  const options = { strict, ignore, limits: project.limits };
  const fixed: Finding[] = [];
  const failures = [...found.findings];
  for (const folder of fix ? folders : []) {
    const outcome = await fixFolder(folder, options);
    fixed.push(...outcome.fixed);
    failures.push(...outcome.diagnostics);
  }

  let verdict = await validateFolders(folders, options);
  // Few skills have dependencies, so other folders are searched only once one is missed.
  if (verdict.diagnostics.some(({ code }) => code === 'DEPENDENCY_MISSING')) {
    const otherSkills = await findNeighbours(files, found.folders, project);
    verdict = await validateFolders(folders, { ...options, otherSkills });
  }
  const diagnostics = [...failures, ...verdict.diagnostics];
  if (!ignore?.includes('IMPORT_UNDECLARED'))
    for (const folder of folders) diagnostics.push(...(await checkImports(folder, project.limits)));
  return {
    valid: diagnostics.every(({ severity }) => severity !== 'error'),
    diagnostics,
    checked: folders.length,
    fixed,
  };
}

async function checkImports(folder: Folder, limits: Limits): Promise<Finding[]> {
  // The validator has reported a folder that cannot be listed.
  const listed = await listSkillFiles(folder, limits).catch(() => []);
  const files = listed.map(({ path }) => path);
  const found = await findUndeclaredImports({
    name: basename(resolve(folder.path)),
    digest: '',
    origin: { kind: 'local', label: folder.path },
    folder,
    files,
  });
  return found.map((finding) => ({
    ...finding,
    code: 'IMPORT_UNDECLARED',
    severity: rules.IMPORT_UNDECLARED.severity,
  }));
}

function printFindings(findings: Finding[], fixed: Finding[], { output }: Cli): void {
  for (const { path, line, code, fix } of fixed)
    output.write(`${path}:${line}: fixed ${code}: ${fix?.title}.\n`, 'green');
  if (fixed.length > 0) output.write('\n');
  for (const finding of findings) {
    const [heading, ...details] = formatFinding(finding).split('\n');
    output.write(`${heading}\n`, styles[finding.severity]);
    output.write(`${details.join('\n')}\n\n`);
  }
}

function summary({ diagnostics, checked, fixed }: Report): string {
  const counts = Object.entries({ error: 'error', warning: 'warning', info: 'note' }).flatMap(([severity, noun]) => {
    const found = diagnostics.filter((finding) => finding.severity === severity).length;
    return found > 0 ? count(found, noun) : [];
  });
  const fixable = diagnostics.filter(({ fix }) => fix).length;
  return [
    `Checked ${count(checked, 'skill')}: ${counts.join(', ') || 'no problems'}.`,
    ...(fixed.length > 0 ? [`Fixed ${fixed.length}.`] : []),
    ...(fixable > 0 ? [`--fix repairs ${fixable}.`] : []),
  ].join(' ');
}
