import { createInterface } from 'node:readline/promises';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createRuntime, type Prompter } from 'skillhelm/node';
import { answer } from './agent.ts';

const [baseURL, modelId, root, request] = process.argv.slice(2);
if (!baseURL || !modelId || !root || !request) {
  console.error('Usage: node src/main.ts BASE_URL MODEL SKILLS_FOLDER REQUEST');
  process.exit(2);
}

const prompter: Prompter = {
  async ask({ kind, message }) {
    if (!process.stdin.isTTY || (kind !== 'authorize' && kind !== 'confirm')) return null;
    const terminal = createInterface(process.stdin, process.stderr);
    return (await terminal.question(`${message} [y/N] `).finally(() => terminal.close())) === 'y';
  },
};

const provider = createOpenAICompatible({ name: 'example', baseURL, apiKey: process.env.API_KEY });
const runtime = await createRuntime({ roots: [root], model: null, prompter, askUser: false });
try {
  console.log(await answer(provider(modelId), await runtime.openToolset(), request));
} finally {
  await runtime.close();
}
