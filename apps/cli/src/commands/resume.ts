import type { Json } from '@skillhelm/core';
import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { fileAnswer } from '../files.ts';
import { jsonValue } from '../flags.ts';
import { addAcceptFlag } from '../runs/grants.ts';
import { continueRun } from '../runs/report.ts';
import { addModelFlags, addSandboxFlags, reopenRuntime, type RuntimeFlags } from '../runs/runtime.ts';
import { addRemoteFlags, onWorkers, placeOfRun, type TemporalFlags } from '../runs/temporal.ts';

interface Flags extends RuntimeFlags, TemporalFlags {
  answer?: { value: Json };
  answerFile?: string;
  question?: string;
  owner?: string;
}

export function define(command: Command, cli: Cli): void {
  addAcceptFlag(addRemoteFlags(addSandboxFlags(addModelFlags(command))))
    .description(
      "Go on with a run after a question, a failure or a crash. Its model, roots and grants are the run's own, unless flags say otherwise.",
    )
    .argument('<run-id>', 'the run')
    .option('--answer <json>', 'the answer to its question; null declines', (text) => ({ value: jsonValue(text) }))
    .addOption(new Option('--answer-file <file>', 'the file that its question asks for').conflicts('answer'))
    .option('--question <id>', 'the question that you saw; the answer is refused if the run waits on another')
    .option('--owner <name>', "the run's owner, if it has one")
    .addHelpText('after', examples('resume ID', 'resume ID --answer true', `resume ID --answer '"the blue one"'`))
    .action(async (runId: string, { answer, answerFile, question: questionId, owner, ...flags }: Flags) => {
      const given =
        answerFile === undefined
          ? answer?.value
          : await fileAnswer(answerFile, (await cli.project()).limits.artifactBytes);
      const place = await placeOfRun(cli, runId, flags);
      if (place) {
        return onWorkers(cli, place, { ...flags, owner }, (runs) =>
          runs.resume(runId, { answer: given, questionId, owner }),
        );
      }
      await using runtime = await reopenRuntime(cli, runId, flags);
      await continueRun(cli, runtime, runId, (options) =>
        runtime.resume(runId, { ...options, answer: given, questionId, owner }),
      );
    });
}
