// What a run's record would have this user grant, and the question that comes before it counts.
import { createHash } from 'node:crypto';
import { canonicalJson, resolveLimits, SkillhelmError, type Limits, type Permission } from '@skillhelm/core';
import { provenanceOf, type AcceptScope, type Provenance } from '@skillhelm/runtime/node/journal';
import type { RunSettings } from '@skillhelm/runtime/node';
import { workspacePlace, type Run } from '@skillhelm/state-journal';
import type { Command } from 'commander';
import type { Cli } from '../cli.ts';
import { withJournal } from './journal.ts';

export interface AcceptFlags {
  /** The code of the list that the user saw. `false` is for a caller whose user is not at the terminal. */
  accept?: string | false;
}

export function addAcceptFlag(command: Command): Command {
  return command.option('--accept <code>', 'grant what a run that is not yours alone has recorded; it prints the code');
}

export function withProvenance<Result>(
  cli: Cli,
  runId: string,
  use: (provenance: Provenance) => Result | Promise<Result>,
): Promise<Result> {
  return withJournal(cli, async (journal) => use(await provenanceOf(journal, runId)));
}

/** Another wrote these values, so each is one quoted line with nothing invisible in it. */
const quoted = (value: unknown): string =>
  JSON.stringify(value).replaceAll(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );

const each = (verb: string, values: unknown): string[] =>
  [values ?? []].flat().map((value) => `${verb} ${quoted(value)}`);

/** One line for each thing that these settings give a run. Limits count where they are above `limits`. */
export function settingGrants(settings: RunSettings, limits: Partial<Limits> = {}): string[] {
  const { model, baseUrl, sandbox = 'auto' } = settings;
  const own: Record<string, number> = { ...resolveLimits(limits) };
  return [
    ...each('Use the model', model),
    ...each("Send the conversation and your provider's key to", baseUrl),
    ...each(
      'Send the model the setting',
      Object.entries(settings.modelSettings ?? {}).map(([name, value]) => ({ [name]: value })),
    ),
    ...each('Load skills from', settings.roots),
    ...each('Work in', settings.workspace),
    ...each('Use the sandbox tier', sandbox === 'os' ? undefined : sandbox),
    ...each('Use the container image', settings.image),
    ...each('Give scripts your variable', settings.env),
    ...each(
      'Give scripts the setting',
      Object.entries(settings.setEnv ?? {}).map((pair) => pair.join('=')),
    ),
    ...each('Let scripts connect to', settings.allowNet),
    ...each('Let scripts connect, and repeat requests, to', settings.repeatableNet),
    ...(settings.allowPackages ? ['Download packages without approval'] : []),
    ...(settings.allowGit ? ["Write Git's history without approval"] : []),
    ...(settings.checkNeeds === false ? ['Start scripts whose needs are not met'] : []),
    ...Object.entries(settings.limits ?? {}).flatMap(([name, value]) =>
      value <= (own[name] ?? Infinity) ? [] : `Raise the limit ${quoted(name)} to ${quoted(value)}`,
    ),
  ];
}

export function placeGrants(run: Run): string[] {
  const { owner, folder } = workspacePlace(run);
  const { address } = (run.start.settings?.temporal ?? {}) as { address?: unknown };
  return [
    ...each('Work in', folder),
    ...each('Work in the workspace of run', owner === run.id ? undefined : owner),
    ...each('Send your Temporal key to', address),
  ];
}

/** Describes the active approvals and the open question by what they allow, since a summary may say anything. */
export function approvalGrants({ approvals, inheritedAnswers, pending }: Run): string[] {
  const lines = (verb: string, permissions: readonly Permission[]): string[] =>
    each(
      verb,
      permissions.map(({ summary: _summary, ...substance }) => substance),
    );
  const answers = [...inheritedAnswers, ...pending.flatMap((call) => call.answers)];
  return [
    ...each('Allow for the rest of the run', [...approvals]),
    ...answers.flatMap(({ question, answer }) =>
      answer && question.kind === 'authorize' ? lines('Allow once', question.permissions) : [],
    ),
    ...pending.flatMap(({ openQuestion }) =>
      openQuestion?.question.kind === 'authorize'
        ? lines('Treat a yes as permission for', openQuestion.question.permissions)
        : [],
    ),
  ];
}

/** Shows the grants, and records that the user accepts them. Throws `RUN_NOT_GRANTED` otherwise. */
export async function askToAccept(
  cli: Cli,
  provenance: Provenance,
  { scope, grants, accept }: AcceptFlags & { scope: AcceptScope; grants: readonly string[] },
): Promise<void> {
  const { id } = provenance.run;
  const lines = [...new Set(grants)];
  // The code stands for this list alone, so a run that asks for more by the time that it is used is asked about again.
  const code = createHash('sha256')
    .update(canonicalJson([id, lines]))
    .digest('hex')
    .slice(0, 20);
  if (accept === code) return provenance.accept(scope);

  const why = provenance.isOwnStart ? 'has been written to by someone else' : 'was not started by you on this machine';
  const message = [`Run ${id} ${why}. Going on would let it:`, ...lines.map((line) => `  ${line}`)].join('\n');
  const canAsk = accept !== false && process.stdin.isTTY && process.stderr.isTTY && !cli.output.json;
  if (canAsk) {
    const { terminalInputs } = await import('../prompts/inputs.ts');
    cli.output.note(message, 'yellow');
    if (await terminalInputs(cli.interruption(['SIGINT'])).confirm('Grant these?', false))
      return provenance.accept(scope);
  }
  const how = accept === false ? `run: ${cli.commandLine('resume', id)}` : 'repeat the command with';
  throw new SkillhelmError('RUN_NOT_GRANTED', canAsk ? `Run ${id} was granted nothing.` : message, {
    remedy: `To grant these, ${how} --accept ${code}`,
    details: { grants: lines, accept: code },
  });
}
