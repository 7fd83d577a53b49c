import { clip } from '@skillhelm/core';
import type { QuarantineInfo } from '@skillhelm/governance';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { call, useApi } from '../lib/api.ts';
import { href } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Badge, Time } from '../parts/layout.tsx';
import { Empty, Loaded, Notice } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';

/** The quarantine that stops a skill: its own, or that of one which it needs. */
export function useQuarantine(name: string): QuarantineInfo | undefined {
  const { data = [] } = useApi('quarantined', {});
  return data.find((held) => held.name === name) ?? data.find(({ dependents }) => dependents.includes(name));
}

export function QuarantineButton({ name }: { name: string }): ReactNode {
  const { data } = useApi('quarantined', {});
  if (!data || data.some((held) => held.name === name)) return null;
  return (
    <DecisionButton
      label="Quarantine"
      look="danger"
      title={`Quarantine ${name}?`}
      reason={{ label: 'Reason', required: true }}
      onDecide={(decision) => call('quarantine', { name, ...decision })}
    >
      No run can use it, or any skill that needs it, until it is released. Its files stay as they are.
    </DecisionButton>
  );
}

function ReleaseButton({ name }: { name: string }): ReactNode {
  return (
    <DecisionButton
      label="Release"
      title={`Release ${name}?`}
      onDecide={(decision) => call('release', { name, ...decision })}
    >
      Runs can use it again, as it is now.
    </DecisionButton>
  );
}

export function QuarantineNotice({ name }: { name: string }): ReactNode {
  const held = useQuarantine(name);
  if (!held) return null;
  return (
    <Notice
      tone="warning"
      title={held.name === name ? 'Quarantined' : `Stopped with ${held.name}, which it needs`}
      action={<ReleaseButton name={held.name} />}
    >
      {held.reason} ({held.by})
    </Notice>
  );
}

const causes = { manual: 'By a person', integrity: 'Files changed', failures: 'Kept failing' };

const columns: Column<QuarantineInfo>[] = [
  {
    title: 'Skill',
    kind: 'main',
    cell: ({ name, reason, dependents }) => (
      <>
        <a href={href('skills', name)}>{name}</a>
        <small>{reason}</small>
        {dependents.length > 0 && <small>Also stops {clip(dependents.join(', '), 200)}</small>}
      </>
    ),
  },
  { title: 'Cause', cell: ({ cause }) => <Badge tone="bad">{causes[cause]}</Badge> },
  { title: 'By', cell: ({ by }) => clip(by, 30) },
  { title: 'Since', cell: ({ at }) => <Time at={at} /> },
  { title: 'Actions', kind: 'actions', cell: ({ name }) => <ReleaseButton key={name} name={name} /> },
];

export function Quarantine(): ReactNode {
  return (
    <Loaded query={useApi('quarantined', {}, { live: true })}>
      {(held) =>
        held.length > 0 ? (
          <Table label="Quarantined skills" columns={columns} items={held} />
        ) : (
          <Empty icon={ShieldCheck} title="No skill is quarantined">
            <p>
              A skill comes here when its scripts keep failing, when it no longer matches its lock file, or when you
              stop it from its Details tab.
            </p>
          </Empty>
        )
      }
    </Loaded>
  );
}
