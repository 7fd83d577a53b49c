// A journal grants nothing. A runtime's hosts, variables and tier are its own options; the two things that the loop
// does take from a run, its workspace and its approvals, are checked here.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { AgentOptions } from '@skillhelm/agent-loop';
import { canonicalJson, SkillhelmError } from '@skillhelm/core';
import { createJournal, workspacePlace, type WorkspacePlace } from '@skillhelm/state-journal';
import type { Project } from './project.ts';
import { judge, provenanceOf } from './provenance.ts';
import { runFolder } from './run-folders.ts';
import type { SealedStore } from './seals.ts';
import type { Workspaces } from './workspace.ts';

export interface AdmissionOptions {
  store: SealedStore;
  project: Project;
  /** The runtime's own named folder. */
  workspace: string | undefined;
  trustJournal?: boolean;
  /** The run whose recorded settings the runtime was opened with. */
  settingsOf?: string;
}

export interface Admission {
  admit: NonNullable<AgentOptions['admit']>;
  /** The same workspaces, for what works on a run's files without the loop. */
  guard(this: void, workspaces: Workspaces): Workspaces;
}

/** A clone that brings a home folder can make a run's folder a link to anywhere. */
function linkedFolder(project: Project, { owner }: WorkspacePlace): string | undefined {
  return (['workspaces', 'private', 'visitors', 'checkpoints'] as const)
    .map((area) => runFolder(project, area, owner))
    .filter((path) => existsSync(path))
    .find((path) => realpathSync(path) !== join(realpathSync(project.home), relative(project.home, path)));
}

export function createAdmission({ store, project, workspace, trustJournal, settingsOf }: AdmissionOptions): Admission {
  const seals = trustJournal ? undefined : store.seals;

  /** Why this place needs the user's word, if it does. */
  function refusal(place: WorkspacePlace): SkillhelmError | undefined {
    const { runId, owner, folder } = place;
    const path = folder === undefined || folder === workspace ? linkedFolder(project, place) : folder;
    if (path === undefined && owner === runId) return undefined;
    const named = path === undefined ? `of run ${JSON.stringify(owner)}` : JSON.stringify(path);
    return new SkillhelmError(
      'WORKSPACE_REFUSED',
      `Run ${runId} names the workspace ${named}, but someone else recorded that.`,
      {
        remedy: 'Give the runtime that "workspace", or "trustJournal" if only your own servers write to the journal.',
      },
    );
  }

  async function checked(place: WorkspacePlace): Promise<WorkspacePlace> {
    const refused = seals && refusal(place);
    if (!refused) return place;
    const { run, isOwnPlace } = await provenanceOf(createJournal(store), place.runId);
    if (isOwnPlace && canonicalJson({ ...workspacePlace(run) }) === canonicalJson({ ...place })) return place;
    throw refused;
  }

  return {
    async admit(run, { trustAnswers }) {
      const log = seals?.asClaimed(run.id);
      if (!seals || !log) return;
      const provenance = await judge(store, seals, run.id, log);
      if (provenance.isOwn) return;
      if (run.id === settingsOf) {
        throw new SkillhelmError('RUN_NOT_GRANTED', `Someone else has just written to run ${run.id}.`, {
          remedy: 'Run the command again, to see what the run would be granted.',
        });
      }
      const refused = refusal(workspacePlace(run));
      if (refused) throw refused;
      if (trustAnswers) return;

      // What somebody else approved is asked again when a call needs it.
      const { approvals, remembered, lapsed, inheritedAnswers, pending } = provenance.withOwnApprovals();
      Object.assign(run, { approvals, remembered, lapsed, inheritedAnswers });
      for (const call of run.pending) call.answers = pending.find(({ id }) => id === call.id)?.answers ?? [];
    },
    guard: (workspaces) => ({
      ...workspaces,
      open: async (place) => workspaces.open(await checked(place)),
      history: async (place) => workspaces.history(await checked(place)),
    }),
  };
}
