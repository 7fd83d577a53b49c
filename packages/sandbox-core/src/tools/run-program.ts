import {
  canonicalJson,
  SkillhelmError,
  type Json,
  type OpenedSkill,
  type ToolContext,
  type ToolResult,
  type Workspace,
} from '@skillhelm/core';
import { createClock, type Clock } from '../clock.ts';
import { hasUnseenNetwork, type Program, type SandboxSession } from '../port.ts';
import type { Broker } from '../protocol.ts';
import { runProcess } from '../run-process.ts';
import { callArtifacts } from './artifacts.ts';
import { lackedGitAccess, writesGitHistory } from './predict-access.ts';
import { callNetwork, type CallNetwork } from './network.ts';
import type { Settings } from './options.ts';
import { gitPermission, gitPermissionIn, guardsGit, scriptPermission, whyIrreversible } from './permissions.ts';
import { brokerFor } from './program-broker.ts';
import { programResult, type EndedProgram } from './program-result.ts';
import { loopbackRemedy, protectedFileRemedy, timeRemedy } from './remedies.ts';
import type { RunResources } from './sessions.ts';
import { showOutput } from './shown-output.ts';
import { realSkillPaths } from './skill-paths.ts';

/** A program, with the arguments of its call. */
export interface ProgramCall {
  program: Program;
  skills: readonly OpenedSkill[];
  /** Its own time limit, within `scriptSeconds`. */
  seconds?: number;
  input: Json;
}

interface Call extends ProgramCall {
  settings: Settings;
  context: ToolContext;
  workspace: Workspace;
  network: CallNetwork;
  clock: Clock;
  broker?: Broker;
  state: RunResources;
}

// What tools make for themselves is no result of the work.
const toolFolders = /(^|\/)(\.git|node_modules|__pycache__|site-packages)\//;

/** The checkpoint that was just taken may have met what no earlier one did, such as a large file. */
async function checkStillReversible({ workspace, program, context }: Call, session: SandboxSession): Promise<void> {
  const irreversible = workspace.checkpoints && (await whyIrreversible(workspace, program));
  if (!irreversible) return;
  const decision = await context.authorize(scriptPermission(session.enforced, program, irreversible));
  if (decision.verdict === 'allow') return;
  throw new SkillhelmError(decision.code ?? 'PERMISSION_DENIED', decision.reason, {
    remedy: decision.remedy ?? irreversible,
  });
}

async function mayWriteGit({ settings, workspace, program, context, input, state }: Call): Promise<boolean> {
  if (!(await guardsGit(settings, workspace))) return false;
  // Such a command's plan held the permission, so it has been granted, if only for this call.
  if (program.kind === 'shell' && writesGitHistory(program.command)) return true;
  return state.mayWriteGitOnce.delete(canonicalJson(input)) || context.lease.isGranted(gitPermission);
}

async function runInSession(call: Call, session: SandboxSession): Promise<EndedProgram> {
  const { settings, context, skills, network, clock, broker } = call;
  const { signal } = context;
  await checkStillReversible(call, session);
  for (const skill of skills) await session.mount(skill);
  const progress = (text: string): void => context.progress(text, 'stderr');
  const authorizePackages = async (): Promise<boolean> => settings.network !== false && network.authorizePackages();
  const setUp = await settings.setUp?.({ program: call.program, skills, session, authorizePackages, progress, signal });
  // A command may copy a placeholder from a file that nothing filled in.
  const skill = call.program.kind === 'shell' ? skills.at(-1) : call.program.skill;
  const folder = skill && settings.sandbox.locate(skill);
  const env = {
    ...(folder && { SKILL_DIR: folder, CLAUDE_SKILL_DIR: folder }),
    ...setUp?.env,
    ...(await settings.secrets?.(call.program, skills, context)),
  };

  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  const program = { ...call.program, env, git: await mayWriteGit(call) };
  if (hasUnseenNetwork(session.enforced)) await context.becomeExternal();
  const outcome = await runProcess(session, program, {
    limits: { ...settings.limits, scriptSeconds: Math.min(call.seconds ?? Infinity, settings.limits.scriptSeconds) },
    onOutput: (bytes, stream) => context.progress(decoders[stream].decode(bytes, { stream: true }), stream),
    signal,
    clock,
    broker,
  });

  const { notes, ...shown } = await showOutput(settings, session, outcome, context);
  const hasFailed = outcome.error !== undefined || outcome.exitCode !== 0;
  const whyFailed = hasFailed ? await settings.explainFailure?.(call.program, skills, context) : undefined;
  if (whyFailed) notes.push(whyFailed);
  const said = `${shown.stdout.slice(-4000)}\n${shown.stderr.slice(-8000)}\n${outcome.error?.message ?? ''}`;
  const renamed = (outcome.renamed ?? []).map(
    ({ from, to }) => `${from} is now ${to}, since a host would act on it by itself.`,
  );
  const remedies = [
    ...timeRemedy(call.seconds, settings.limits.scriptSeconds, outcome),
    ...protectedFileRemedy(said),
    ...loopbackRemedy(session.enforced, outcome, said),
    ...(call.program.kind === 'shell' ? realSkillPaths(settings.sandbox, skills, call.program.command, said) : []),
    ...[settings.explain?.(said) ?? []].flat(),
    ...(!program.git && [said, ...(outcome.notes ?? [])].some(lackedGitAccess) ? await askForGit(call) : []),
  ];
  const allNotes = [setUp?.notes ?? [], outcome.notes ?? [], renamed, [...network.failures], notes].flat();
  return { outcome, ...shown, notes: allNotes, remedies, enforced: session.enforced };
}

/** For a program that called Git in a way that its text did not show. */
async function askForGit({ settings, workspace, context, input, state }: Call): Promise<string[]> {
  if (!(await guardsGit(settings, workspace))) return [];
  const decision = await context.authorize(await gitPermissionIn(workspace));
  if (decision.verdict === 'deny') return [decision.reason];
  state.mayWriteGitOnce.add(canonicalJson(input));
  return ['Git may now write its history. Check how far it got, and call it again.'];
}

/** Runs a tool call's program in the run's session, and returns its result. Every such call takes this path. */
export async function runProgram(settings: Settings, work: ProgramCall, context: ToolContext): Promise<ToolResult> {
  const workspace = await context.workspace();
  const clock = createClock();
  const network = callNetwork(context, clock);
  const artifacts = callArtifacts(context, settings.limits.artifactBytes);
  const broker = brokerFor(settings, work.program, { context, workspace, network, artifacts, clock });
  const call = { ...work, settings, context, workspace, network, clock, broker };

  const ended = await settings.withSession(context, async (session, state) => {
    const result = await state.network.during(network, () => runInSession({ ...call, state }, session));
    state.hasBackground = result.outcome.background === true;
    return { ...result, notes: [...state.notes.splice(0), ...result.notes] };
  });

  const all = await context.changes({ working: ended.outcome.background === true });
  const isWork = (path: string): boolean => !toolFolders.test(path);
  const changes = { written: all.written.filter(isWork), removed: all.removed.filter(isWork) };
  ended.notes.push(...(await artifacts.saveFiles(workspace, changes.written)));
  return programResult(ended, { network, changes, artifacts }, context);
}
