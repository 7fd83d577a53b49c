import type { VersionInfo } from '@skillhelm/governance';
import type { Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { openGovernance } from '../governing/common.ts';
import { exportSkill } from '../governing/export.ts';
import { table } from '../terminal.ts';
import { localTime, shortDigest } from '../wording.ts';

function row({ digest, at, origin, current, pinned, stored, withdrawn, approvedBy, usage }: VersionInfo): string[] {
  const notes = [
    current && 'current',
    pinned && `pinned by ${pinned}`,
    withdrawn && 'withdrawn',
    !stored && 'not stored',
    approvedBy.length > 0 && `approved by ${approvedBy.join(', ')}`,
  ];
  const runs = `runs: ${usage.runs}, failed: ${usage.failed}`;
  return [
    shortDigest(digest),
    at === null ? 'not used yet' : localTime(at),
    origin.kind,
    runs,
    notes.filter(Boolean).join('; '),
  ];
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', "the skill's name; with --export, NAME@DIGEST")
    .option('--export <dir>', "write that version's files to a folder")
    .addHelpText('after', examples('versions pdf', 'versions pdf@3fa9c1 --export /tmp/pdf'))
    .action(async (name: string, flags: { export?: string }) => {
      const governance = await openGovernance(cli);
      if (flags.export) return exportSkill(cli, await governance.open(name), flags.export);
      const versions = await governance.versions(name);
      cli.output.result({ versions }, () => table(versions.map(row)));
    });
}
