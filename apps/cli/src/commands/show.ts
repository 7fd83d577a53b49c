import { isSkillhelmError, type OpenedSkill } from '@skillhelm/core';
import type { Command } from 'commander';
import { printDiagnostic, projectCatalog } from '../catalog.ts';
import { examples, type Cli } from '../cli.ts';
import { table } from '../terminal.ts';

function describe({ name, skill, folder, digest, files }: OpenedSkill): string {
  const otherFields = Object.entries(skill.frontmatter)
    .filter(([key]) => key !== 'name' && key !== 'description')
    .map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]);
  const facts = table([['folder', folder.path], ['digest', digest], ...otherFields]);
  const fileList = files.length > 0 ? ['Files:', ...files].join('\n  ') : '';
  return [`${name}: ${skill.description}`, facts, fileList, skill.body].filter(Boolean).join('\n\n');
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', 'as "skillhelm list" gives it')
    .option('--prompt', 'print what a model gets when the skill is activated')
    .addHelpText('after', examples('show csv-summary', 'show csv-summary --prompt', 'show csv-summary --json'))
    .action(async (wanted: string, { prompt }: { prompt?: boolean }) => {
      const catalog = await projectCatalog(cli);
      const opened = await catalog.open(wanted).catch((error: unknown) => {
        // The folder of that name may hold a skill that did not load, or that goes by another name.
        const related = catalog
          .diagnostics()
          .filter(({ path }) => path?.includes(`/${wanted}/`) || path?.endsWith(`/${wanted}`));
        if (isSkillhelmError(error, 'SKILL_NOT_FOUND'))
          for (const diagnostic of related) printDiagnostic(cli, diagnostic);
        throw error;
      });

      const { name, skill, digest, files } = opened;
      const { description, body, allowedTools, frontmatter } = skill;
      const path = catalog.list().find((entry) => entry.name === name)?.path;
      const instructions = prompt
        ? (await catalog.activate(name)).map((active) => active.instructions).join('\n\n')
        : undefined;
      const value = { name, description, body, allowedTools, frontmatter, files, path, digest, instructions };
      cli.output.result(value, () => instructions ?? describe(opened));
      for (const diagnostic of catalog.diagnostics()) {
        if (diagnostic.path === path && diagnostic.severity !== 'info') printDiagnostic(cli, diagnostic);
      }
    });
}
