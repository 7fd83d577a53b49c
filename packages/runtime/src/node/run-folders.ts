// What a run has on this machine besides its journal.
import { createHash } from 'node:crypto';
import { chmod, readdir, rm, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { checkRunId } from '@skillhelm/state-journal';
import type { Project } from './project.ts';

type Home = Pick<Project, 'home' | 'namespace'>;

const areas = ['workspaces', 'checkpoints', 'private', 'visitors'] as const;

/** `visitors` is `private` for runs with a persisted workspace, which may be deleted from another machine. */
type Area = (typeof areas)[number];

const shortHash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

function areaFolder({ home, namespace = 'default' }: Home, area: Area): string {
  // Two namespaces may use the same id. No id starts with "@".
  return join(home, area, namespace === 'default' ? '' : `@${shortHash(namespace)}`);
}

/** The path of one of a run's folders. The folder exists once the run has used it. */
export function runFolder(project: Home, area: Area, runId: string): string {
  // The id may come from a journal that others write to.
  checkRunId(runId);
  return join(areaFolder(project, area), runId);
}

/** The file through which a run finds the checkpoints of the last one in the same working folder. */
export function latestRunPointer(project: Home, workspace: string): string {
  return join(areaFolder(project, 'checkpoints'), '.latest', shortHash(workspace));
}

async function makeWritable(folder: Buffer): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { encoding: 'buffer', withFileTypes: true })) {
    if (entry.isDirectory()) await makeWritable(Buffer.concat([folder, Buffer.from(sep), entry.name]));
  }
}

/** Removes a folder, even one with read-only folders in it, such as Go's module cache. */
export async function removeFolder(folder: string): Promise<void> {
  try {
    await rm(folder, { recursive: true, force: true });
  } catch {
    await makeWritable(Buffer.from(folder));
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function removeRunFolders(project: Home, runId: string): Promise<void> {
  for (const area of areas) await removeFolder(runFolder(project, area, runId));
}

/** The folder of a tenant's packages and caches. */
export function tenantFolder({ home, namespace = 'default' }: Home): string {
  return join(home, 'tenants', shortHash(namespace));
}

/** Removes all that a tenant has on this machine. */
export async function removeTenantFolders(tenant: Required<Home>): Promise<void> {
  for (const folder of [...areas.map((area) => areaFolder(tenant, area)), tenantFolder(tenant)])
    await removeFolder(folder);
}

/** Removes the private folders of persisted runs that this machine has not worked on since a time. */
export async function removeStalePrivateFolders(project: Home, before: number): Promise<void> {
  const area = areaFolder(project, 'visitors');
  for (const name of await readdir(area)) {
    const folder = join(area, name);
    if (!name.startsWith('@') && (await stat(folder)).mtimeMs < before) await removeFolder(folder);
  }
}
