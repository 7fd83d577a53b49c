import type { ReactNode } from 'react';
import { useProject } from '../lib/project.ts';
import { href } from '../lib/route.ts';
import { Heading, Tabs } from '../parts/layout.tsx';
import { AuditLog } from './audit.tsx';
import { EvaluationView } from './evaluation.tsx';
import { Evaluations } from './evaluations.tsx';
import { Dependencies } from './graph.tsx';
import { Permissions } from './permissions.tsx';
import { Quarantine } from './quarantine.tsx';
import { ReviewQueue } from './review-queue.tsx';
import { ReviewView } from './review.tsx';
import { Versions } from './versions.tsx';

function TabContent({ tab, subject, at }: { tab: string; subject?: string; at?: string }): ReactNode {
  switch (tab) {
    case 'versions':
      return <Versions name={subject} />;
    case 'quarantine':
      return <Quarantine />;
    case 'evaluations':
      return subject ? <EvaluationView key={subject} id={subject} /> : <Evaluations />;
    case 'permissions':
      return <Permissions />;
    case 'audit':
      return <AuditLog />;
    case 'dependencies':
      return <Dependencies focus={subject} />;
    default:
      return subject ? (
        <ReviewView key={subject} name={subject} at={at === undefined ? undefined : Number(at)} />
      ) : (
        <ReviewQueue />
      );
  }
}

export function GovernancePage({
  tab = 'review',
  subject,
  at,
}: {
  tab?: string;
  subject?: string;
  at?: string;
}): ReactNode {
  const { counts } = useProject();
  return (
    <div className="page">
      <Heading title="Governance">Which skills may run, and who decided so.</Heading>
      <Tabs
        label="Governance"
        current={tab}
        hrefOf={(id) => href('governance', id)}
        tabs={[
          { id: 'review', label: 'Review', count: counts.candidates },
          { id: 'versions', label: 'Versions' },
          { id: 'quarantine', label: 'Quarantine', count: counts.quarantined },
          { id: 'permissions', label: 'Permissions' },
          { id: 'evaluations', label: 'Evaluations' },
          { id: 'audit', label: 'Audit log' },
          { id: 'dependencies', label: 'Dependencies' },
        ]}
      />
      <TabContent tab={tab} subject={subject} at={at} />
    </div>
  );
}
