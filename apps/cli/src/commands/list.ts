import type { Catalog } from '@skillhelm/catalog';
import { isSkillhelmError, type Diagnostic, type SkillEntry } from '@skillhelm/core';
import type { Command } from 'commander';
import { printDiagnostic, noteNoSkills, projectCatalog, ungovernedCatalog } from '../catalog.ts';
import { examples, type Cli } from '../cli.ts';
import { table } from '../terminal.ts';

const warningsShown = 10;

function label({ name, disableModelInvocation }: SkillEntry): string {
  return disableModelInvocation ? `${name} (user only)` : name;
}

/** Every error is shown, since each is a skill that is missing from the list. */
function printDiagnostics(cli: Cli, diagnostics: readonly Diagnostic[], verbose: boolean): void {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const shown = verbose ? warnings : warnings.slice(0, warningsShown);
  for (const diagnostic of [...shown, ...errors]) printDiagnostic(cli, diagnostic);
  if (shown.length < warnings.length)
    cli.output.note(`${warnings.length - shown.length} more warnings: add --verbose to see them.`);
}

/** A list hands out no skill, so it goes on without a journal that cannot be opened, and says what it then lacks. */
async function openListed(cli: Cli, nested: boolean): Promise<{ catalog: Catalog; problems: Diagnostic[] }> {
  try {
    return { catalog: await projectCatalog(cli, { nested }), problems: [] };
  } catch (error) {
    if (!isSkillhelmError(error) || !error.code.startsWith('JOURNAL_')) throw error;
    const { code, remedy } = error;
    const message = `This list takes no account of quarantines, approvals and rollbacks. ${error.message}`;
    const catalog = await ungovernedCatalog(cli, { nested });
    return { catalog, problems: [{ code, severity: 'warning', message, remedy }] };
  }
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--verbose', 'show each path, and every warning')
    .option('--no-nested', 'do not look for skills inside other skills')
    .addHelpText('after', examples('list', 'list --root ./vendor/skills --verbose', 'list --json'))
    .action(async ({ verbose = false, nested }: { verbose?: boolean; nested: boolean }) => {
      const { catalog, problems } = await openListed(cli, nested);
      const skills = catalog.list().map(({ revision: _revision, ...skill }) => skill);
      const diagnostics = [...problems, ...catalog.diagnostics()];
      cli.output.result({ skills, diagnostics }, () =>
        table(skills.map((skill) => [label(skill), ...(verbose ? [skill.path] : []), skill.description])),
      );
      if (cli.output.json) return;

      printDiagnostics(cli, diagnostics, verbose);
      if (skills.length === 0) await noteNoSkills(cli);
    });
}
