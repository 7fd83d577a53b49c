import { identityOf, SkillhelmError, type ToolContext, type Workspace } from '@skillhelm/core';
import { createBroker, createFetchBroker, type BrokerOptions } from '../broker.ts';
import type { Clock } from '../clock.ts';
import type { NetworkAccess, Program } from '../port.ts';
import type { Broker, Capability } from '../protocol.ts';
import type { CallArtifacts } from './artifacts.ts';
import { directFetch } from './network.ts';
import type { Settings } from './options.ts';

interface CallParts {
  context: ToolContext;
  workspace: Workspace;
  network: NetworkAccess;
  artifacts: CallArtifacts;
  clock: Clock;
}

/** Serves a typed script's `context`, or the HTTP requests of a command in a portable engine. */
export function brokerFor(settings: Settings, program: Program, parts: CallParts): Broker | undefined {
  const { context, workspace, network, artifacts, clock } = parts;
  const { artifactBytes } = settings.limits;
  const online = settings.network !== false;
  const fetch: BrokerOptions['fetch'] = (url, init) =>
    (settings.createFetch?.(network) ?? directFetch(network))(url, init);
  if (program.kind !== 'typed') return online ? createFetchBroker({ fetch, artifactBytes }) : undefined;

  async function approve(capability: Capability): Promise<void> {
    const summary = `Let the script use ${capability}`;
    const decision = await clock.pause(() => context.authorize({ kind: 'capability', capability, summary }));
    if (decision.verdict === 'allow') return;
    throw new SkillhelmError('CAPABILITY_DENIED', `The script may not use ${capability}: ${decision.reason}`, {
      remedy: decision.remedy ?? 'Approve it, or go on without it.',
    });
  }

  const skill = identityOf(program.skill);
  return createBroker({
    skill: program.skill,
    workspace,
    capabilities: { ...settings.capabilities, ...(!online && { fetch: 'off' }) },
    artifactBytes,
    approve,
    confirm: async (message) => (await clock.pause(() => context.ask({ kind: 'confirm', message, skill }))) === true,
    saveArtifact: (file) => artifacts.save(file),
    fetch,
  });
}
