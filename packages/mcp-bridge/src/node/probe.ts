import type { CallToolResult } from '@modelcontextprotocol/client';
import { isRecord, SkillhelmError, type JsonObject } from '@skillhelm/core';
import type { CommandAddress } from '../endpoints/types.ts';
import { startCommand } from './stdio.ts';

function failed(problem: string): SkillhelmError {
  return new SkillhelmError('ENDPOINT_FAILED', problem, { remedy: 'Run the command by hand to see what it prints.' });
}

/** Starts a server of ours as a host would, and makes calls that change nothing. Yields a line for each that works. */
export async function* probeServer(address: CommandAddress): AsyncGenerator<string> {
  const { openLink } = await import('../endpoints/link.ts');
  const link = await openLink(
    address,
    { onChange() {}, onClose() {}, onDeaf() {}, onForm: async () => ({ action: 'decline' }) },
    startCommand,
  );
  try {
    const tools = await link.listTools();
    yield `starts, and lists ${tools.length} tools`;

    async function call(name: string, input: JsonObject): Promise<CallToolResult> {
      const tool = tools.find((offered) => offered.name.endsWith(name));
      if (!tool) throw failed(`The server has no tool ${name}.`);
      const result = await link.callTool(tool, input, {});
      if (result.isError) throw failed(`${name} failed: ${JSON.stringify(result.structuredContent ?? result.content)}`);
      return result;
    }

    const { skills } = link.hasSkills ? await link.request('skills/list', {}) : { skills: undefined };
    const listed = Array.isArray(skills) ? (skills as { frontmatter: { description: string } }[]) : undefined;
    if (listed) yield `skills/list gives ${listed.length} skills on its first page`;

    const { structuredContent } = await call('search_skills', {
      query: listed?.[0]?.frontmatter.description ?? 'skill',
    });
    const results = (isRecord(structuredContent) ? structuredContent.results : []) as { name: string }[];
    yield `search_skills finds ${results.length} skills`;
    if (!results[0]) return;
    await call('activate_skill', { name: results[0].name });
    yield `activate_skill loads ${results[0].name}`;
  } finally {
    await link.close();
  }
}
