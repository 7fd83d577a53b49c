import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { httpClient } from 'skillhelm/ui';
import { Chat, RunTimeline, SkillPicker, useRun } from 'skillhelm/ui-react';
import 'skillhelm/ui/styles.css';
import './app.css';

const client = httpClient('/api');

function App(): ReactNode {
  // With the run's id in the address, a reload or another tab finds it where it stands.
  const run = useRun(client, { syncHash: true });

  return (
    <div className="app">
      <header>
        <h1>Expense claims</h1>
        <button className="sh-button" onClick={() => run.open()}>
          New claim
        </button>
      </header>
      <main>
        <Chat run={run} emptyText="Ask to claim your expenses, or pick a skill." />
      </main>
      <aside>
        <h2>Skills</h2>
        <SkillPicker source={client} onSelect={({ name }) => void run.send(`/${name}`)} />
        <h2>Timeline</h2>
        <RunTimeline events={run.events} />
      </aside>
    </div>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
