import type { Run } from '@skillhelm/state-journal';

/** The settings that mark a run which a server began. */
export const servedRun = { servedOver: 'mcp' };

/** A conversation with a model of ours is not for a client to read or to add calls to. */
export function isServable({ start }: Pick<Run, 'start'>): boolean {
  return start.state !== undefined || start.settings?.servedOver === servedRun.servedOver;
}
