import type { PlanScope, RunLease } from '@skillhelm/core';
import { isGranted, type Subject } from './calls/policy.ts';
import { isForModel, rootOf, scopeOf, type Lease } from './lease.ts';
import { openWorkspace } from './workspace.ts';

/** What the policies are told of a request that belongs to no call. */
const background: Subject = { tool: { name: 'background', effect: 'workspace' }, input: null };

function toolLeaseOf(lease: Lease): RunLease {
  if (lease.toolLease) return lease.toolLease.handle;
  const cleanUps: (() => Promise<void>)[] = [];
  const handle: RunLease = {
    outlastsCalls: lease.run.start.toolset,
    onRelease: (cleanUp) => void cleanUps.push(cleanUp),
    isGranted: (permission) => isGranted(lease, background, permission),
    async recordConnection(host, port) {
      lease.writer.record({ type: 'background.connected', host, port });
      await lease.writer.commit();
    },
  };
  lease.toolLease = { handle, cleanUps };
  return handle;
}

export function planScope(lease: Lease, toolName: string): PlanScope {
  return {
    ...scopeOf(lease),
    // A child has not read the instructions of its parent's skills, so it may activate them too.
    ...(toolName === lease.setup.toolNames.activate && { activeSkills: lease.run.activeSkills }),
    lease: toolLeaseOf(rootOf(lease)),
    direct: !isForModel(lease),
    workspace: () => openWorkspace(lease),
  };
}
