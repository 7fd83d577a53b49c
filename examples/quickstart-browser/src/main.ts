import { connectRuntime, exposeFacade, toErrorInfo, type AgentResult } from 'skillhelm/browser';
import salesCsv from '../../data/sales.csv?raw';
import { byId, element } from '../../shared/dom.ts';
import { showQuestion } from './question.ts';
import { showReport } from './report.ts';
import { serverModelId } from './server-model.ts';
import { showEvent } from './steps.ts';

const prompt = byId('prompt') as HTMLTextAreaElement;
const runButton = byId('run') as HTMLButtonElement;

function showStatus(status: string): void {
  byId('status').textContent = byId('status').dataset.status = status;
  runButton.disabled = status === 'running';
}

function showError(error: { message: string; remedy?: string } | undefined): void {
  byId('error').textContent = error ? `${error.message} ${error.remedy ?? ''}` : '';
}

async function start(): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const runtime = await connectRuntime(worker, {
    onProgress({ file, loadedBytes, totalBytes }) {
      const isDone = loadedBytes === totalBytes;
      byId('loading').textContent = isDone ? '' : `Loading ${file}: ${(loadedBytes / 1e6).toFixed(1)} MB`;
    },
  });
  exposeFacade(runtime.facade);
  runtime.listen(showEvent);

  /** With no prompter, a question parks the run in IndexedDB. Any tab can answer it later, but only one. */
  async function follow(handle: Promise<AgentResult>): Promise<void> {
    showStatus('running');
    showError(undefined);
    byId('question').replaceChildren();
    try {
      const { runId, status, question, error, artifacts } = await handle;
      if (question)
        showQuestion(question, (answer) => void follow(runtime.resume(runId, { answer, questionId: question.id })));
      if (status === 'completed') await showReport(artifacts, (id) => runtime.journal.readArtifact(runId, id));
      showError(error);
      showStatus(status);
    } catch (error) {
      showError(toErrorInfo(error));
      showStatus('stopped');
    }
  }

  runButton.addEventListener('click', () => {
    byId('steps').replaceChildren();
    byId('report').replaceChildren();
    void follow(runtime.run(prompt.value, { files: [{ name: 'sales.csv', content: salesCsv }] }));
  });

  const [skills, model, [latest]] = await Promise.all([
    runtime.facade.discover(),
    serverModelId(),
    runtime.journal.list({ limit: 1 }),
  ]);
  byId('skills').replaceChildren(
    ...skills.map(({ name, description }) =>
      element('li', {}, element('code', {}, name), element('p', {}, description)),
    ),
  );
  byId('model').textContent = model ?? 'scripted';
  byId('tier').textContent = `${runtime.sandbox.isolation.tier}, network ${runtime.sandbox.isolation.network}`;
  // The scripted model knows one task.
  prompt.readOnly = !model;

  // After a reload, the journal has all that is needed to show the last run and to go on with it.
  if (!latest) return showStatus('ready');
  for (const event of await runtime.journal.events(latest.runId)) showEvent(event);
  // Resuming a failed run would try it again, which is for the person to ask for.
  if (latest.status === 'failed') showStatus('failed');
  else await follow(runtime.resume(latest.runId));
}

start().catch((error: unknown) => showError(toErrorInfo(error)));
