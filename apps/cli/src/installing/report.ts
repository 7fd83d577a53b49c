import type { Diagnostic } from '@skillhelm/core';
import type { InstallResult, StagedSkill } from '@skillhelm/installer';
import { printDiagnostic } from '../catalog.ts';
import type { Cli } from '../cli.ts';
import { oneLine, table } from '../terminal.ts';
import { count } from '../wording.ts';
import { clearProgress, formatBytes } from './progress.ts';
import { linkFolder, type InstallFlags } from './setup.ts';
import { linkSkills } from './links.ts';

const scriptFile = /\.(py|sh|bash|[cm]?[jt]s|ps1|rb|pl)$/i;
const filesShownPerFolder = 4;

/** An error here is of another skill in the source, and stopped nothing. */
const asWarning = (diagnostic: Diagnostic): Diagnostic => ({ ...diagnostic, severity: 'warning' });

function describeDiagnostic({ path, line, message, remedy }: Diagnostic): string {
  return `${path ? `${path}${line ? `:${line}` : ''}: ` : ''}${message} ${remedy}`;
}

function scriptsOf({ files, locked }: StagedSkill): string[] {
  return files.filter((path) => scriptFile.test(path) || locked.executables.includes(path));
}

/** The summary of a skill that a person reviews before installing it, as `--dry-run --json` gives it. */
export function summarise(staged: StagedSkill): Record<string, unknown> {
  const { name, digest, size, skill, locked, diagnostics } = staged;
  const { description, allowedTools } = skill;
  const files = Object.keys(locked.files);
  return {
    name,
    description,
    digest,
    size,
    files,
    scripts: scriptsOf(staged),
    allowedTools,
    signer: locked.signer,
    diagnostics,
  };
}

/** Names the files at the top, and sums up each folder that holds many. */
function outline(paths: readonly string[]): string {
  const groups = Map.groupBy(paths, (path) => path.replace(/\/.*/s, '/'));
  const parts = Array.from(groups, ([folder, members]) =>
    members.length > filesShownPerFolder ? `${folder} (${members.length} files)` : members.join(', '),
  );
  return parts.join(', ');
}

function previewOf(staged: StagedSkill): string {
  const { name, skill, locked, size, diagnostics } = staged;
  const scripts = scriptsOf(staged);
  const others = Object.keys(locked.files).filter((path) => !scripts.includes(path));
  const needs = diagnostics.filter(({ code }) => code.startsWith('NEEDS_'));
  const rows = [
    ['about', oneLine(skill.description, 200)],
    ['files', outline(others)],
    ['scripts', scripts.join(', ')],
    ...needs.map(({ message }) => ['needs', message.replace(/^Needs /, '')]),
    ['depends', skill.dependencies.join(', ')],
    ['tools', skill.allowedTools.join(', ')],
    ['signer', locked.signer ?? ''],
    ...diagnostics
      .filter(({ severity }) => severity === 'warning')
      .map((found) => ['warning', describeDiagnostic(found)]),
  ];
  const head = `${oneLine(name)} (${count(Object.keys(locked.files).length, 'file')}, ${formatBytes(size)})`;
  return [
    head,
    ...rows.filter(([, text]) => text).map(([label = '', text = '']) => `  ${label.padEnd(8)} ${oneLine(text)}`),
  ].join('\n');
}

export function preview(skills: readonly StagedSkill[]): string {
  const sources = skills.map(
    ({ origin, locked }) => `From ${origin.label}${locked.resolved ? ` at ${locked.resolved}` : ''}`,
  );
  return [[...new Set(sources)].map((line) => oneLine(line)).join('\n'), ...skills.map(previewOf)].join('\n\n');
}

export function reportBackups({ output }: Cli, backups: readonly string[]): void {
  for (const backup of backups) output.note(`What was there before is kept in ${backup}`);
}

export function printDiagnostics(cli: Cli, diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity === 'info') cli.output.note(oneLine(describeDiagnostic(diagnostic)), 'dim');
    else printDiagnostic(cli, asWarning(diagnostic));
  }
}

/** Makes the links that were asked for, and prints the result. */
export async function finishInstall(
  cli: Cli,
  flags: InstallFlags,
  result: InstallResult,
  wasPreviewed: boolean,
): Promise<void> {
  const { installed, backups } = result;
  clearProgress();
  const paths = installed.map(({ path }) => path);
  const unlinked = flags.link ? linkSkills(paths, await linkFolder(cli, flags)) : [];
  // Only the record's failure comes after the preview.
  const unseen = result.diagnostics.filter(({ code, severity }) =>
    wasPreviewed ? code === 'INSTALL_NOT_RECORDED' : severity !== 'info',
  );
  printDiagnostics(cli, [...unseen, ...unlinked]);
  reportBackups(cli, backups);

  const rows = installed.map(({ status, name, path }) => [status, name, path]);
  cli.output.result({ installed, diagnostics: [...result.diagnostics, ...unlinked], backups }, () =>
    rows.length > 0 ? table(rows) : 'Nothing is installed.',
  );
}
