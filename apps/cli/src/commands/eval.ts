import { dirname, resolve, sep } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import {
  checkThresholds,
  createGovernance,
  parseEvalSuite,
  toHtml,
  toJUnit,
  toTables,
  versionLabel,
  type EvaluateOptions,
  type EvaluationReport,
  type Governance,
} from '@skillhelm/governance';
import { openModel } from '@skillhelm/models/providers';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { positiveInteger, repeatable } from '../flags.ts';
import { addCase } from '../governing/add-case.ts';
import { actor, openGovernance, withActor } from '../governing/common.ts';
import { addModelFlags, addSandboxFlags, openRuntime, requireModel, type RuntimeFlags } from '../runs/runtime.ts';
import { oneLine, table } from '../terminal.ts';
import { localTime, percent, shortDigest } from '../wording.ts';

interface Flags extends RuntimeFlags, Pick<EvaluateOptions, 'repeats' | 'concurrency' | 'baseline' | 'by'> {
  evals?: string;
  case?: string[];
  judge?: string;
  threshold?: number;
  triggerThreshold?: number;
  html?: string;
  junit?: string;
  history?: boolean;
  show?: string;
  fromRun?: string;
  expect?: string[];
}

function rate(value: string): number {
  const share = value.endsWith('%') ? Number(value.slice(0, -1)) / 100 : Number(value);
  if (!/\d/.test(value) || !(share >= 0 && share <= 1))
    throw new InvalidArgumentError('Give a share such as 0.8, or 80%.');
  return share;
}

async function ownSuite(path: string | undefined): Promise<Pick<EvaluateOptions, 'suite' | 'suiteFolder'>> {
  if (path === undefined) return {};
  const files = nodeFiles();
  const folder = dirname(resolve(path)).replaceAll(sep, '/');
  return { suite: parseEvalSuite(await files.read(path), path), suiteFolder: { files, path: folder } };
}

/** A base URL belongs to its provider. Another's key must not be sent there. */
function openJudge(name: string, { settings }: NodeRuntime): ReturnType<typeof openModel> {
  const isSameProvider = name.split('/')[0] === settings.model?.split('/')[0];
  return openModel(name, {
    baseUrl: isSameProvider ? settings.baseUrl : undefined,
    env: process.env,
    silenceSeconds: settings.limits?.modelSilenceSeconds,
  });
}

async function present(cli: Cli, governance: Governance, report: EvaluationReport, flags: Flags): Promise<void> {
  const configured = report.cases.length > 0 ? governance.settings().minPassRate : 0;
  const thresholds = { passRate: flags.threshold ?? configured, triggers: flags.triggerThreshold };
  const error = checkThresholds(report, thresholds);
  cli.output.result({ ok: !error, ...report, error }, () => {
    const { tables, notes } = toTables(report);
    return [
      ...tables.map((rows) => table(rows.map((cells) => cells.map((cell) => oneLine(cell, 120))))),
      notes.join('\n'),
    ].join('\n\n');
  });
  if (flags.html) await nodeFiles().write(flags.html, toHtml(report));
  if (flags.junit) await nodeFiles().write(flags.junit, toJUnit(report, thresholds));
  if (!error) return;
  cli.output.error(error);
  cli.exitCode = exitCodes.failed;
}

async function evaluate(cli: Cli, reference: string, flags: Flags): Promise<void> {
  const suite = await ownSuite(flags.evals);
  await using runtime = await openRuntime(cli, flags);
  requireModel(runtime);
  const governance = createGovernance(runtime);
  const label = versionLabel(await governance.open(reference));
  const pending = (await governance.candidates()).filter(({ name }) => name === reference).map(versionLabel);
  cli.output.note(`Evaluating ${label} with ${runtime.settings.model}`, 'dim');
  for (const other of pending)
    if (other !== label) cli.output.warn(`That is the skill in use. Its candidate is ${other}.`);

  const report = await governance.evaluate(label, {
    ...suite,
    cases: flags.case,
    repeats: flags.repeats,
    concurrency: flags.concurrency,
    baseline: flags.baseline,
    judge: flags.judge === undefined ? undefined : await openJudge(flags.judge, runtime),
    by: actor(flags),
    signal: cli.interruption(),
    onProgress: ({ done, total, label: what }) => cli.output.note(oneLine(`[${done}/${total}] ${what}`), 'dim'),
  });
  await present(cli, governance, report, flags);
}

async function showHistory(cli: Cli, name: string): Promise<void> {
  const evaluations = await (await openGovernance(cli)).evaluations(name);
  const rows = evaluations.map(({ id, at, digest, withSkill, withoutSkill, model }) => [
    id,
    localTime(at),
    shortDigest(digest),
    `with: ${percent(withSkill.passRate?.value)}`,
    `without: ${percent(withoutSkill?.passRate?.value)}`,
    model,
  ]);
  cli.output.result({ evaluations }, () => table(rows) || `${name} has not been evaluated.`);
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<skill>', 'a skill or a candidate: NAME or NAME@DIGEST')
    .option('--evals <file>', "cases or trigger queries, in place of the skill's own")
    .option('--case <id>', 'only this case (repeatable)', repeatable)
    .option('--repeats <count>', 'how often each is run (default: 3)', positiveInteger)
    .option('--concurrency <count>', 'how many runs at a time (default: 1)', positiveInteger)
    .option('--no-baseline', 'leave out the runs without the skill')
    .option('--judge <provider/id>', 'the model that judges (default: the one under trial)')
    .option('--threshold <rate>', 'fail below this pass rate (default: governance.minPassRate)', rate)
    .option('--trigger-threshold <rate>', 'fail below this precision or recall', rate)
    .option('--html <file>', 'write a page with charts')
    .option('--junit <file>', 'write JUnit XML')
    .addOption(new Option('--history', 'list the stored evaluations').conflicts(['show', 'fromRun']))
    .addOption(new Option('--show <id>', 'report a stored evaluation again').conflicts('fromRun'))
    .option('--from-run <run-id>', 'make a case of this run, and evaluate nothing')
    .option('--expect <sentence>', 'with --from-run: what should have happened (repeatable)', repeatable);
  withActor(addSandboxFlags(addModelFlags(command)))
    .addHelpText(
      'after',
      examples(
        'eval csv-summary --model ollama/qwen3 --html report.html',
        'eval csv-summary --threshold 80% --junit evals.xml',
        'eval csv-summary --from-run RUN_ID --expect "It names the best region"',
      ),
    )
    .action(async (reference: string, flags: Flags) => {
      if (flags.history) return showHistory(cli, reference);
      if (flags.fromRun !== undefined) return addCase(cli, reference, flags.fromRun, flags);
      if (flags.show === undefined) return evaluate(cli, reference, flags);
      const governance = await openGovernance(cli);
      return present(cli, governance, await governance.evaluation(flags.show), flags);
    });
}
