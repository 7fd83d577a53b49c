import {
  SkillhelmError,
  toolResult,
  type ErrorInfo,
  type Json,
  type OpenedSkill,
  type Permission,
  type ToolContext,
  type ToolResult,
} from '@skillhelm/core';
import { identityOf } from '@skillhelm/core/internal';
import { createBroker, createFetchBroker, type BrokerOptions } from '../broker.ts';
import { createClock } from '../clock.ts';
import type { Program, Sandbox, ScriptOutcome } from '../port.ts';
import type { Capability } from '../protocol.ts';
import { callArtifacts } from './artifacts.ts';
import { splitResult } from './blocks.ts';
import { callNetwork, directFetch, type CallNetwork } from './call-network.ts';
import type { Settings } from './options.ts';

/** A program, with what is needed to ask about it. */
export interface Work {
  program: Program;
  skills: readonly OpenedSkill[];
  tool: string;
  input: Json;
}

const pathsShown = 200;

function shorten(paths: readonly string[]): string[] {
  const more = paths.length - pathsShown;
  return more > 0 ? [...paths.slice(0, pathsShown), `… and ${more} more`] : [...paths];
}

export function scriptPermission({ isolation }: Sandbox, program: Program): Permission {
  const { tier, files, network } = isolation;
  const what = program.kind === 'shell' ? 'a shell command' : `${program.path} of ${program.skill.name}`;
  return {
    kind: 'script',
    script: program.kind === 'shell' ? 'shell' : program.path,
    tier,
    filesEnforced: files === 'enforced',
    networkEnforced: network === 'enforced',
    summary: `Run ${what} in the ${tier} sandbox (files: ${files}, network: ${network})`,
  };
}

async function askFirst(sandbox: Sandbox, { program, tool, input }: Work, context: ToolContext): Promise<void> {
  const permission = scriptPermission(sandbox, program);
  const message = `${permission.summary}?`;
  if ((await context.ask({ kind: 'authorize', message, tool, input, permissions: [permission] })) === true) return;
  throw new SkillhelmError('SCRIPT_DECLINED', 'The person declined to run the script.', {
    remedy: 'Go on without it, or ask what they want instead.',
  });
}

function failureOf({ error, exitCode }: ScriptOutcome, { refused }: CallNetwork): ErrorInfo | undefined {
  const details = refused.size > 0 && { details: { ...error?.details, refused: [...refused] } };
  if (error || exitCode === 0) return error && { ...error, ...details };
  const remedy =
    refused.size > 0
      ? `It was refused a connection to ${[...refused].join(', ')}: allow that with --allow-net or in the policy.`
      : 'Read its stderr, and correct the arguments or the input.';
  return { code: 'SCRIPT_FAILED', message: `The script exited with code ${exitCode}.`, remedy, ...details };
}

/** The one way from a tool call to a guest and back. */
export async function runProgram(settings: Settings, work: Work, context: ToolContext): Promise<ToolResult> {
  const { sandbox, limits } = settings;
  const { program } = work;
  if (sandbox.forceApproval) await askFirst(sandbox, work, context);

  const workspace = await context.workspace();
  const environment = await settings.environment?.(work.skills);
  const clock = createClock();
  const network = callNetwork(context, clock);
  const online = settings.network !== false;
  const artifacts = callArtifacts(context, limits.artifactBytes);
  const brokeredWrites: string[] = [];

  async function approve(capability: Capability): Promise<void> {
    const summary = `Let the script use ${capability}`;
    const decision = await clock.pause(() => context.authorize({ kind: 'capability', capability, summary }));
    if (decision.verdict === 'allow') return;
    throw new SkillhelmError('CAPABILITY_DENIED', `The script may not use ${capability}: ${decision.reason}`, {
      remedy: decision.remedy ?? 'Approve it, or go on without it.',
    });
  }

  const fetch: BrokerOptions['fetch'] = (url, init) =>
    (settings.createFetch?.(network) ?? directFetch(network))(url, init);
  const commandLineBroker = online ? createFetchBroker({ fetch, artifactBytes: limits.artifactBytes }) : undefined;
  const broker =
    program.kind === 'typed'
      ? createBroker({
          skill: program.skill,
          workspace,
          capabilities: { ...settings.capabilities, ...(!online && { fetch: 'off' }) },
          artifactBytes: limits.artifactBytes,
          approve,
          async confirm(message) {
            const skill = identityOf(program.skill);
            return (await clock.pause(() => context.ask({ kind: 'confirm', message, skill }))) === true;
          },
          saveArtifact: (file) => artifacts.save(file),
          onWrite: (path) => brokeredWrites.push(path),
          fetch,
        })
      : commandLineBroker;

  const outcome = await sandbox.run({
    ...environment,
    program,
    workspace,
    limits,
    clock,
    broker,
    network: online ? network : undefined,
    signal: context.signal,
    onOutput: (text, stream) => context.progress(text, stream),
  });

  const { exitCode, stdout, value, changes } = outcome;
  const files = [...new Set([...changes.written, ...brokeredWrites])].sort();
  await artifacts.saveFiles(workspace, files);

  const refused = shorten(changes.refused);
  const notice = refused.length > 0 ? `\nNot kept, as the workspace's rules forbid it: ${refused.join(', ')}\n` : '';
  if (notice) context.progress(notice, 'stderr');

  const error = failureOf(outcome, network);
  const typed = value === undefined ? undefined : splitResult(value);
  const parts = {
    output: {
      ok: !error,
      exitCode,
      ...(typed && { result: typed.result }),
      stdout,
      stderr: outcome.stderr + notice,
      files: shorten(files),
      ...(changes.removed.length > 0 && { removed: shorten(changes.removed) }),
      ...(refused.length > 0 && { refused }),
      sandbox: { ...sandbox.isolation },
    },
    blocks: typed?.blocks ?? [],
    artifacts: artifacts.saved,
  };
  if (!error) return toolResult({ status: 'ok', ...parts });
  if (network.reached.size === 0) return toolResult({ status: 'failed', error, ...parts });
  const message = `${error.message} It had connected to ${[...network.reached].join(', ')}.`;
  return toolResult({ status: 'unknown', error: { ...error, message }, ...parts });
}
