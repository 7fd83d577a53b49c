// The journal holds runs of other commands too, and each goes on with the model, roots and grants that it began with.
import { canonicalJson, SkillhelmError, type FileContent } from '@skillhelm/core';
import type { NodeRuntime } from '@skillhelm/runtime/node';
import type { Run } from '@skillhelm/state-journal';
import { localClient, type RuntimeLike, type AgentEvent } from '@skillhelm/ui-core';
import { skippedSkills } from './skills.ts';

/** A runtime that one of these opens must share Studio's journal. Studio closes it when the run stops. */
export interface RunOptions {
  /** Opens a runtime for a run whose settings are not Studio's. Without it, Studio's own drives every run. */
  reopen?: (run: Run) => Promise<NodeRuntime>;
  /** A run that needs no model, offered on the empty pages. */
  demo?: { open(): Promise<NodeRuntime>; prompt: string; files: FileContent[] };
}

export interface Runs {
  runtime: RuntimeLike;
  startDemo(): Promise<string>;
  close(): Promise<void>;
}

export function createRuns(own: NodeRuntime, { reopen, demo }: RunOptions): Runs {
  const listeners = new Set<(event: AgentEvent) => void>();
  const tell = (event: AgentEvent): void => listeners.forEach((listener) => listener(event));
  const stopListening = own.listen(tell);
  const borrowed = new Set<NodeRuntime>();
  const skills = own.governor.wholeCatalog;

  async function borrow<Result>(
    opening: Promise<NodeRuntime>,
    work: (runtime: NodeRuntime) => Promise<Result>,
  ): Promise<Result> {
    await using runtime = await opening;
    borrowed.add(runtime);
    runtime.listen(tell);
    return await work(runtime).finally(() => borrowed.delete(runtime));
  }

  async function drive<Result>(runId: string, work: (runtime: NodeRuntime) => Promise<Result>): Promise<Result> {
    const run = await own.journal.read(runId);
    const isOwn = canonicalJson(run.start.settings ?? {}) === canonicalJson(own.settings);
    return isOwn || !reopen ? work(own) : borrow(reopen(run), work);
  }

  const runtime: RuntimeLike = {
    run: (prompt, options) => own.run(prompt, options),
    send: (runId, text, options) => drive(runId, (driver) => driver.send(runId, text, options)),
    resume: (runId, options) => drive(runId, (driver) => driver.resume(runId, options)),
    reconcile: (runId, outcome, options) => drive(runId, (driver) => driver.reconcile(runId, outcome, options)),
    cancel: (runId, reason) => own.cancel(runId, reason),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    journal: own.journal,
    trust: own.trust,
    listFiles: (runId, folder) => own.listFiles(runId, folder),
    readFile: (runId, path) => own.readFile(runId, path),
    diff: (runId, options) => own.diff(runId, options),
    undo: (runId, options) => own.undo(runId, options),
    // The copy records the settings of the runtime that makes it, which must be those of the original.
    fork: (runId, options) => drive(runId, (driver) => driver.fork(runId, options)),
    catalog: {
      // A picker leaves out what a user may not invoke, but here every skill is to be found, even one that did not load.
      list: () => [
        // First, so that a skill which loaded takes the place of a namesake that did not.
        ...skippedSkills(skills).map(({ name, diagnostics }) => ({
          name,
          description: `Skipped: ${diagnostics.find(({ severity }) => severity === 'error')?.message}`,
        })),
        ...skills.list().map(({ name, description }) => ({ name, description })),
      ],
      search: (query, options) => skills.search(query, options),
    },
  };

  const demoClient =
    demo &&
    localClient({ ...runtime, run: (prompt, options) => borrow(demo.open(), (driver) => driver.run(prompt, options)) });

  return {
    runtime,
    startDemo() {
      if (demo && demoClient) return demoClient.start({ text: demo.prompt, files: demo.files });
      throw new SkillhelmError('ROUTE_NOT_FOUND', 'This Studio has no demo.', { remedy: 'Run "skillhelm studio".' });
    },
    async close() {
      stopListening();
      await Promise.all(Array.from(borrowed, (other) => other.close()));
    },
  };
}
