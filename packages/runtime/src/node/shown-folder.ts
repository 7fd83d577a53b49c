import { nodeFiles } from '@skillhelm/core/node';
import type { Sandbox } from '@skillhelm/sandbox-core';

/** Shows a folder to the sessions that are opened through the result, and to no other session of the sandbox. */
export function showingFolder(sandbox: Sandbox, path: string): Sandbox {
  const open: Sandbox['open'] = (session) => sandbox.open({ ...session, readOnly: [{ files: nodeFiles(), path }] });
  // A user's sandbox may be an instance of a class, which a spread would lose.
  return new Proxy(
    { ...sandbox },
    {
      get(_, name) {
        if (name === 'open') return open;
        const member: unknown = Reflect.get(sandbox, name);
        return typeof member === 'function' ? member.bind(sandbox) : member;
      },
    },
  );
}
