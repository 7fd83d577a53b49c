import {
  artifactIfStored,
  type Journal,
  type RunEvent,
  type RunEventBody,
  type RunWriter,
} from '@skillhelm/state-journal';

/** What the copy records for an event. Questions, grants, children and processes belong to the original. */
function copyOf(event: RunEvent): RunEventBody | undefined {
  switch (event.type) {
    case 'model.replied':
    case 'context.compacted':
      // The copy has spent nothing.
      return { ...event, usage: undefined };
    case 'question.answered':
      return event.attachment && { type: 'artifact.saved', artifact: event.attachment };
    case 'user.message':
    case 'notice':
    case 'prompt.recorded':
    case 'catalog.shown':
    case 'skill.activated':
    case 'skill.drifted':
    case 'tool.requested':
    case 'tool.started':
    case 'tool.escalated':
    case 'tool.finished':
    case 'grant.lapsed':
    case 'state.patched':
    case 'artifact.saved':
    case 'run.completed':
    case 'run.failed':
    case 'run.retried':
      return event;
    case 'run.started':
    case 'budget.changed':
    case 'run.handed-over':
    case 'run.cancelled':
    case 'question.asked':
    case 'tool.parked':
    case 'tool.unknown':
    case 'tool.reconciled':
    case 'child.started':
    case 'child.progressed':
    case 'background.changed':
    case 'background.connected':
      return undefined;
  }
}

/** Records another run's conversation, with its artifacts, in a new run. A call that has no result is closed, not run. */
export async function forkConversation(
  journal: Journal,
  events: readonly RunEvent[],
  { run, record, stageBlobs }: RunWriter,
): Promise<void> {
  for (const event of events) {
    const copy = copyOf(event);
    if (copy) record(copy);
  }
  const error = {
    code: 'RUN_FORKED',
    message: 'The conversation was copied before this call had a result. The original run may have carried it out.',
    remedy: 'Check the files. Ask the user before you repeat anything that acts outside the workspace.',
  };
  for (const { id: callId } of run.pending)
    record({ type: 'tool.finished', callId, result: { status: 'failed', error } });
  const sourceId = events[0]?.runId ?? '';
  for (const { id } of run.artifacts) stageBlobs(new Map([[id, await artifactIfStored(journal, sourceId, id)]]));
}
