// Guesses from text at what a program will need. They decide only when a question comes, never what is allowed:
// a question before the start keeps a command from being stopped half-way.
import type { OpenedSkill } from '@skillhelm/core';
import { isScript } from '../scripts.ts';

const commandStart = String.raw`(?:^|[;&|(\n]|\b(?:then|do|else)\s)\s*(?:\w+=\S*\s+)*(?:\S*/)?`;
const install = String.raw`(?:(?:python[\d.]*\s+-m\s+|uv\s+)?pip[\d.]*\s+(?:-\w+\s+)*install|npm\s+(?:install|i|ci|add)|uv\s+(?:add|sync|run\s+--with)|uvx|npx\s+(?:-y|--yes))(?![\w-])`;
const writingVerbs =
  'add|am|checkout|cherry-pick|commit|fetch|merge|mv|pull|rebase|reset|restore|revert|rm|switch|update-index|update-ref|' +
  String.raw`stash(?!\s+(?:list|show))|(?:branch|tag)\s+(?:-[dDmMafs]\s+)*\w+`;
const gitWrite = String.raw`git(?:\s+-[cC]\s+\S+|\s+--[\w-]+(?:=\S+)?)*\s+(?:${writingVerbs})(?![\w-])`;
const [installCommand, gitCommand] = [install, gitWrite].map((pattern) => new RegExp(commandStart + pattern)) as [
  RegExp,
  RegExp,
];
const longestRead = 20_000;

/** Without here-documents and quoted text, which a command may only be writing to a file. */
function commandWords(command: string): string {
  return command
    .slice(0, longestRead)
    .replaceAll(/<<-?\s*['"]?(\w+)['"]?([^\n]*)[^]*?(?:\n\s*\1\b|$)/g, '$2')
    .replaceAll(/'[^']*'|"[^"]*"/g, 'text');
}

export function installsPackages(command: string): boolean {
  return installCommand.test(commandWords(command)) && !/--no-index|--offline/.test(command);
}

export function writesGitHistory(command: string): boolean {
  return gitCommand.test(commandWords(command));
}

export function mayNeedPackages({ text, files }: OpenedSkill): boolean {
  return files.some(isScript) || /\b(pip|npm|npx|uvx?)\s/.test(text);
}

export function mayWriteGitHistory({ text }: OpenedSkill): boolean {
  return /\bgit (add|commit|checkout|switch|merge|rebase|stash)\b|\bcommit message/i.test(text);
}

/** Whether the output is what Git prints when its folder is read-only. */
export function lackedGitAccess(output: string): boolean {
  return output.includes('Read-only file system') && /\.lock'|\.git\/|unable to create temporary file/.test(output);
}
