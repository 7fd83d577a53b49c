import { clip } from '@skillhelm/core';
import type { CandidateInfo } from '@skillhelm/governance';
import { count } from '@skillhelm/ui-core/internal';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call, useApi } from '../lib/api.ts';
import { useProject } from '../lib/project.ts';
import { go, href } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Badge, Time } from '../parts/layout.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { PagedTable, type Column } from '../parts/table.tsx';

export function CandidateStatus({ candidate: { status, approvalsNeeded } }: { candidate: CandidateInfo }): ReactNode {
  if (status === 'pending') return <Badge tone="warning">Needs {count(approvalsNeeded, 'approval')}</Badge>;
  return status === 'approved' ? <Badge tone="good">Approved</Badge> : <Badge tone="bad">Rejected</Badge>;
}

/** Has the model write a candidate: from a description, or from the run with this id. */
export function ProposeButton({ runId }: { runId?: string }): ReactNode {
  if (useProject().model === undefined) return null;
  return (
    <DecisionButton
      label="Draft a skill"
      title={runId ? 'Draft a skill from this run' : 'Draft a skill'}
      reason={{ label: 'What it should do', required: runId === undefined }}
      fields={
        <label className="field">
          Skill name (optional). An existing skill is revised.
          <input name="name" className="sh-input" autoComplete="off" spellCheck={false} />
        </label>
      }
      onDecide={async ({ by, reason }, signal, fields) => {
        const wanted = { description: reason || undefined, name: fields.name?.trim() || undefined };
        const { name } = await call('propose', { by, runId, ...wanted }, signal);
        go('governance', 'review', name);
      }}
    >
      The model writes it. It waits in the review queue, and no run can use it before it is approved.
    </DecisionButton>
  );
}

const columns: Column<CandidateInfo>[] = [
  {
    title: 'Candidate',
    kind: 'main',
    cell: ({ name, summary, source, status, at }) => (
      <>
        <a href={href('governance', 'review', name, ...(status === 'pending' ? [] : [String(at)]))}>{name}</a>
        <small>{clip(typeof source?.description === 'string' ? source.description : summary.description, 160)}</small>
      </>
    ),
  },
  { title: 'Status', cell: (candidate) => <CandidateStatus candidate={candidate} /> },
  { title: 'By', cell: ({ authors }) => clip(authors.join(', '), 30) },
  { title: 'Proposed', cell: ({ at }) => <Time at={at} /> },
];

export function ReviewQueue(): ReactNode {
  const [filter, setFilter] = useState({ start: 0, decided: false });
  const query = useApi('candidates', filter, { live: true, paged: true });
  return (
    <>
      <div className="filters">
        <div className="choices" role="group" aria-label="Status">
          {[false, true].map((decided) => (
            <button
              key={String(decided)}
              type="button"
              aria-pressed={filter.decided === decided}
              onClick={() => setFilter({ start: 0, decided })}
            >
              {decided ? 'Decided' : 'Pending'}
            </button>
          ))}
        </div>
        <ProposeButton />
      </div>
      <Loaded query={query}>
        {(page) =>
          page.total > 0 ? (
            <PagedTable
              label="Candidates"
              columns={columns}
              page={page}
              onStart={(start) => setFilter({ ...filter, start })}
            />
          ) : (
            <Empty icon={Inbox} title={filter.decided ? 'Nothing has been decided yet' : 'Nothing waits for review'}>
              <p>
                Drafted skills, proposed changes and installs that need approval come here before any run can use them.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
