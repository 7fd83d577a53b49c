import { folderSource } from '@skillhelm/catalog';
import { memoryFiles } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { createRuntime } from '../../src/browser/index.ts';

/** Starts a run of these calls, or answers the question that an earlier one waits on and goes on with them. */
async function play({ skills, calls, packages, answer, resume }) {
  const model = scriptedModel([...calls.map(([tool, input]) => toolCall(tool, input)), 'Done.']);
  const sources = [folderSource({ files: memoryFiles(skills), roots: [{ path: '/skills' }] })];
  const runtime = await createRuntime({ sources, model, packages });
  const questions: string[] = [];
  const ask = async ({ message }) => (questions.push(message), answer);
  const prompter = answer === undefined ? undefined : { ask };
  const { runId, status } = await (resume ? runtime.resume(resume, { prompter }) : runtime.run('Go', { prompter }));
  await runtime.close();
  const results = model.requests.at(-1)!.messages.filter(({ role }) => role === 'tool');
  return { runId, status, questions, results: results.map(({ text }) => (text[0] === '{' ? JSON.parse(text) : text)) };
}

Object.assign(globalThis, { play });
