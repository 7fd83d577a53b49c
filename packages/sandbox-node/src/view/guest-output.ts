// A script knows its own file by the host's path. The model must get the guest's, which its tools can use.
import type { OutputStream, ProcessExit, ProcessOptions } from '@skillhelm/sandbox-core';
import { movePaths, type Mount } from '../session/paths.ts';

const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

export interface GuestOutput {
  write: NonNullable<ProcessOptions['onOutput']>;
  /** Lets out what was held back, and gives the exit with the guest's paths. */
  finish(exit: ProcessExit): ProcessExit;
}

export function guestOutput(folders: readonly Mount[], onOutput: ProcessOptions['onOutput']): GuestOutput {
  const moved = folders.filter(({ source, target }) => source !== target);
  const inBytes = moved.map(({ source, target }) => ({ source: asBytes(source), target: asBytes(target) }));
  const longest = Math.max(0, ...inBytes.map(({ source }) => source.length));
  const held = { stdout: '', stderr: '' };

  function send(text: string, stream: OutputStream): void {
    if (text) onOutput?.(Buffer.from(movePaths(text, inBytes, 'source', 'target'), 'latin1'), stream);
  }

  /** Where a path starts that the next chunk may finish. */
  function unfinishedFrom(text: string): number {
    for (let start = Math.max(0, text.length - longest); start < text.length; start++) {
      if (inBytes.some(({ source }) => source[0] === text[start] && source.startsWith(text.slice(start)))) return start;
    }
    return text.length;
  }

  function inJson<Value>(value: Value): Value {
    const escaped = (path: string): string => JSON.stringify(path).slice(1, -1);
    const inStrings = moved.map(({ source, target }) => ({ source: escaped(source), target: escaped(target) }));
    return JSON.parse(movePaths(JSON.stringify(value), inStrings, 'source', 'target')) as Value;
  }

  return {
    write(bytes, stream) {
      const text = held[stream] + Buffer.from(bytes).toString('latin1');
      const end = unfinishedFrom(text);
      held[stream] = text.slice(end);
      send(text.slice(0, end), stream);
    },
    finish(exit) {
      for (const stream of ['stdout', 'stderr'] as const) send(held[stream], stream);
      return inJson(exit);
    },
  };
}
