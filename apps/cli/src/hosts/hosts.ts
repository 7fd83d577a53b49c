// Where each agent keeps its skills and its MCP servers.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { usageError } from '../cli.ts';

export interface Host {
  name: string;
  title: string;
  /** In the project. A host without one gets our skills from the server. */
  skillFolder?: string;
  /** The table of servers in its configuration. */
  key: string;
  /** Whether an entry states `"type": "stdio"`. */
  isTyped?: true;
  /** Relative to the project. */
  projectConfig?: string;
  /** Where the user's own configuration may be. The first is made if none exists. */
  userConfigs(machine: Machine): string[];
  /** The host's own documents disagree on whether it reads `projectConfig`, so that is used only where it exists. */
  prefersUser?: true;
  /** What the user does next. */
  next: string;
}

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

function appData({ platform, home, env }: Machine): string {
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData/Roaming');
  return platform === 'darwin'
    ? join(home, 'Library/Application Support')
    : env.XDG_CONFIG_HOME || join(home, '.config');
}

/** The build from the Microsoft Store sees a private copy of the app-data folder. */
function claudeDesktopConfigs(machine: Machine): string[] {
  const packages = join(machine.env.LOCALAPPDATA || join(machine.home, 'AppData/Local'), 'Packages');
  const installed = machine.platform === 'win32' && existsSync(packages) ? readdirSync(packages) : [];
  const fromStore = installed
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache/Roaming'));
  return [...fromStore, appData(machine)].map((folder) => join(folder, 'Claude/claude_desktop_config.json'));
}

export const sharedSkillFolder = '.agents/skills';

export const hosts: readonly Host[] = [
  {
    name: 'claude-code',
    title: 'Claude Code',
    skillFolder: '.claude/skills',
    key: 'mcpServers',
    isTyped: true,
    projectConfig: '.mcp.json',
    userConfigs: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || home, '.claude.json')],
    next: 'Start claude in the project, and approve the server if it asks.',
  },
  {
    name: 'claude-desktop',
    title: 'Claude Desktop',
    key: 'mcpServers',
    userConfigs: claudeDesktopConfigs,
    next: 'Quit Claude and start it again.',
  },
  {
    name: 'codex',
    title: 'Codex',
    skillFolder: sharedSkillFolder,
    key: 'mcp_servers',
    projectConfig: '.codex/config.toml',
    userConfigs: ({ home, env }) => [join(env.CODEX_HOME || join(home, '.codex'), 'config.toml')],
    next: "Start codex in the project. It reads a project's configuration once you trust the project.",
  },
  {
    name: 'antigravity',
    title: 'Antigravity',
    skillFolder: sharedSkillFolder,
    key: 'mcpServers',
    projectConfig: '.agents/mcp_config.json',
    userConfigs: ({ home }) => [join(home, '.gemini/config/mcp_config.json')],
    prefersUser: true,
    next: 'Restart Antigravity.',
  },
  {
    name: 'cursor',
    title: 'Cursor',
    skillFolder: sharedSkillFolder,
    key: 'mcpServers',
    projectConfig: '.cursor/mcp.json',
    userConfigs: ({ home }) => [join(home, '.cursor/mcp.json')],
    next: "Open the project, and enable the server in Cursor's settings.",
  },
  {
    name: 'gemini',
    title: 'Gemini CLI',
    skillFolder: sharedSkillFolder,
    key: 'mcpServers',
    projectConfig: '.gemini/settings.json',
    userConfigs: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, '.gemini/settings.json')],
    next: 'Start gemini in the project. It starts servers once you trust the folder.',
  },
  {
    name: 'vscode',
    title: 'VS Code',
    skillFolder: sharedSkillFolder,
    key: 'servers',
    isTyped: true,
    projectConfig: '.vscode/mcp.json',
    userConfigs: (machine) => [join(appData(machine), 'Code/User/mcp.json')],
    next: 'Open the project, and trust the server when VS Code asks.',
  },
];

export const hostNames = hosts.map(({ name }) => name).join(', ');

const letters = (text: string): string => text.toLowerCase().replaceAll(/[^a-z]/g, '');

/** Finds hosts by name or title, however it is spaced: `gemini-cli`, `vs-code`. */
export function findHosts(typed: readonly string[]): Host[] {
  const found = typed.map((text) => {
    const host = hosts.find(({ name, title }) => [name, title].map(letters).includes(letters(text)));
    if (!host) throw usageError(`There is no host "${text}".`, `Use one of: ${hostNames}.`);
    return host;
  });
  return [...new Set(found)];
}

/** The files among which the host's configuration is to be chosen: one, unless several exist. */
export function configChoices(host: Host, folder: string, forUser: boolean, machine = thisMachine()): string[] {
  const ofProject = host.projectConfig === undefined || forUser ? [] : [join(folder, host.projectConfig)];
  if (ofProject.length > 0 && !host.prefersUser) return ofProject;
  const candidates = [...host.userConfigs(machine), ...ofProject];
  const existing = candidates.filter((path) => existsSync(path));
  return existing.length > 0 ? existing : candidates.slice(0, 1);
}

export function allConfigs(host: Host, folder: string): string[] {
  return [...(host.projectConfig ? [join(folder, host.projectConfig)] : []), ...host.userConfigs(thisMachine())];
}
