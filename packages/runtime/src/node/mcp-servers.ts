import { resolve } from 'node:path';
import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { EndpointConfig, Endpoints, EndpointStatus } from '@skillhelm/mcp-bridge';
import { credentialFile, storedSignIn } from '@skillhelm/mcp-bridge/node/client';
import type { McpServerSettings } from '../config/schema.ts';
import type { Project } from './project.ts';

type Place = Pick<Project, 'config' | 'folder' | 'stateFolder'>;

function toEndpoint(name: string, settings: McpServerSettings, { folder, stateFolder }: Place): EndpointConfig {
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
  if (url !== undefined && command === undefined) {
    const address = { url: expand(url), headers: expandAll(settings.headers) };
    const hasKey = Object.keys(address.headers).some((header) => header.toLowerCase() === 'authorization');
    const authProvider = hasKey ? undefined : storedSignIn(name, credentialFile(stateFolder, address.url));
    return { ...common, ...address, authProvider };
  }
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

/** The address of a configured server that takes its token from `skillhelm login`. */
export function signInAddress(project: Place, name: string): { url: string; headers?: Record<string, string> } {
  const servers = new Map(Object.entries(project.config.mcpServers ?? {}));
  const settings = servers.get(name);
  if (!settings) {
    const known = servers.size > 0 ? `Use one of: ${[...servers.keys()].join(', ')}.` : undefined;
    throw new SkillhelmError(
      'INVALID_ENDPOINT',
      `No trusted configuration has an MCP server ${JSON.stringify(name)}.`,
      {
        remedy: known ?? 'Add it under mcpServers, then run: skillhelm trust --config',
      },
    );
  }
  const endpoint = toEndpoint(name, settings, project);
  if ('url' in endpoint && endpoint.authProvider) return { url: endpoint.url, headers: endpoint.headers };
  throw new SkillhelmError('INVALID_ENDPOINT', `The MCP server ${name} is a command, or has an Authorization header.`, {
    remedy: 'To sign in with OAuth, give it a url and no such header.',
  });
}

/** Connects to the `mcpServers` of a trusted configuration. One that fails has the cause in its status, and stops no other. */
export function addConfiguredServers(endpoints: Endpoints, project: Place): Promise<EndpointStatus[]> {
  const enabled = Object.entries(project.config.mcpServers ?? {}).filter(([, settings]) => !settings.disabled);
  return Promise.all(
    enabled.map(async ([name, settings]): Promise<EndpointStatus> => {
      try {
        return await endpoints.add(name, toEndpoint(name, settings, project));
      } catch (error) {
        return { name, state: 'closed', tools: [], error: toErrorInfo(error) };
      }
    }),
  );
}
