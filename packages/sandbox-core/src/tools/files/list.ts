import { compareText, type Tool } from '@skillhelm/core';
import { closedArguments } from '../arguments.ts';
import type { Settings } from '../options.ts';
import { find } from './find.ts';
import { absent, withFiles } from './locate.ts';
import { noteOn, walk, walkProperties, type Entry } from './walk.ts';

const entriesShown = 500;

export function listTool(settings: Settings): Tool<{ path?: string; glob?: string }> {
  return {
    ...closedArguments(settings.toolNames.list, walkProperties, []),
    description: 'List the files below a folder, with their sizes.',
    effect: 'read',
    execute: ({ path = '.', glob }, context) =>
      withFiles(settings, context, async (scope) => {
        const found: Entry[] = [];
        const skipped: string[] = [];
        for await (const entries of walk(scope, await find(scope, path), glob, skipped)) {
          if (found.push(...entries) > entriesShown) break;
        }
        const files = await Promise.all(
          found.slice(0, entriesShown).map(async ({ shown, real, kind }) => {
            if (kind === 'folder') return { path: `${shown}/` };
            if (kind === 'link') return { path: shown, link: true };
            return { path: shown, size: (await scope.files.stat(real).catch(absent))?.size ?? 0 };
          }),
        );
        files.sort((a, b) => compareText(a.path, b.path));
        return { files, ...noteOn(skipped, found.length > entriesShown && 'There are more. Give a folder or a glob.') };
      }),
  };
}
