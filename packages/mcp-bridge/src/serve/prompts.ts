import type { McpServer } from '@modelcontextprotocol/server';
import type { Catalog } from '@skillhelm/catalog';
import { isSkillhelmError } from '@skillhelm/core';
import { invalidParams } from './invalid-params.ts';
import { pageOf } from './paging.ts';

const promptArguments = [{ name: 'arguments', description: 'What you want of the skill.', required: false }];

/** The skills that a user may invoke, as prompts. `activate` gives a skill's instructions. */
export function attachPrompts(
  { server }: McpServer,
  catalog: Catalog,
  { pageSize, activate }: { pageSize?: number; activate: (name: string, typed?: string) => Promise<string> },
): void {
  server.registerCapabilities({ prompts: { listChanged: true } });
  server.setRequestHandler('prompts/list', ({ params }) => {
    const invocable = catalog.list().filter((skill) => skill.userInvocable);
    const { items, ...more } = pageOf(invocable, params?.cursor, pageSize);
    return {
      prompts: items.map(({ name, description }) => ({ name, description, arguments: promptArguments })),
      ...more,
    };
  });
  server.setRequestHandler('prompts/get', async ({ params }) => {
    try {
      const text = await activate(params.name, params.arguments?.arguments);
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    } catch (error) {
      throw isSkillhelmError(error) ? invalidParams(`${error.message} ${error.remedy} [${error.code}]`) : error;
    }
  });
}
