import type { VersionInfo } from '@skillhelm/governance';
import { count } from '@skillhelm/ui-core/internal';
import { GitCompareArrows } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call, useApi } from '../lib/api.ts';
import { shortDigest } from '../lib/format.ts';
import { go, href } from '../lib/route.ts';
import { DecisionButton } from '../parts/decision.tsx';
import { Back, Badge, Heading, Time } from '../parts/layout.tsx';
import { SkillList } from '../parts/skill-list.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';
import { Diff } from './diff.tsx';
import { QuarantineButton, QuarantineNotice, useQuarantine } from './quarantine.tsx';

function About({ version }: { version: VersionInfo }): ReactNode {
  const { digest, current, pinned, withdrawn, approvedBy, usage, at } = version;
  return (
    <>
      <span className="sh-chips">
        <code>{shortDigest(digest)}</code>
        {current && <Badge tone="good">Current</Badge>}
        {pinned && <Badge tone="busy">Pinned by {pinned}</Badge>}
        {withdrawn && <Badge tone="bad">Withdrawn</Badge>}
      </span>
      <small>
        {at === null ? (
          'Not used yet'
        ) : (
          <>
            Recorded <Time at={at} />
          </>
        )}
        {usage.runs > 0 && ` · ${count(usage.runs, 'run')}, ${usage.failed} failed`}
        {approvedBy.length > 0 && ` · approved by ${approvedBy.join(', ')}`}
      </small>
    </>
  );
}

export function UnpinButton({ name }: { name: string }): ReactNode {
  return (
    <DecisionButton
      label="Unpin"
      title={`Unpin ${name}?`}
      onDecide={(decision) => call('unpin', { name, ...decision })}
    >
      The catalog goes back to the skill’s folder. If there is none, the skill leaves the catalog.
    </DecisionButton>
  );
}

function Change({ version: { name, digest, pinned, current, stored } }: { version: VersionInfo }): ReactNode {
  const held = useQuarantine(name);
  if (pinned) return <UnpinButton name={name} />;
  if (current || !stored) return null;
  // A rollback lifts only an automatic quarantine of another version of this skill.
  const staysHeld = held && (held.name !== name || held.cause === 'manual' || held.digest === digest);
  return (
    <DecisionButton
      label="Roll back"
      title={`Roll ${name} back to ${shortDigest(digest)}?`}
      onDecide={(decision) => call('rollback', { name, to: digest, ...decision })}
    >
      {staysHeld
        ? `That version is pinned, but no run can use it until ${held.name} is released from quarantine.`
        : `${held ? 'The quarantine ends. ' : ''}Runs use that version until you unpin it.`}{' '}
      No file is touched.
    </DecisionButton>
  );
}

function Comparison(digests: { name: string; from: string; to: string }): ReactNode {
  return (
    <>
      <h3>
        From <code>{shortDigest(digests.from)}</code> to the current version
      </h3>
      <Loaded query={useApi('diff', digests)}>{(diff) => <Diff diff={diff} />}</Loaded>
    </>
  );
}

function VersionList({ name, versions }: { name: string; versions: VersionInfo[] }): ReactNode {
  const [chosen, choose] = useState<string>();
  const current = versions.find((version) => version.current);
  const others = current ? versions.filter((version) => version.stored && !version.current) : [];
  const compared = others.find(({ digest }) => digest === chosen) ?? others[0];
  const actions = (version: VersionInfo): ReactNode => (
    <div className="sh-actions" key={version.digest}>
      {others.length > 1 && others.includes(version) && (
        <button
          type="button"
          className="sh-button"
          aria-pressed={version === compared}
          onClick={() => choose(version.digest)}
        >
          Compare
        </button>
      )}
      <Change version={version} />
    </div>
  );
  const columns: Column<VersionInfo>[] = [
    { title: 'Version', kind: 'main', cell: (version) => <About version={version} /> },
    { title: 'Actions', kind: 'actions', cell: actions },
  ];
  return (
    <>
      <Heading title={name} level="h2" actions={<QuarantineButton name={name} />} />
      <QuarantineNotice name={name} />
      <Table label="Versions" columns={columns} items={versions} />
      {current && compared && (
        <Comparison key={compared.digest} name={name} from={compared.digest} to={current.digest} />
      )}
    </>
  );
}

function SkillVersions({ name }: { name: string }): ReactNode {
  return (
    <Loaded query={useApi('versions', { name })}>
      {(versions) => <VersionList name={name} versions={versions} />}
    </Loaded>
  );
}

export function Versions({ name }: { name?: string }): ReactNode {
  return (
    <div className={name ? 'versions has-choice' : 'versions'}>
      <SkillList selected={name} onSelect={(chosen) => go('governance', 'versions', chosen)} />
      <div className="stack">
        {name && <Back to={href('governance', 'versions')}>All skills</Back>}
        {name ? (
          <SkillVersions key={name} name={name} />
        ) : (
          <Empty icon={GitCompareArrows} title="Choose a skill">
            <p>
              A version is stored when it is first used, installed or approved. You can compare it, or roll back to it.
            </p>
          </Empty>
        )}
      </div>
    </div>
  );
}
