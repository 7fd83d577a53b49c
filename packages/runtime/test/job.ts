import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createRuntime } from '../src/node/index.ts';

export const sh = (command, rest = {}) => toolCall('shell', { command, ...rest });
export const activate = (name) => toolCall('activate_skill', { name });

/** A runtime with default settings on `files`, whose model gives `replies` and then ends its turn. */
export async function openJob(replies, { files = {}, answers, cwd = tempFolder(files), ...options }: any = {}) {
  if (!process.env.XDG_STATE_HOME?.includes('skillhelm-test-')) {
    vi.stubEnv('XDG_STATE_HOME', tempFolder());
    onTestFinished(() => void vi.unstubAllEnvs());
  }
  const left = [...replies];
  const model = scriptedModel(async (request) => {
    const next = left.shift() ?? 'Done.';
    return typeof next === 'function' ? next(request) : next;
  });
  const questions: any[] = [];
  const results: any[] = [];
  const events: any[] = [];
  const prompter = answers && { ask: async (question) => (questions.push(question), answers.shift() ?? false) };
  const runtime = await createRuntime({ cwd, model, prompter, ...options });
  onTestFinished(() => runtime.close());
  runtime.listen((event) => {
    events.push(event);
    if (event.type === 'tool.finished') results.push(event.result);
  });
  return {
    cwd,
    runtime,
    model,
    questions,
    results,
    events,
    stdouts: () => results.map(({ output }) => output?.stdout),
  };
}
