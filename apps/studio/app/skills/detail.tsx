import { count, humanize } from '@skillhelm/ui-core/internal';
import { StreamingText } from '@skillhelm/ui-react';
import { CircleCheck, FileText, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SkillDetail } from '../../src/contract.ts';
import { QuarantineButton, QuarantineNotice, useQuarantine } from '../governance/quarantine.tsx';
import { EvaluateButton, ScoreCard } from '../governance/score.tsx';
import { UnpinButton } from '../governance/versions.tsx';
import { useApi } from '../lib/api.ts';
import { useShortPaths } from '../lib/project.ts';
import { href } from '../lib/route.ts';
import { Badge, Facts, Heading, Tabs } from '../parts/layout.tsx';
import { Empty, Failure, Loaded, Notice } from '../parts/states.tsx';
import { ProposeChange } from './change.tsx';
import { Files, useSkillFiles } from './files.tsx';
import { ReportCard } from './findings.tsx';

const firstCharacters = 16_000;

function Instructions({ skill }: { skill: SkillDetail }): ReactNode {
  const { body } = skill;
  const files = useSkillFiles(skill);
  const [isWhole, setWhole] = useState(body.length <= firstCharacters);
  if (body.trim() === '') return <Empty icon={FileText} title="It has no instructions" heading="h3" />;
  return (
    <>
      <StreamingText text={isWhole ? body : body.slice(0, firstCharacters)} files={files} />
      {!isWhole && (
        <button type="button" className="sh-button" onClick={() => setWhole(true)}>
          Show all {count(body.length, 'character')}
        </button>
      )}
    </>
  );
}

function Diagnostics({ skill: { report } }: { skill: SkillDetail }): ReactNode {
  if (report.findings.length > 0) return <ReportCard report={report} />;
  return <Empty icon={CircleCheck} title="The validator finds nothing to fix" heading="h3" />;
}

function Details({ skill }: { skill: SkillDetail }): ReactNode {
  const { name, path, digest, origin, fields } = skill;
  const shorten = useShortPaths();
  return (
    <>
      <Facts
        facts={[
          ['Path', <code key="path">{shorten(path)}</code>],
          ['Origin', [humanize(origin.kind), origin.label].filter(Boolean).join(', ')],
          ['Digest', <code key="digest">{digest}</code>],
          ...fields.map(([key, value]): [string, string] => [humanize(key), value]),
        ]}
      />
      <Loaded query={useApi('score', { reference: name })}>{(score) => <ScoreCard score={score} />}</Loaded>
      <div className="sh-actions">
        <EvaluateButton reference={name} />
        <a className="sh-button" href={href('governance', 'versions', name)}>
          Versions
        </a>
        <a className="sh-button" href={href('governance', 'dependencies', name)}>
          Dependencies
        </a>
        <QuarantineButton name={name} />
      </div>
    </>
  );
}

function PinNotice({ name }: { name: string }): ReactNode {
  return (
    <Notice tone="busy" title="Pinned" action={<UnpinButton name={name} />}>
      This is a stored version, from an approval or a rollback. The skill’s folder, if it has one, stays as it is, and
      edits there count only once you unpin it.
    </Notice>
  );
}

/** `children` say why there is no such skill, if none of that name was skipped. */
function Skipped({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <Loaded query={useApi('skipped', { name })}>
      {(reports) =>
        reports.length === 0 ? (
          children
        ) : (
          <>
            <Heading title={name} level="h2">
              It did not load, so no run can use it.
            </Heading>
            {reports.map((report) => (
              <ReportCard key={report.path} report={report} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}

const views = new Map(
  Object.entries({ files: Files, source: Files, diagnostics: Diagnostics, details: Details, change: ProposeChange }),
);

export function SkillView({
  name,
  tab = 'instructions',
  path,
}: {
  name: string;
  tab?: string;
  path?: string;
}): ReactNode {
  const query = useApi('skill', { name });
  const held = useQuarantine(name);
  const View = views.get(tab) ?? Instructions;
  if (query.error)
    return (
      <Skipped name={name}>
        <Failure error={query.error} retry={query.refetch} />
      </Skipped>
    );
  return (
    <Loaded query={query}>
      {(skill) => (
        <>
          <Heading
            title={skill.name}
            level="h2"
            badges={
              <>
                {skill.origin.kind !== 'local' && <Badge tone="busy">{humanize(skill.origin.kind)}</Badge>}
                {skill.disableModelInvocation && <Badge>User only</Badge>}
                {!skill.userInvocable && <Badge>Model only</Badge>}
              </>
            }
            actions={
              skill.userInvocable &&
              !held && (
                <a className="sh-button sh-primary" href={href('run', 'with', name)}>
                  <Play size={14} /> Use in a run
                </a>
              )
            }
          >
            {skill.description}
          </Heading>
          <QuarantineNotice name={name} />
          {skill.path.startsWith('version:') && <PinNotice name={name} />}
          <Tabs
            label="Skill"
            current={tab === 'source' ? 'files' : tab}
            hrefOf={(id) => href('skills', name, id)}
            tabs={[
              { id: 'instructions', label: 'Instructions' },
              { id: 'files', label: 'Files', count: skill.files.length },
              { id: 'diagnostics', label: 'Diagnostics', count: skill.report.findings.length + skill.report.omitted },
              { id: 'details', label: 'Details' },
              { id: 'change', label: 'Propose a change' },
            ]}
          />
          <View skill={skill} tab={tab} path={path} />
        </>
      )}
    </Loaded>
  );
}
