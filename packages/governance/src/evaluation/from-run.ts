import { baseName, isRecord, SkillhelmError, type JsonObject } from '@skillhelm/core';
import type { Journal } from '@skillhelm/state-journal';
import { applyEdits, modify } from 'jsonc-parser';
import { truncateMiddle } from '../ask-model.ts';
import { parseSuiteJson, suitePath } from './suite.ts';

const emptySuite = '{\n  "evals": []\n}\n';

/** The text of an `evals.json` with one more case. Its layout and comments are kept. */
export function withCase(added: JsonObject, suite = emptySuite): string {
  const place = isRecord(parseSuiteJson(suite, suitePath)) ? ['evals', -1] : [-1];
  return applyEdits(suite, modify(suite, place, added, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}

export interface NewCase {
  case: JsonObject;
  /** What to write into the skill: `evals/evals.json` with the case added, and the files that the run was given. */
  files: Record<string, string | Uint8Array>;
}

/**
 * Makes a case of a run's first request. Without `assertions`, a completed run's case expects a like answer, and any
 * other expects the run to complete. `suite` is the text of the present `evals.json`, whose layout and comments are kept.
 */
export async function caseFromRun(
  journal: Journal,
  runId: string,
  { assertions = [], suite = emptySuite }: { assertions?: readonly string[]; suite?: string } = {},
): Promise<NewCase> {
  const events = await journal.events(runId);
  const request = events.find((event) => event.type === 'user.message');
  if (!request) {
    throw new SkillhelmError('RUN_NOT_SUITABLE', `Run ${runId} holds no request to a model.`, {
      remedy: 'Choose one that was started with "skillhelm run" or "chat".',
    });
  }
  const id = `run-${runId}`;
  const parsed = parseSuiteJson(suite, suitePath);
  const present = isRecord(parsed) ? parsed.evals : parsed;
  if (Array.isArray(present) && present.some((other) => isRecord(other) && other.id === id)) {
    throw new SkillhelmError('RUN_NOT_SUITABLE', `Run ${runId} is a case already.`, {
      remedy: `Edit it in ${suitePath}.`,
    });
  }

  const files: NewCase['files'] = {};
  for (const artifact of request.attachments ?? []) {
    files[`evals/files/${id}/${baseName(artifact.name)}`] = await journal.readArtifact(runId, artifact.id);
  }
  const end = events.find((event) => event.type === 'run.completed' || event.type === 'run.failed');
  const answer = end?.type === 'run.completed' && assertions.length === 0 ? end.output : undefined;
  const likeAnswer = `The answer agrees in substance with this one: ${truncateMiddle(typeof answer === 'string' ? answer : JSON.stringify(answer ?? null), 1000)}`;
  const added = {
    id,
    // Each arm of an evaluation decides for itself whether the skill is active.
    prompt: request.text.replace(/^\/[^\s/.]+\s+(?=\S)/, ''),
    files: Object.keys(files),
    assertions: [{ type: 'completed' }, ...(answer === undefined ? assertions : [likeAnswer])],
  };
  return { case: added, files: { ...files, [suitePath]: withCase(added, suite) } };
}
