import type { OpenedSkill } from '@skillhelm/core';

/** The folder within a skill where an install copies the plugin files that it uses. It has the layout of the plugin's root. */
export const pluginFolder = '_plugin';

const skillFolder = String.raw`(?:\{baseDir\}|\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR)/`;
const pluginRoot = String.raw`\$\{CLAUDE_PLUGIN_ROOT(?::-[^}]*)?\}|\$CLAUDE_PLUGIN_ROOT\b`;
const path = String.raw`[\p{L}\p{N}_.@+/-]{0,300}[\p{L}\p{N}_/]`;

/** A path from the plugin's root (`rooted`, which may be absent), or one that climbs `up` to a `target`. */
export const pluginReference = new RegExp(
  String.raw`(?:${pluginRoot})(?<rooted>"?/${path})?|(?:${skillFolder})?(?<!\.)(?<up>(?:\.\./){1,12})(?<target>${path})`,
  'gu',
);

/** Whether a skill's files include a `pluginFolder`. */
export const hasPluginFiles = (files: readonly string[]): boolean =>
  files.some((file) => file.startsWith(`${pluginFolder}/`));

/** The body with each reference to the plugin's files made a path in `folder`. One that leads to no file stays. */
export function fillPluginPaths(body: string, files: OpenedSkill['files'], folder: string): string {
  const has = (wanted: string): boolean =>
    files.some((file) => file === wanted || file.startsWith(wanted.replace(/\/?$/, '/')));

  function fill(
    match: string,
    rooted: string | undefined,
    _up: unknown,
    target: string | undefined,
    at: number,
  ): string {
    // Such a `../` continues another path.
    if (match.startsWith('.') && /[\w/]/.test(body[at - 1] ?? '')) return match;
    const [, quote = '', wanted = ''] = /^("?)\/?(.*)/.exec(rooted ?? target ?? '') ?? [];
    const copy = `${pluginFolder}/${wanted}`.replace(/\/$/, wanted === '' ? '' : '/');
    // The skill's own files are reached through `skills/NAME`, or directly where the skill is the whole plugin.
    const own = rooted ? [wanted, wanted.replace(/^(.*\/)?skills\/[^/]+\//, '')] : [];
    const found = [copy, ...own].find(has);
    return found ? `${folder}${quote}/${found}` : match;
  }
  return body.replaceAll(pluginReference, fill);
}
