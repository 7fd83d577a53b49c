import { formatDiff, versionLabel, type Governance, type Review } from '@skillhelm/governance';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { openGovernance, renderFindings, renderScore, reveal } from '../governing/common.ts';
import { exportSkill } from '../governing/export.ts';
import { oneLine, table } from '../terminal.ts';
import { localTime, percent } from '../wording.ts';

async function list(cli: Cli, governance: Governance, all: boolean | undefined): Promise<void> {
  const candidates = await governance.candidates({ status: all ? 'all' : 'pending' });
  const rows = candidates.map((candidate) => {
    const { status, kind, approvalsNeeded, authors, summary } = candidate;
    const state = status === 'pending' ? `needs ${approvalsNeeded}` : status;
    return [versionLabel(candidate), kind, state, authors.join(', '), summary.description];
  });
  cli.output.result({ candidates }, () => table(rows) || 'No candidate waits for review.');
}

function render(cli: Cli, { candidate, diff, validation, findings, score, evaluations, obstacles }: Review): string {
  const { kind, status, authors, at, origin, approvals, rejection, approvalsNeeded } = candidate;
  const label = versionLabel(candidate);
  const verdicts = [
    ...approvals.map((verdict) => ({ ...verdict, word: 'Approved' })),
    ...(rejection ? [{ ...rejection, word: 'Rejected' }] : []),
  ].map(({ word, by, reason }) => oneLine(`${word} by ${by}${reason ? `: ${reason}` : '.'}`));
  const results = evaluations.map(({ at: when, model, complete, withSkill, withoutSkill }) => [
    localTime(when),
    `${percent(withSkill.passRate?.value)} with the skill`,
    `${percent(withoutSkill?.passRate?.value)} without`,
    complete ? model : `${model} (incomplete)`,
  ]);
  const next = obstacles.map(({ message, remedy }) => `${message} ${remedy}`);
  if (status === 'pending' && next.length === 0)
    next.push(`Approvals needed: ${approvalsNeeded}. To give yours: ${cli.commandLine('approve', label)}`);
  const sections = {
    [oneLine(`${label}: ${kind}, ${status}`)]: [
      oneLine(`By ${authors.join(', ')}, ${localTime(at)}, from ${origin.label ?? origin.kind}`),
      ...verdicts,
    ].join('\n'),
    Changes: reveal(formatDiff(diff)),
    Validation:
      table(validation.diagnostics.map(({ line, severity, message }) => [`line ${line}`, severity, message])) ||
      'No findings.',
    Scan: renderFindings(findings),
    Evaluations: table(results) || `None of this content. To make one: ${cli.commandLine('eval', label)}`,
    Score: renderScore(score),
  };
  return [...Object.entries(sections).map(([title, body]) => `== ${title}\n${body}`), ...next].join('\n\n');
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('[candidate]', 'a candidate (default: list them)')
    .option('--all', 'also list those that were approved or rejected')
    .option('--export <dir>', 'write the candidate to a folder, to edit it and propose it again')
    .addHelpText('after', examples('review', 'review sales-report', 'review sales-report --export drafts/sales-report'))
    .action(async (name: string | undefined, flags: { all?: boolean; export?: string }) => {
      if (name === undefined && flags.export) throw usageError('No candidate is named.', 'Name the one to export.');
      const governance = await openGovernance(cli);
      if (name === undefined) return list(cli, governance, flags.all);
      const review = await governance.review(name);
      if (flags.export) return exportSkill(cli, await governance.open(versionLabel(review.candidate)), flags.export);
      cli.output.result(review, () => render(cli, review));
    });
}
