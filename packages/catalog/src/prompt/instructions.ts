import { escapeMarkup, needsApproval, type OpenedSkill } from '@skillhelm/core';
import { fillPlaceholders } from './placeholders.ts';
import { resourceLines } from './resources.ts';
import { hasPluginFiles, pluginFolder } from './plugin-files.ts';

// A body is Markdown with code in it, which escaping would spoil. Only the tags that frame it are disarmed.
const framingTag =
  /<(?=\s*\/?\s*(?:skill_(?:content|folder|arguments|resources|note)|(?:available|matching)_skills)\b)/gi;

interface Details {
  folder: string;
  typed: string;
  /** Dependencies that no source has. */
  missing: readonly string[];
  /** Dependencies that need an approval of their own. */
  separate: readonly string[];
  /** Which tools stand for those that it names. */
  tools: string | undefined;
  advice: string | undefined;
}

/** Renders the instructions that the model gets when a skill is activated. */
export function renderInstructions(opened: OpenedSkill, details: Details): string {
  const { folder, typed, missing, separate, tools, advice } = details;
  const { body, usedArguments } = fillPlaceholders(opened, folder, typed);
  const { disallowedTools } = opened.skill;
  const notes = [
    needsApproval(opened.origin) && `It comes from the MCP server ${opened.origin.label}, not from the user.`,
    hasPluginFiles(opened.files) &&
      `The files of its plugin are in ${folder}/${pluginFolder}. Set CLAUDE_PLUGIN_ROOT to that for a script that reads it.`,
    missing.length > 0 && `It depends on these, which are not among the skills here: ${missing.join(', ')}.`,
    separate.length > 0 && `It depends on these, which you activate separately: ${separate.join(', ')}.`,
    tools,
    disallowedTools &&
      `It disallows ${disallowedTools.join(', ')}. Such calls are refused from now on. Do not do their work with another tool.`,
  ];
  return [
    `<skill_content name="${escapeMarkup(opened.name)}">`,
    body.replaceAll(framingTag, '&lt;'),
    '',
    ...(typed && !usedArguments ? [`<skill_arguments>${escapeMarkup(typed)}</skill_arguments>`] : []),
    ...notes.flatMap((note) => (note ? `<skill_note>${escapeMarkup(note)}</skill_note>` : [])),
    `<skill_folder>${escapeMarkup(folder)}</skill_folder>`,
    ...resourceLines(opened),
    // Its quotes stay as they are, since a model copies what they hold.
    ...(advice ? [`<skill_note>${advice.replaceAll('<', '&lt;')}</skill_note>`] : []),
    '</skill_content>',
  ].join('\n');
}
