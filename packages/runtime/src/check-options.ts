import { checkAgentOptions, checkOptionKinds, toolList } from '@skillhelm/agent-loop/internal';
import type { CommonOptions } from './assemble.ts';

/** Validates the options before anything is opened, and before one of the wrong type is spread or iterated. */
export function checkCommonOptions(options: Omit<CommonOptions, 'model'> & { sources?: unknown }): void {
  checkAgentOptions(options);
  toolList(options.tools);
  checkOptionKinds(options, {
    sources: 'an array of objects',
    allowNet: 'an array of strings',
    repeatableNet: 'an array of strings',
    allowPackages: 'true or false',
    allowGit: 'true or false',
    scripts: 'an object',
    onNotice: 'a function',
  });
}
