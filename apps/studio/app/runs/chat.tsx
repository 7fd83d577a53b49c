import type { RunController } from '@skillhelm/ui-core';
import { cacheShare, formatCost, formatNumber } from '@skillhelm/ui-core/internal';
import { Chat, useRun } from '@skillhelm/ui-react';
import { Cpu, MessageSquare, Plus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { runClient } from '../lib/api.ts';
import { useProject } from '../lib/project.ts';
import { go, href } from '../lib/route.ts';
import { DemoOffer } from '../parts/demo.tsx';
import { Badge, Facts, Heading } from '../parts/layout.tsx';
import { Empty } from '../parts/states.tsx';
import { StatusBadge } from './status.tsx';

const mostListed = 12;

// Not every model reports its tokens.
const tokens = (amount: number): string => (amount > 0 ? formatNumber(amount) : '–');

function Names({ names }: { names: readonly string[] }): ReactNode {
  if (names.length === 0) return <p className="sh-muted">None yet</p>;
  return (
    <ul className="names">
      {names.slice(-mostListed).map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}

function Summary({ run }: { run: RunController }): ReactNode {
  const { usage, activeSkills, artifacts, events, items } = run;
  return (
    <aside className="run-summary" aria-label="About this run">
      <h2>This run</h2>
      <Facts
        facts={[
          ['Tool calls', formatNumber(items.filter(({ kind }) => kind === 'tool').length)],
          ['Events', formatNumber(events.length)],
          ['Tokens in', tokens(usage.inputTokens)],
          ['From the cache', cacheShare(usage) ?? '–'],
          ['Tokens out', tokens(usage.outputTokens)],
          ['Cost', usage.cost === undefined ? '–' : formatCost(usage.cost)],
        ]}
      />
      <h2>Active skills</h2>
      <Names names={activeSkills} />
      <h2>Files</h2>
      <Names names={artifacts.map(({ name }) => name)} />
    </aside>
  );
}

function NoModel(): ReactNode {
  return (
    <div className="page narrow centred">
      <Empty icon={Cpu} title="No model is set" heading="h1">
        <p>
          Start Studio with one to chat with your skills. Its key is read from the environment, and stays on the server.
        </p>
        <pre className="command">skillhelm studio --model PROVIDER/ID</pre>
      </Empty>
      <DemoOffer />
    </div>
  );
}

function NewRun({ run, skill }: { run: RunController; skill?: string }): ReactNode {
  const send: RunController['send'] = (text, options) => run.send(skill ? `/${skill} ${text}` : text, options);
  return (
    <div className="page narrow centred new-run">
      <title>Run · Skillhelm Studio</title>
      <Empty icon={MessageSquare} title="What should your skills do?" heading="h1">
        {skill ? (
          <p>
            This run starts with <Badge tone="busy">{skill}</Badge>. <a href={href('run')}>Let the model choose</a>
          </p>
        ) : (
          <p>The model picks the skills that fit. To choose one yourself, start with /name.</p>
        )}
      </Empty>
      <Chat run={{ ...run, send }} placeholder="Describe a task, and attach the files that it needs" emptyText="" />
    </div>
  );
}

export function ChatPage({ runId, skill }: { runId?: string; skill?: string }): ReactNode {
  const { model } = useProject();
  const run = useRun(runClient, { runId });
  useEffect(() => {
    if (run.runId !== undefined && run.runId !== runId) go('run', run.runId);
  }, [run.runId, runId]);

  if (runId === undefined) return model === undefined ? <NoModel /> : <NewRun run={run} skill={skill} />;
  const actions = (
    <>
      <a className="sh-button" href={href('runs', runId)}>
        Timeline
      </a>
      <a className="sh-button" href={href('run')}>
        <Plus size={15} /> New run
      </a>
    </>
  );
  return (
    <div className="chat-page">
      <Heading
        title={run.title || 'Run'}
        badges={run.revision > 0 && <StatusBadge status={run.status} />}
        actions={actions}
      />
      <Chat run={run} placeholder="Send a follow-up" />
      <Summary run={run} />
    </div>
  );
}
