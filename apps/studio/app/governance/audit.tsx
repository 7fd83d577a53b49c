import { clip } from '@skillhelm/core';
import type { AuditAction, AuditEntry, AuditVerification } from '@skillhelm/governance';
import { formatNumber, humanize } from '@skillhelm/ui-core/internal';
import { ScrollText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call, useAction, useApi } from '../lib/api.ts';
import { formatTime, shortDigest } from '../lib/format.ts';
import { Badge } from '../parts/layout.tsx';
import { Empty, Failure, Loaded, Notice, type Tone } from '../parts/states.tsx';
import { PagedTable, type Column } from '../parts/table.tsx';

const tones: Partial<Record<AuditAction, Tone>> = {
  'candidate.approved': 'good',
  'version.accepted': 'good',
  'skill.released': 'good',
  'candidate.rejected': 'bad',
  'skill.quarantined': 'bad',
  'skill.rolled-back': 'warning',
  'settings.changed': 'warning',
};

const kinds = {
  '': 'All actions',
  candidate: 'Candidates',
  version: 'Versions',
  skill: 'Skills',
  settings: 'Settings',
};

const columns: Column<AuditEntry>[] = [
  { title: 'Entry', kind: 'number', cell: ({ seq }) => seq },
  { title: 'Action', cell: ({ action }) => <Badge tone={tones[action]}>{humanize(action.replace('.', ' '))}</Badge> },
  {
    title: 'Subject',
    kind: 'main',
    cell: ({ skill, digest, reason, details }) => (
      <>
        {skill ?? <code>{clip(JSON.stringify(details ?? {}), 200)}</code>}{' '}
        {digest && <code className="sh-muted">{shortDigest(digest)}</code>}
        {reason && <small>{reason}</small>}
      </>
    ),
  },
  { title: 'By', cell: ({ actor }) => clip(actor, 30) },
  { title: 'When', cell: ({ at }) => <time dateTime={new Date(at).toISOString()}>{formatTime(at)}</time> },
];

function Verification({ result: { problem, count, head } }: { result: AuditVerification }): ReactNode {
  if (problem) {
    return (
      <Notice tone="bad" title={`The chain breaks at entry ${problem.seq}`}>
        {problem.message}
      </Notice>
    );
  }
  return (
    <Notice tone="good" title={`The chain is whole, through entry ${formatNumber(count)}`}>
      <code>{head.hash}</code>
    </Notice>
  );
}

export function AuditLog(): ReactNode {
  const [filter, setFilter] = useState<{ start: number; action?: string; text?: string }>({ start: 0 });
  const change = (changed: Partial<typeof filter>): void => setFilter({ ...filter, start: 0, ...changed });
  const query = useApi('audit', filter, { paged: true });
  const verify = useAction(() => call('verifyAudit', {}));
  return (
    <>
      <div className="filters">
        <select
          className="sh-input"
          aria-label="Action"
          onChange={({ target }) => change({ action: target.value || undefined })}
        >
          {Object.entries(kinds).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <input
          type="search"
          className="sh-input"
          aria-label="Search the log"
          placeholder="Skill, person or reason"
          onChange={({ target }) => change({ text: target.value })}
        />
        <button type="button" className="sh-button" aria-disabled={verify.isPending} onClick={() => verify.mutate()}>
          Verify the chain
        </button>
      </div>
      {verify.error && <Failure error={verify.error} />}
      {verify.data && <Verification result={verify.data} />}
      <Loaded query={query}>
        {(page) =>
          page.total > 0 ? (
            <PagedTable label="Audit log" columns={columns} page={page} onStart={(start) => change({ start })} />
          ) : (
            <Empty icon={ScrollText} title={filter.action || filter.text ? 'No entry matches' : 'The log is empty'}>
              <p>
                Each use, install, approval, quarantine and rollback is an entry, chained to the one before by its hash.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
