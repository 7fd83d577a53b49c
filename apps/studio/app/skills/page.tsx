import { count } from '@skillhelm/ui-core/internal';
import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '../lib/api.ts';
import { useProject, useShortPaths } from '../lib/project.ts';
import { go, href } from '../lib/route.ts';
import { DemoOffer } from '../parts/demo.tsx';
import { Back, Heading, Stats } from '../parts/layout.tsx';
import { SkillList } from '../parts/skill-list.tsx';
import { Empty, Loaded, Notice } from '../parts/states.tsx';
import { Pager } from '../parts/table.tsx';
import { SkillView } from './detail.tsx';
import { ReportCard } from './findings.tsx';

function LoadReport(): ReactNode {
  const { counts, roots, model } = useProject();
  const shorten = useShortPaths();
  const [filter, setFilter] = useState({ start: 0, text: '' });
  const problems = useApi('problems', filter, { paged: true });
  const isNarrowed = filter.text !== '' || problems.isPlaceholderData;
  return (
    <>
      <Heading title="Overview" level="h2">
        {roots.length > 0 && `Read from ${roots.map((root) => `${shorten(root)}/`).join(', then ')}`}
      </Heading>
      <Stats
        stats={[
          { label: 'Loaded', value: counts.skills },
          { label: 'Skipped', value: counts.skipped },
          { label: 'Shadowed', value: counts.shadowed },
          { label: 'Quarantined', value: counts.quarantined },
        ]}
      />
      {model === undefined && <DemoOffer />}
      <Loaded query={problems}>
        {(page) => (
          <>
            {(page.total > 1 || isNarrowed) && (
              <div className="filters">
                <h3>{count(page.total, 'file')} to look at</h3>
                <input
                  type="search"
                  className="sh-input"
                  aria-label="Filter these files"
                  placeholder="Filter by path or cause"
                  value={filter.text}
                  onChange={({ target }) => setFilter({ start: 0, text: target.value })}
                />
              </div>
            )}
            {page.total === 0 && !isNarrowed && (
              <Notice tone="good" title="Every skill loaded as it is written">
                Choose one to read it, with its files and what the validator finds.
              </Notice>
            )}
            {page.items.map((report) => (
              <ReportCard key={report.path} report={report} />
            ))}
            <Pager page={page} onStart={(start) => setFilter({ ...filter, start })} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function SkillsPage({ name, tab, path }: { name?: string; tab?: string; path?: string }): ReactNode {
  const { counts } = useProject();
  if (counts.skills + counts.skipped === 0) {
    return (
      <div className="page narrow centred">
        <Empty icon={BookOpen} title="This project has no skills yet" heading="h1">
          <p>
            A skill is a folder with a SKILL.md, in .agents/skills, .claude/skills or skills. Start one or install one,
            then open Studio again.
          </p>
          <pre className="command">{'skillhelm new my-skill\nskillhelm add OWNER/REPO'}</pre>
        </Empty>
        <DemoOffer />
      </div>
    );
  }
  return (
    <div className={name ? 'split has-choice' : 'split'}>
      <div className="split-list">
        <Heading title="Skills" />
        <SkillList selected={name} onSelect={(chosen) => go('skills', chosen)} />
      </div>
      <div className="split-detail" key={name}>
        <div className="page">
          {name && <Back to={href('skills')}>All skills</Back>}
          {name ? <SkillView name={name} tab={tab} path={path} /> : <LoadReport />}
        </div>
      </div>
    </div>
  );
}
