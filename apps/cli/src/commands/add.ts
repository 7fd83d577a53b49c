import { isSkillhelmError, shellWord, type Diagnostic } from '@skillhelm/core';
import type { AddOptions, Installer, InstallResult, StagedSkill } from '@skillhelm/installer';
import { expandHome } from '@skillhelm/runtime/node/project';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { repeatable } from '../flags.ts';
import { clearProgress } from '../installing/progress.ts';
import { canAsk, chooseSkills, settleConflict, startReview } from '../installing/questions.ts';
import { finishInstall, preview, printDiagnostics, summarise } from '../installing/report.ts';
import { openInstaller, withInstallFlags, type InstallFlags } from '../installing/setup.ts';

interface AddFlags extends InstallFlags {
  skill?: string[];
  as?: string;
  plugin?: string;
  digest?: string;
  yes?: boolean;
  dryRun?: boolean;
}

async function dryRun(cli: Cli, installer: Installer, source: string, options: AddOptions): Promise<void> {
  function show(skills: readonly StagedSkill[], diagnostics: readonly Diagnostic[]): boolean {
    clearProgress();
    cli.output.result({ installed: [], skills: skills.map(summarise), diagnostics }, () => preview(skills));
    printDiagnostics(cli, diagnostics);
    return false;
  }
  await installer.add(source, { ...options, confirm: show }).catch((error: unknown) => {
    if (!isSkillhelmError(error, 'INSTALL_CANCELLED')) throw error;
  });
}

async function add(
  cli: Cli,
  installer: Installer,
  source: string,
  options: AddOptions,
  flags: AddFlags,
): Promise<void> {
  const asks = !flags.yes && canAsk();
  let chosen: readonly string[] | undefined;
  const review = startReview(cli, flags.yes);
  const { confirm } = review;

  async function attempt(settled: AddOptions): Promise<InstallResult> {
    try {
      const choose: AddOptions['choose'] = async (offered) => (chosen ??= await chooseSkills(offered));
      return await installer.add(source, { ...options, ...settled, confirm, choose: asks ? choose : undefined });
    } catch (error) {
      if (!asks || !isSkillhelmError(error) || !['NAME_TAKEN', 'LOCAL_EDITS'].includes(error.code)) throw error;
      return attempt({ ...settled, ...(await settleConflict(error, (chosen ?? review.shown).length === 1)) });
    }
  }

  const result = await attempt({});
  await finishInstall(cli, flags, result, true);
  if (!cli.output.json) sayWhatIsNext(cli, result, flags);
}

function sayWhatIsNext({ output }: Cli, { installed }: InstallResult, { dir }: AddFlags): void {
  const [first] = installed;
  if (!first) return;
  const root = dir === undefined ? '' : ` --root ${shellWord(dir)}`;
  output.note(`Next, read ${installed.length > 1 ? 'one' : 'it'}: skillhelm show ${shellWord(first.name)}${root}`);
  output.note(`Use it: skillhelm run "YOUR REQUEST"${root} --model PROVIDER/ID`);
  output.note('Or give it to Claude Code, Codex or another agent: skillhelm connect --help');
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<source>', 'a folder, an archive, a URL, a site, owner/repo[@skill], a git URL or npm:PACKAGE')
    .option('-s, --skill <name>', 'take only this skill (repeatable)', repeatable)
    .option('--as <name>', 'install the one skill under another name')
    .option('--plugin <name>', 'take the skills of this plugin of a marketplace')
    .option('--digest <sha256>', 'the digest that the archive must have')
    .option('-y, --yes', 'ask nothing, and take every skill unless some are named')
    .option('--dry-run', 'show the skills, and install nothing');
  withInstallFlags(command)
    .addHelpText(
      'after',
      examples(
        'add anthropics/skills@pdf --link',
        'add https://git.example.com/team/tools.git#v2:skills --yes',
        'add https://example.com --dry-run',
        'add ./office.zip --trusted-key publisher.pub --unsigned deny',
        'add npm:@acme/skills@^2 --skill notes --as acme-notes',
      ),
    )
    .action(async (source: string, flags: AddFlags) => {
      const { skill: skills, as: alias, plugin, digest, overwrite } = flags;
      const options = { skills, alias, plugin, digest, overwrite, signal: cli.interruption() };
      const installer = await openInstaller(cli, flags);
      await (flags.dryRun ? dryRun : add)(cli, installer, expandHome(source), options, flags);
    });
}
