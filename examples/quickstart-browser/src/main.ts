import { connectRuntime, exposeFacade, toErrorInfo, type Facade } from 'skillhelm/browser';
import { createRunStore, domPrompter, mountRun, type RunState } from 'skillhelm/ui';
import salesCsv from '../../data/sales.csv?raw';
import { byId } from '../../shared/dom.ts';
import { showReport } from './report.ts';
import { serverModelId } from './server-model.ts';
import { showingSkills } from './skills.ts';

const prompt = byId('prompt') as HTMLTextAreaElement;
const button = (id: string): HTMLButtonElement => byId(id) as HTMLButtonElement;

function showError(thrown: unknown): void {
  const { code, message, remedy = '' } = toErrorInfo(thrown);
  if (code !== 'INSTALL_CANCELLED') byId('error').textContent = `${message} ${remedy}`;
}

function onClick(id: string, act: () => Promise<unknown>): void {
  button(id).addEventListener('click', () => {
    byId('error').textContent = '';
    act().catch(showError);
  });
}

function showStatus({ status, busy, connection }: RunState): void {
  const isOpen = ['running', 'interrupted', 'waiting', 'blocked'].includes(status);
  byId('status').textContent = byId('status').dataset.status =
    status === 'idle' || connection === 'closed' ? 'ready' : status;
  button('run').disabled = button('install').disabled = isOpen || busy || connection === 'connecting';
  button('cancel').hidden = !isOpen;
}

/** Nothing is written until the person has seen what the pack holds. */
async function confirmInstall(skills: readonly { name: string }[]): Promise<boolean> {
  const message = `Install ${skills.map(({ name }) => name).join(', ')} in this browser?`;
  const { signal } = new AbortController();
  return (await domPrompter(byId('confirm')).ask({ kind: 'confirm', message }, { signal })) === true;
}

async function installAndTry(webskill: Facade): Promise<void> {
  if (!(await webskill.discover()).some(({ name }) => name === 'word-count'))
    await webskill.install('/word-count.zip', { confirm: confirmInstall });
  // With no prompter, the skill's question parks the run, and the store shows it.
  await webskill.run('/word-count A well-known fox jumps over the lazy dog');
}

async function start(): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const runtime = await connectRuntime(worker, {
    onProgress({ file, loadedBytes, totalBytes }) {
      const isDone = loadedBytes === totalBytes;
      byId('loading').textContent = isDone ? '' : `Loading ${file}: ${(loadedBytes / 1e6).toFixed(1)} MB`;
    },
  });
  const [webskill, model, [latest]] = await Promise.all([
    showingSkills(runtime.facade),
    serverModelId(),
    runtime.journal.list({ limit: 1 }),
  ]);
  exposeFacade(webskill);
  byId('model').textContent = model ?? 'scripted';
  byId('tier').textContent = `${runtime.sandbox.isolation.tier}, network ${runtime.sandbox.isolation.network}`;
  // The scripted model knows one task.
  prompt.readOnly = !model;

  // The store follows the journal, so it shows the run whichever tab works on it. After a reload the runtime resumes it.
  const store = createRunStore(runtime, { runId: latest?.runId, syncHash: true });
  mountRun(byId('steps'), store, { readOnly: true, emptyText: '' });
  // Also a run that navigator.webskill starts, from the console say.
  runtime.listen((event) => event.type === 'run.started' && !event.parent && store.actions.open(event.runId));

  let reported: string | undefined;
  function show(): void {
    const run = store.getSnapshot();
    const due = run.status === 'completed' ? `${run.runId} ${run.revision}` : undefined;
    showStatus(run);
    if (due === reported) return;
    reported = due;
    showReport(due ? run.artifacts : [], store.actions.readArtifact).catch(showError);
  }
  store.subscribe(show);
  show();

  onClick('run', () => {
    store.actions.open();
    return store.actions.send(prompt.value, { files: [{ name: 'sales.csv', content: salesCsv }] });
  });
  onClick('cancel', () => store.actions.cancel());
  onClick('install', () => installAndTry(webskill));
  onClick('uninstall', () => webskill.uninstall('word-count'));
}

start().catch(showError);
