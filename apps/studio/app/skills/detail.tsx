import { count, formatBytes, humanize } from '@skillhelm/ui-core/internal';
import { StreamingText } from '@skillhelm/ui-react';
import { CircleCheck, FileText, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SkillDetail } from '../../src/contract.ts';
import { QuarantineButton, ReleaseButton } from '../governance/quarantine.tsx';
import { EvaluateButton, ScoreCard } from '../governance/score.tsx';
import { useApi } from '../lib/api.ts';
import { useShortPaths } from '../lib/project.ts';
import { href } from '../lib/route.ts';
import { Badge, Facts, Heading, Tabs } from '../parts/layout.tsx';
import { Empty, Loaded, Notice } from '../parts/states.tsx';
import { Pager, usePage } from '../parts/table.tsx';
import { ReportCard } from './findings.tsx';

const firstCharacters = 16_000;

function Instructions({ skill: { body } }: { skill: SkillDetail }): ReactNode {
  const [isWhole, setWhole] = useState(body.length <= firstCharacters);
  if (body.trim() === '') return <Empty icon={FileText} title="It has no instructions" heading="h3" />;
  return (
    <>
      <StreamingText text={isWhole ? body : body.slice(0, firstCharacters)} />
      {!isWhole && (
        <button type="button" className="sh-button" onClick={() => setWhole(true)}>
          Show all {count(body.length, 'character')}
        </button>
      )}
    </>
  );
}

function FileContent({ name, path }: { name: string; path: string }): ReactNode {
  return (
    <Loaded query={useApi('skillFile', { name, path })}>
      {({ content, encoding, size, nextOffset }) => (
        <div className="card">
          <div className="card-head">
            <span className="sh-mono grow">{path}</span>
            <span className="sh-hint">
              {nextOffset === undefined ? formatBytes(size) : `The start of ${formatBytes(size)}`}
            </span>
          </div>
          {encoding === 'utf8' ? (
            <pre className="source" tabIndex={0} role="group" aria-label={path}>
              {content}
            </pre>
          ) : (
            <p className="sh-empty">This file is not text.</p>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Files({ skill: { name, files } }: { skill: SkillDetail }): ReactNode {
  const [chosen, choose] = useState(files[0]);
  const paging = usePage(files, 30);
  if (chosen === undefined) return <Empty icon={FileText} title="It has no file but its SKILL.md" heading="h3" />;
  return (
    <>
      <div className="choices" role="group" aria-label="Files">
        {paging.page.items.map((path) => (
          <button
            key={path}
            type="button"
            className="sh-mono"
            aria-pressed={path === chosen}
            onClick={() => choose(path)}
          >
            {path}
          </button>
        ))}
      </div>
      <Pager {...paging} />
      <FileContent name={name} path={chosen} />
    </>
  );
}

function Diagnostics({ skill: { report } }: { skill: SkillDetail }): ReactNode {
  if (report.findings.length > 0) return <ReportCard report={report} />;
  return <Empty icon={CircleCheck} title="The validator finds nothing to mend" heading="h3" />;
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

const views = new Map(Object.entries({ files: Files, diagnostics: Diagnostics, details: Details }));

export function SkillView({ name, tab = 'instructions' }: { name: string; tab?: string }): ReactNode {
  const query = useApi('skill', { name });
  const held = useApi('quarantined', {}).data?.find((other) => other.name === name || other.dependents.includes(name));
  const View = views.get(tab) ?? Instructions;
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
          {held && (
            <Notice
              tone="warning"
              title={held.name === name ? 'Quarantined' : `Stopped with ${held.name}, which it needs`}
              action={<ReleaseButton name={held.name} />}
            >
              {held.reason} ({held.by})
            </Notice>
          )}
          <Tabs
            label="Skill"
            current={tab}
            hrefOf={(id) => href('skills', name, id)}
            tabs={[
              { id: 'instructions', label: 'Instructions' },
              { id: 'files', label: 'Files', count: skill.files.length },
              { id: 'diagnostics', label: 'Diagnostics', count: skill.report.findings.length + skill.report.omitted },
              { id: 'details', label: 'Details' },
            ]}
          />
          <View skill={skill} />
        </>
      )}
    </Loaded>
  );
}
