import type { PlanScope, RunLease } from '@skillhelm/core';
import { isGranted, type Subject } from './calls/policy.ts';
import { isForModel, rootOf, scopeOf, type Session } from './session.ts';
import { openWorkspace } from './workspace.ts';

/** What the policies are told of a request that belongs to no call. */
const background: Subject = { tool: { name: 'background', effect: 'workspace' }, input: null };

function leaseOf(session: Session): RunLease {
  if (session.lease) return session.lease.handle;
  const cleanUps: (() => Promise<void>)[] = [];
  const handle: RunLease = {
    outlastsCalls: session.run.start.toolset,
    onRelease: (cleanUp) => void cleanUps.push(cleanUp),
    isGranted: (permission) => isGranted(session, background, permission),
    async recordConnection(host, port) {
      session.writer.record({ type: 'background.connected', host, port });
      await session.writer.commit();
    },
  };
  session.lease = { handle, cleanUps };
  return handle;
}

export function planScope(session: Session, toolName: string): PlanScope {
  return {
    ...scopeOf(session),
    // A child has not read the instructions of its parent's skills, so it may activate them too.
    ...(toolName === session.setup.toolNames.activate && { activeSkills: session.run.activeSkills }),
    lease: leaseOf(rootOf(session)),
    direct: !isForModel(session),
    workspace: () => openWorkspace(session),
  };
}
