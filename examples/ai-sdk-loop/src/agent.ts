import { generateText, isStepCount, type LanguageModel } from 'ai';
import { aiSdkTools } from 'skillhelm/ai-sdk';
import type { Toolset } from 'skillhelm/node';

/** Answers a request in the AI SDK's own loop, with Skillhelm's skills and sandbox. */
export async function answer(model: LanguageModel, toolset: Toolset, prompt: string): Promise<string> {
  const { instructions } = toolset;
  const { text } = await generateText({
    model,
    instructions,
    tools: aiSdkTools(toolset),
    prompt,
    stopWhen: isStepCount(30),
  });
  return text;
}
