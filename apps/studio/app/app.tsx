import { baseName, isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import { BookOpen, Box, Compass, Cpu, History, KeyRound, MessageSquare, ShieldCheck, Unplug } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Overview } from '../src/contract.ts';
import { GovernancePage } from './governance/page.tsx';
import { queryClient, useApi } from './lib/api.ts';
import { ProjectContext } from './lib/project.ts';
import { href, useRoute } from './lib/route.ts';
import { Boundary } from './parts/boundary.tsx';
import { Empty, Skeleton } from './parts/states.tsx';
import { ThemeButton } from './parts/theme.tsx';
import { ChatPage } from './runs/chat.tsx';
import { RunDetail } from './runs/detail.tsx';
import { RunList } from './runs/list.tsx';
import { SkillsPage } from './skills/page.tsx';

function Sidebar({ section, project }: { section: string; project: Overview }): ReactNode {
  const { counts, model, sandbox, folder } = project;
  const places = [
    { id: 'skills', label: 'Skills', Icon: BookOpen, due: counts.skipped, what: 'skipped' },
    { id: 'run', label: 'Run', Icon: MessageSquare, due: 0, what: '' },
    { id: 'runs', label: 'Runs', Icon: History, due: counts.openRuns, what: 'need you' },
    { id: 'governance', label: 'Governance', Icon: ShieldCheck, due: counts.candidates, what: 'to review' },
  ];
  return (
    <header className="sidebar">
      <div className="brand">
        <img src="/icon.svg" alt="" width="28" height="28" />
        <div>
          <strong>Skillhelm Studio</strong>
          <span>{baseName(folder.replaceAll('\\', '/'))}</span>
        </div>
      </div>
      <nav aria-label="Studio">
        {places.map(({ id, label, Icon, due, what }) => (
          <a key={id} href={href(id)} aria-current={id === section ? 'page' : undefined}>
            <Icon size={17} />
            {label}
            {due > 0 && (
              <span className="count">
                {due}
                <span className="sh-unseen"> {what}</span>
              </span>
            )}
          </a>
        ))}
      </nav>
      <ul className="environment">
        <li title={model}>
          <Cpu size={15} />
          <span>{model ?? 'No model set'}</span>
        </li>
        <li title={`Files: ${sandbox.files}. Network: ${sandbox.network}.`}>
          <Box size={15} />
          <span>Sandbox: {sandbox.tier}</span>
        </li>
      </ul>
      <ThemeButton />
    </header>
  );
}

function Section({ section, rest }: { section: string; rest: string[] }): ReactNode {
  const [first, second, third] = rest;
  switch (section) {
    case 'skills':
      return <SkillsPage name={first} tab={second} path={third} />;
    case 'run':
      return first === 'with' ? <ChatPage key="new" skill={second} /> : <ChatPage key={first} runId={first} />;
    case 'runs':
      return first ? <RunDetail key={first} runId={first} tab={second} /> : <RunList />;
    case 'governance':
      return <GovernancePage tab={first} subject={second} at={third} />;
    default:
      return (
        <Empty icon={Compass} title="There is no such page" heading="h1">
          <a href={href('skills')}>Go to the skills</a>
        </Empty>
      );
  }
}

export function App(): ReactNode {
  const [section = 'skills', ...rest] = useRoute();
  const { data: project, error } = useApi('overview', {}, { live: true });
  const problem = error && toErrorInfo(error);
  const main = useRef<HTMLElement>(null);

  // What is on show of a skill follows its files.
  const catalogRevision = project?.catalogRevision;
  useEffect(() => {
    void queryClient.invalidateQueries(
      { predicate: ({ queryKey }) => queryKey[0] !== 'overview' },
      { cancelRefetch: false },
    );
  }, [catalogRevision]);

  // A new page starts at its top. If the link that led there is gone, the keyboard goes on from the page.
  useEffect(() => {
    main.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus();
  }, [section, rest[0], section === 'governance' && rest[1]]);

  if (!project) {
    return (
      <main className="sh alone">
        {problem ? (
          <Empty
            icon={isSkillhelmError(error, 'ACCESS_DENIED') ? KeyRound : Unplug}
            title={problem.message}
            heading="h1"
          >
            <p>{problem.remedy}</p>
          </Empty>
        ) : (
          <Skeleton />
        )}
      </main>
    );
  }
  return (
    <ProjectContext value={project}>
      <div className="sh frame">
        <Sidebar section={section} project={project} />
        <main ref={main} tabIndex={-1}>
          {problem && (
            <p className="offline" role="alert">
              <strong>{problem.message}</strong> {problem.remedy}
            </p>
          )}
          <Boundary place={[section, ...rest].join('/')}>
            <Section section={section} rest={rest} />
          </Boundary>
        </main>
      </div>
    </ProjectContext>
  );
}
