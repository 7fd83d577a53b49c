import { StrictMode, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { httpClient, type RunClient } from 'skillhelm/ui';
import { Chat, SkillPicker, useRun } from 'skillhelm/ui-react';
import 'skillhelm/ui/styles.css';
import './app.css';

const users = { ada: 'Ada, administrator at Acme', bob: 'Bob, at Acme', grace: 'Grace, administrator at Globex' };
const pageSize = 10;

function Conversations({ client, onOpen }: { client: RunClient; onOpen: (runId: string) => void }): ReactNode {
  const [pages, setPages] = useState<Awaited<ReturnType<RunClient['listRuns']>>[]>([]);
  useEffect(() => void client.listRuns({ limit: pageSize }).then((page) => setPages([page])), [client]);
  const runs = pages.flat();
  const loadOlder = async (): Promise<void> =>
    setPages([...pages, await client.listRuns({ limit: pageSize, after: runs.at(-1) })]);

  return (
    <nav aria-label="Conversations">
      {runs.map(({ runId, title }) => (
        <button key={runId} className="sh-button" onClick={() => onOpen(runId)}>
          {title}
        </button>
      ))}
      {pages.at(-1)?.length === pageSize && (
        <button className="sh-button" onClick={() => void loadOlder()}>
          Older…
        </button>
      )}
    </nav>
  );
}

function Desk({ user }: { user: string }): ReactNode {
  const headers = useMemo(() => ({ authorization: `Bearer ${user}` }), [user]);
  const client = useMemo(() => httpClient('/api', { headers }), [headers]);
  const run = useRun(client);
  const [notice, setNotice] = useState({ message: '', count: 0 });

  async function request(method: string, path: string, body?: File): Promise<void> {
    const response = await fetch(`/account/${path}`, { method, headers, body });
    const { message } = (await response.json().catch(() => ({ message: 'That did not work.' }))) as { message: string };
    if (method === 'DELETE' && response.ok) run.open();
    setNotice({ message, count: notice.count + 1 });
  }
  const erase = (path: string): void => void (confirm('This cannot be undone.') && request('DELETE', path));

  return (
    <>
      <aside>
        <button className="sh-button" onClick={() => run.open()}>
          New conversation
        </button>
        <h2>Conversations</h2>
        <Conversations key={`${run.runId} ${notice.count}`} client={client} onOpen={run.open} />
      </aside>
      <main>
        <Chat run={run} emptyText="Ask something, or pick a skill." />
      </main>
      <aside>
        <h2>Skills</h2>
        <SkillPicker key={notice.count} source={client} onSelect={({ name }) => void run.send(`/${name}`)} />
        <label>
          <h2>Upload a SKILL.md or a zip</h2>
          <input
            key={notice.count}
            type="file"
            onChange={({ target }) => void request('POST', 'company/skills', target.files?.[0])}
          />
        </label>
        <h2>Erase</h2>
        <button className="sh-button" onClick={() => erase('me')}>
          My data
        </button>{' '}
        <button className="sh-button" onClick={() => erase('company')}>
          My company
        </button>
        <p role="status">{notice.message}</p>
      </aside>
    </>
  );
}

function App(): ReactNode {
  const [user, setUser] = useState('ada');
  return (
    <div className="app">
      <header>
        <h1>Helpdesk</h1>
        <select aria-label="Signed in as" value={user} onChange={({ target }) => setUser(target.value)}>
          {Object.entries(users).map(([id, label]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </header>
      <Desk key={user} user={user} />
    </div>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
