import { clip } from '@skillhelm/core';
import type { RunController } from '@skillhelm/ui-core';
import { cacheShare, formatCost, formatDuration } from '@skillhelm/ui-core/internal';
import {
  Changes,
  Grants,
  InteractionForm,
  ReconcileForm,
  ResultBlocks,
  RunFiles,
  RunTimeline,
  useRun,
} from '@skillhelm/ui-react';
import { Braces, ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProposeButton } from '../governance/review-queue.tsx';
import { runClient } from '../lib/api.ts';
import { href } from '../lib/route.ts';
import { Back, Heading, Stats, Tabs, Time } from '../parts/layout.tsx';
import { Empty, Failure, Notice, Skeleton } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';
import { repliesIn, stateChanges, tokenChart, type StateChange } from './history.ts';
import { StatusBadge } from './status.tsx';

type Props = { run: RunController };

function Timeline({ run }: Props): ReactNode {
  return <RunTimeline events={run.events} />;
}

function Tokens({ run }: Props): ReactNode {
  const replies = repliesIn(run.events);
  if (!replies.some(({ usage }) => usage))
    return <Empty icon={ChartColumn} title="No model reported tokens in this run" />;
  const rows = replies.map(({ model, usage, durationMs }, place) => [
    place + 1,
    model,
    usage?.inputTokens ?? null,
    usage?.cachedInputTokens ?? null,
    usage?.outputTokens ?? null,
    usage?.cost === undefined ? null : formatCost(usage.cost),
    Math.round(durationMs),
  ]);
  const columns = ['Step', 'Model', 'Input', 'Cached', 'Output', 'Cost', 'Milliseconds'];
  return <ResultBlocks blocks={[tokenChart(replies), { type: 'table', title: 'Steps', columns, rows }]} />;
}

const changeColumns: Column<StateChange>[] = [
  { title: 'Event', kind: 'number', cell: ({ revision }) => revision },
  { title: 'Path', cell: ({ path }) => <code>{clip(path || '/', 40)}</code> },
  {
    title: 'New value',
    kind: 'main',
    cell: (change) => (change.op === 'set' ? <code>{clip(JSON.stringify(change.value), 240)}</code> : 'Deleted'),
  },
  { title: 'When', cell: ({ at }) => <Time at={at} /> },
];

function State({ run: { state, events } }: Props): ReactNode {
  if (state === undefined) {
    return (
      <Empty icon={Braces} title="This run keeps no state">
        <p>A skill with a skill-state.json does, and each change of it shows here.</p>
      </Empty>
    );
  }
  const changes = stateChanges(events);
  return (
    <>
      <h2>Now</h2>
      <ResultBlocks blocks={[{ type: 'json', value: state }]} />
      <h2>Changes</h2>
      {changes.length > 0 ? (
        <Table label="State changes" columns={changeColumns} items={changes} />
      ) : (
        <p className="sh-muted">None yet.</p>
      )}
    </>
  );
}

function Files({ run }: Props): ReactNode {
  return (
    <div className="card padded">
      <RunFiles run={run} />
    </div>
  );
}

function AllChanges({ run: { inspector, filesRevision, status } }: Props): ReactNode {
  const hasEnded = ['completed', 'failed', 'cancelled'].includes(status);
  return (
    <Changes
      inspector={inspector}
      version={filesRevision}
      undoLabel={hasEnded ? 'Undo all' : undefined}
      emptyText="No change of this run stands in its workspace."
    />
  );
}

function Permissions({ run }: Props): ReactNode {
  return (
    <div className="card padded">
      <Grants source={run.inspector} version={run.grantsRevision} />
    </div>
  );
}

/** What the run needs from a person, or why it stopped. */
function StatusNotice({ run }: Props): ReactNode {
  const { question, operation, error, problem, connection } = run;
  const draftKey = `run:${run.runId}`;
  return (
    <>
      {connection === 'reconnecting' && <Notice tone="warning" title="Connection lost. Reconnecting…" />}
      {run.unconfirmed && (
        <Notice tone="plain" title="The connection is back, but that may not have arrived. Try again." />
      )}
      {run.status === 'interrupted' && (
        <Notice tone="warning" title="This run was interrupted">
          Its process ended while it was at work. Resume goes on from the last step that was saved.
        </Notice>
      )}
      {question && (
        <InteractionForm
          key={question.id}
          question={question}
          activeSkills={run.activeSkills}
          onAnswer={run.answer}
          draftKey={draftKey}
        />
      )}
      {operation && !question && (
        <ReconcileForm operation={operation} onReconcile={run.reconcile} draftKey={draftKey} />
      )}
      {error && <Failure error={error} retry={run.resume} />}
      {problem && <Failure error={problem} />}
    </>
  );
}

function Actions({ run, runId }: Props & { runId: string }): ReactNode {
  const { status } = run;
  return (
    <>
      {(status === 'interrupted' || status === 'running') && (
        <button
          type="button"
          className={status === 'interrupted' ? 'sh-button sh-primary' : 'sh-button'}
          title="Goes on with a run that was interrupted or paused"
          onClick={() => void run.resume()}
        >
          Resume
        </button>
      )}
      {['running', 'interrupted', 'waiting', 'blocked'].includes(status) && (
        <button type="button" className="sh-button" onClick={() => void run.cancel()}>
          Cancel run
        </button>
      )}
      {status === 'completed' && <ProposeButton runId={runId} />}
      <a className="sh-button" href={href('run', runId)}>
        Open as chat
      </a>
    </>
  );
}

const views = new Map(
  Object.entries({ tokens: Tokens, state: State, files: Files, changes: AllChanges, permissions: Permissions }),
);

export function RunDetail({ runId, tab = 'timeline' }: { runId: string; tab?: string }): ReactNode {
  const run = useRun(runClient, { runId });
  const { events, usage, problem } = run;
  const [first, last] = [events[0], events.at(-1)];
  const cached = cacheShare(usage);
  const View = views.get(tab) ?? Timeline;
  const back = <Back to={href('runs')}>All runs</Back>;
  if (!first || !last) {
    return (
      <div className="page">
        {back}
        {problem ? <Failure error={problem} retry={() => run.open(runId)} /> : <Skeleton />}
      </div>
    );
  }
  return (
    <div className="page">
      {back}
      <Heading
        title={run.title || 'Untitled'}
        badges={<StatusBadge status={run.status} />}
        actions={<Actions run={run} runId={runId} />}
      >
        <span className="sh-mono">{runId}</span> · started <Time at={first.at} />
        {run.activeSkills.length > 0 && ` · with ${run.activeSkills.join(', ')}`}
      </Heading>
      <StatusNotice run={run} />
      <Stats
        stats={[
          { label: 'Steps', value: repliesIn(events).length },
          { label: 'Tokens in', value: usage.inputTokens, note: cached && `${cached} from the cache` },
          {
            label: 'Tokens out',
            value: usage.outputTokens,
            note: usage.cost === undefined ? undefined : `${formatCost(usage.cost)} in all`,
          },
          { label: 'Duration', value: formatDuration(last.at - first.at) },
        ]}
      />
      <Tabs
        label="Run"
        current={tab}
        hrefOf={(id) => href('runs', runId, id)}
        tabs={[
          { id: 'timeline', label: 'Timeline', count: events.length },
          { id: 'tokens', label: 'Tokens' },
          { id: 'state', label: 'State' },
          { id: 'files', label: 'Files' },
          { id: 'changes', label: 'Changes' },
          { id: 'permissions', label: 'Permissions' },
        ]}
      />
      <View run={run} />
    </div>
  );
}
