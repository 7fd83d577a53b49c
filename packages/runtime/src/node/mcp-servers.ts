import { resolve } from 'node:path';
import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { EndpointConfig, Endpoints, EndpointStatus } from '@skillhelm/mcp-bridge/internal/endpoints';
import type { McpServerSettings } from '../config/schema.ts';
import type { Project } from './project.ts';

function toEndpoint(name: string, settings: McpServerSettings, folder: string): EndpointConfig {
  const invalid = (problem: string, remedy: string): SkillhelmError =>
    new SkillhelmError('INVALID_ENDPOINT', `The MCP server ${name} ${problem}.`, { remedy });
  const expand = (text: string): string =>
    text.replaceAll(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (_, variable: string, fallback?: string) => {
      const value = variable === 'workspaceFolder' ? folder : process.env[variable] || fallback;
      if (value === undefined) throw invalid(`needs the variable ${variable}`, 'Set it, or write ${NAME:-default}.');
      return value;
    });
  const expandAll = (values: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));

  const { command, args = [], cwd = '.', trustHints, timeoutSeconds, connectSeconds, skills } = settings;
  const url = settings.url ?? settings.httpUrl ?? settings.serverUrl;
  const common = { trustHints, timeoutSeconds, connectSeconds, skills };
  if (settings.type === 'sse')
    throw invalid('uses HTTP+SSE, which MCP has deprecated', 'Give its Streamable HTTP url.');
  if (url !== undefined && command === undefined)
    return { ...common, url: expand(url), headers: expandAll(settings.headers) };
  if (url !== undefined || command === undefined)
    throw invalid('needs a command or a url', 'Give exactly one of them.');
  return {
    ...common,
    command: expand(command),
    args: args.map(expand),
    env: expandAll(settings.env),
    cwd: resolve(folder, expand(cwd)),
  };
}

/** Connects to the `mcpServers` of a trusted configuration. One that fails has the cause in its status, and stops no other. */
export function addConfiguredServers(
  endpoints: Endpoints,
  { config, folder }: Pick<Project, 'config' | 'folder'>,
): Promise<EndpointStatus[]> {
  const enabled = Object.entries(config.mcpServers ?? {}).filter(([, settings]) => !settings.disabled);
  return Promise.all(
    enabled.map(async ([name, settings]): Promise<EndpointStatus> => {
      try {
        return await endpoints.add(name, toEndpoint(name, settings, folder));
      } catch (error) {
        return { name, state: 'closed', tools: [], error: toErrorInfo(error) };
      }
    }),
  );
}
