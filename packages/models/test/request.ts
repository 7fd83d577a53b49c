import type { ModelRequest } from '@skillhelm/core';

const weather = {
  name: 'weather',
  description: 'Gives the weather.',
  inputSchema: { type: 'object', properties: { city: { type: 'string' } } },
};

export function request(overrides: Partial<ModelRequest> = {}): ModelRequest {
  return {
    instructions: 'Be brief.',
    messages: [{ role: 'user', text: 'Weather in Oslo?' }],
    tools: [weather],
    signal: new AbortController().signal,
    onText() {},
    ...overrides,
  };
}
