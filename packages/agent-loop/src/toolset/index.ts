import { isSkillhelmError, lenientSchema, SkillhelmError } from '@skillhelm/core';
import type { Artifact, Json, Toolset, ToolsetCallOptions, ToolsetOptions } from '@skillhelm/core';
import { checkRunId } from '@skillhelm/state-journal';
import { checkClaimant } from '@skillhelm/state-journal/internal';
import { instructionsFor } from '../context/recorded-prompt.ts';
import type { Driver } from '../driver.ts';
import { activate, skillsForUser } from '../routing.ts';
import type { Lease, Setup } from '../lease.ts';
import { attachFile } from '../workspace.ts';
import {
  answerCall,
  checkCall,
  endTurn,
  makeCall,
  syncPolicies,
  waitingCalls,
  type Caller,
  type Request,
} from './calls.ts';
import { createHolds, type Claimant, type HeldRun, type Holds } from './holds.ts';
import { describeUnlisted, toWaitingCall } from './results.ts';
import { checkOptionKinds } from '../option-kinds.ts';

export interface Toolsets extends Pick<Holds, 'releaseIdle'> {
  open(id: string, options: ToolsetOptions): Promise<Toolset>;
}

function begin(lease: Lease): void {
  const { run, writer } = lease;
  if (!run.start.toolset || run.turn.kind !== 'call') {
    throw new SkillhelmError('RUN_NOT_OPEN', `Run ${run.id} is not that of a toolset.`, {
      remedy: 'Open a toolset with another id.',
    });
  }
  // The loop would start these again, but their caller is gone. One that the user approved is kept for its return.
  for (const { id: callId, phase, openQuestion, answers } of run.pending) {
    if (phase === 'unknown' || openQuestion || answers.length > 0) continue;
    const error = { code: 'TOOL_INTERRUPTED', message: 'The call was interrupted before its result was saved.' };
    writer.record({ type: 'tool.finished', callId, result: { status: 'failed', error } });
  }
  endTurn(lease);
}

function toRequest(name: string, input: Json = {}): Request {
  checkOptionKinds({ name: name ?? 0 }, { name: 'a string' });
  return { name, input };
}

export function createToolsets(setup: Setup, driver: Driver): Toolsets {
  const { journal, catalog, toolNames } = setup;
  const holds = createHolds(setup, driver);

  async function open(id: string, options: ToolsetOptions): Promise<Toolset> {
    checkOptionKinds({ id }, { id: 'a string' });
    checkOptionKinds(options, { owner: 'a string', settings: 'an object', prompter: 'an object with a method "ask"' });
    checkRunId(id);
    const { owner, context, settings, served } = options;
    const prompter = options.prompter === undefined ? setup.prompter : (options.prompter ?? undefined);
    const caller = (given?: ToolsetCallOptions): Caller => ({ ...given, prompter, servesModel: !served });
    // A run that was deleted, say with its owner, must not come back through a late call.
    let mayCreate = true;

    const claimant: Claimant = {
      owner,
      begin,
      open: (claimOptions) =>
        journal.claim(id, claimOptions).catch((error: unknown) => {
          if (!mayCreate || !isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
          return journal.create(id, { strategy: 'history', toolset: true, context, settings, owner }, claimOptions);
        }),
    };
    const use = <Result>(work: (held: HeldRun) => Promise<Result>): Promise<Result> =>
      holds.use(id, claimant, (held) => {
        checkClaimant(held.lease.run, { owner });
        return work(held);
      });
    const alone = <Result>(work: (held: HeldRun) => Promise<Result>): Promise<Result> =>
      use((held) => held.queue.add('write', () => work(held).finally(() => held.lease.writer.commit())));

    async function describe({ lease }: HeldRun): Promise<Pick<Toolset, 'instructions' | 'tools'>> {
      mayCreate = false;
      // Without a prompter, the model has a better way to ask: its reply.
      const tools = (await driver.tools({ ...lease.run, activeSkills: [] }))
        .filter(({ name }) => prompter !== undefined || name !== toolNames.askUser)
        .map((tool) => ({ name: tool.name, description: tool.description, inputSchema: lenientSchema(tool) }));
      const parts = [setup.instructions, await instructionsFor(lease)];
      // A copy, since frameworks change the schemas that they are given.
      return { instructions: parts.filter(Boolean).join('\n\n'), tools: structuredClone(tools) };
    }

    if (!served) await catalog.refresh();
    const close = (): Promise<void> => holds.release(id);
    return {
      id,
      ...(served ? { instructions: '', tools: [] } : await use(describe)),
      call: (name, input, given) => use((held) => makeCall(held, toRequest(name, input), caller(given))),
      check: (name, input) =>
        use(async (held) => {
          const call = await checkCall(held, toRequest(name, input), caller());
          return call && toWaitingCall(call)?.question;
        }),
      waiting: () => use(async ({ lease }) => waitingCalls(lease.run).flatMap((call) => toWaitingCall(call) ?? [])),
      answer: (questionId, answer, given) => use((held) => answerCall(held, questionId, answer ?? null, caller(given))),
      activate: (name, given) =>
        alone(async ({ lease, tools }) => {
          await syncPolicies(lease);
          const skills = await skillsForUser(lease, { name, arguments: given?.arguments ?? '' });
          activate(lease, skills, 'user');
          const typed = describeUnlisted(
            await tools(),
            skills.map((skill) => skill.name),
          );
          return [...skills.map(({ instructions }) => instructions), typed].filter(Boolean).join('\n\n');
        }),
      addFiles: (files) =>
        alone(async ({ lease }) => {
          checkOptionKinds({ files: files ?? 0 }, { files: 'an array' });
          const added: Artifact[] = [];
          for (const file of files) {
            const artifact = await attachFile(lease, file);
            lease.writer.record({ type: 'artifact.saved', artifact });
            added.push(artifact);
          }
          return added;
        }),
      readArtifact: (artifactId) => journal.readArtifact(id, artifactId),
      currentTools: () => use((held) => held.tools()),
      close,
      [Symbol.asyncDispose]: close,
    };
  }

  return { open, releaseIdle: () => holds.releaseIdle() };
}
