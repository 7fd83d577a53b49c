import { createRuntime } from 'skillhelm/node';
import { scriptedModel, toolCall } from 'skillhelm/testing';
import { createAiSdkHandler } from 'skillhelm/ui';

const model = scriptedModel([
  toolCall('activate_skill', { name: 'greet' }),
  toolCall('greet__hello', { name: 'Ada' }),
  ({ messages }) => `The script said: ${messages.at(-1)?.text}`,
]);
let runtime;

/** @param {Request} request */
export async function POST(request) {
  runtime ??= createRuntime({ roots: ['./skills'], model });
  return createAiSdkHandler(await runtime, { authorize: () => true })(request);
}
export { POST as GET };
