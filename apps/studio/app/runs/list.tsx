import type { RunSummary } from '@skillhelm/state-journal';
import type { RunState } from '@skillhelm/ui-core';
import { formatNumber } from '@skillhelm/ui-core/internal';
import { History, Plus, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StudioApi } from '../../src/contract.ts';
import { useApi } from '../lib/api.ts';
import { href } from '../lib/route.ts';
import { DemoOffer } from '../parts/demo.tsx';
import { Heading, Time } from '../parts/layout.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { PagedTable, type Column } from '../parts/table.tsx';
import { StatusBadge } from './status.tsx';

type Filter = Parameters<StudioApi['runs']>[0];

const statuses: [string, Filter['status']][] = [
  ['All', undefined],
  ['Needs you', 'open'],
  ['Running', 'running'],
  ['Completed', 'completed'],
  ['Failed', 'failed'],
];

function statusOf({ status, interrupted }: RunSummary): RunState['status'] {
  if (!interrupted) return status;
  return interrupted.blocked ? 'blocked' : 'interrupted';
}

const columns: Column<RunSummary>[] = [
  {
    title: 'Run',
    kind: 'main',
    cell: ({ runId, title }) => (
      <>
        <a href={href('runs', runId)}>{title || 'Untitled'}</a>
        <small className="sh-mono">{runId}</small>
      </>
    ),
  },
  { title: 'Status', cell: (run) => <StatusBadge status={statusOf(run)} /> },
  { title: 'Tokens', kind: 'number', cell: ({ usage }) => formatNumber(usage.inputTokens + usage.outputTokens) },
  { title: 'Started', cell: ({ startedAt }) => <Time at={startedAt} /> },
];

export function RunList(): ReactNode {
  const [filter, setFilter] = useState<Filter>({ start: 0 });
  const change = (changed: Partial<Filter>): void => setFilter({ ...filter, start: 0, ...changed });
  const query = useApi('runs', filter, { live: true, paged: true });
  const newRun = (
    <a className="sh-button sh-primary" href={href('run')}>
      <Plus size={15} /> New run
    </a>
  );
  const nothing =
    filter.status || filter.text ? (
      <Empty icon={Search} title="No run matches" />
    ) : (
      <div className="narrow stack">
        <Empty icon={History} title="No runs yet">
          <p>Each run is recorded step by step, so it can be read back, answered or resumed later.</p>
        </Empty>
        <DemoOffer />
      </div>
    );
  return (
    <div className="page">
      <Heading title="Runs" actions={newRun}>
        Every run of this project, from Studio, the command line or your own code.
      </Heading>
      <div className="filters">
        <div className="choices" role="group" aria-label="Status">
          {statuses.map(([label, status]) => (
            <button
              key={label}
              type="button"
              aria-pressed={filter.status === status}
              onClick={() => change({ status })}
            >
              {label}
            </button>
          ))}
        </div>
        <input
          type="search"
          className="sh-input"
          aria-label="Search runs"
          placeholder="Search runs"
          onChange={({ target }) => change({ text: target.value })}
        />
      </div>
      <Loaded query={query}>
        {(page) =>
          page.total > 0 ? (
            <PagedTable label="Runs" columns={columns} page={page} onStart={(start) => change({ start })} />
          ) : (
            nothing
          )
        }
      </Loaded>
    </div>
  );
}
