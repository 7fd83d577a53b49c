import type { Effect, ToolContext, WorkspaceChanges } from '@skillhelm/core';
import { joinPath } from '@skillhelm/core/internal';
import type { Session } from '../session.ts';
import { checkpoint, checkpointAfterWork, noChanges, openWorkspace } from '../workspace.ts';

/** The checkpoints around one call. A call that never opens the workspace, or only reads, has none. */
export interface CallChanges {
  open: ToolContext['workspace'];
  finish: ToolContext['changes'];
}

const pathsShown = 50;

export function watchChanges(session: Session, effect: Effect): CallChanges {
  let before: Promise<unknown> | undefined;
  let after: Promise<WorkspaceChanges> | undefined;
  return {
    async open() {
      if (after) before = after = undefined;
      if (effect !== 'read') await (before ??= checkpoint(session, true));
      return openWorkspace(session);
    },
    async finish({ working = session.run.hasBackground } = {}) {
      if (working !== session.run.hasBackground)
        session.writer.record({ type: 'background.changed', running: working });
      after ??= before?.then(
        () => checkpointAfterWork(session),
        () => noChanges,
      );
      return after ?? noChanges;
    },
  };
}

export function shortened(paths: readonly string[]): string[] {
  const more = paths.length - pathsShown;
  return more > 0 ? [...paths.slice(0, pathsShown), `… and ${more} more`] : [...paths];
}

/** The changes that a second start of the call could double. An empty file, as `curl URL > file` leaves, is none. */
export async function workThatWouldRepeat(
  session: Session,
  { written, removed }: WorkspaceChanges,
): Promise<string[] | undefined> {
  if (written.length + removed.length === 0) return undefined;
  const { files, path } = await openWorkspace(session);
  const changed = [...removed];
  for (const name of written) if ((await files.stat(joinPath(path, name)))?.size !== 0) changed.push(name);
  return changed.length > 0 ? shortened(changed) : undefined;
}
