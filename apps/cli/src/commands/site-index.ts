import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { writeSite } from '@skillhelm/installer';
import type { Command } from 'commander';
import { printDiagnostic, projectCatalog } from '../catalog.ts';
import { examples, type Cli } from '../cli.ts';
import { count } from '../wording.ts';

export function define(command: Command, cli: Cli): void {
  command
    .argument('[names...]', "skills of the roots (default: all of the project's)")
    .requiredOption('--out <dir>', "the site's top folder; .well-known/agent-skills is written in it")
    .addHelpText('after', examples('index --out public', 'index pdf docx --root skills --out site'))
    .action(async (names: string[], { out }: { out: string }) => {
      // The user's own skills are published only when they, or their root, are named.
      const isNamed = names.length > 0 || command.optsWithGlobals().root !== undefined;
      const personal = ['.agents/skills', '.claude/skills'].map((root) => join(homedir(), root));
      const { roots, limits } = await cli.project();
      const catalog = await projectCatalog(cli, { roots: roots.filter((root) => isNamed || !personal.includes(root)) });
      const skipped = catalog.diagnostics().filter(({ severity }) => severity === 'error');
      for (const diagnostic of skipped) printDiagnostic(cli, diagnostic);

      const chosen = names.length > 0 ? names : catalog.list().map(({ name }) => name);
      if (chosen.length === 0) {
        throw new SkillhelmError('NO_SKILLS', 'The project has no skill to publish.', {
          remedy: 'Name a root with --root.',
        });
      }
      const folder = { files: nodeFiles(), path: resolve(out).replaceAll(sep, '/') };
      const site = await writeSite(catalog, chosen, { out: folder, limits });
      for (const diagnostic of site.diagnostics) printDiagnostic(cli, diagnostic);
      cli.output.result(site, () => `Wrote ${count(site.skills.length, 'skill')} to ${site.path}`);
    });
}
