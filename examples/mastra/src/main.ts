import { Mastra } from '@mastra/core/mastra';
import { InMemoryStore } from '@mastra/core/storage';
import { createRuntime } from 'skillhelm/node';
import { createHelper } from './agent.ts';

const [url, modelId, root, request] = process.argv.slice(2);
if (!url || !modelId || !root || !request) {
  console.error('Usage: node src/main.ts BASE_URL MODEL SKILLS_FOLDER REQUEST');
  process.exit(2);
}

const runtime = await createRuntime({ roots: [root], model: null });
try {
  const toolset = await runtime.openToolset();
  const helper = createHelper({ providerId: 'example', modelId, url, apiKey: process.env.API_KEY }, toolset);
  // Mastra keeps a run that waits for approval in its storage.
  const mastra = new Mastra({ agents: { helper }, storage: new InMemoryStore() });
  console.log((await mastra.getAgent('helper').generate(request, { maxSteps: 30 })).text);
  for (const { question } of await toolset.waiting()) console.error(`Waiting for approval: ${question.message}`);
} finally {
  await runtime.close();
}
