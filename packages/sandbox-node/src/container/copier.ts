// Starts the container that holds a session's copies, and calls its methods.
import { SkillhelmError, type Json } from '@skillhelm/core';
import type { CopierMethods } from '../guest/copier/main.ts';
import { startGuest, type Guest } from '../os/guest.ts';
import type { Scratch } from '../processes/scratch.ts';
import { copierCode } from './code.ts';
import type { Engine } from './engine.ts';
import { guestUser } from './image.ts';
import { containerLaunch } from './run.ts';

export interface Copier extends Pick<Guest, 'isAlive' | 'stop'> {
  /** The volume's path on the engine's machine. */
  volume: string;
  call<Name extends keyof CopierMethods>(
    method: Name,
    ...args: Parameters<CopierMethods[Name]>
  ): Promise<Awaited<ReturnType<CopierMethods[Name]>>>;
}

const volume = '/carried';

// A new volume is root's. This opens it, becomes the guest's user, and then runs the code on the first line of its input.
const bootstrap = `
const fs = require('node:fs'), [user, group] = process.argv.slice(1).map(Number);
process.chdir('${volume}'); fs.chmodSync('.', 0o1777);
process.setgroups([]); process.setgid(group); process.setuid(user);
let text = '';
process.stdin.on('data', function take(chunk) {
  if (!(text += chunk).endsWith('\\n')) return;
  process.stdin.off('data', take);
  for (const [path, source] of Object.entries(JSON.parse(text))) {
    fs.mkdirSync(require('node:path').dirname('own/' + path), { recursive: true });
    fs.writeFileSync('own/' + path, source);
  }
  import('${volume}/own/dist/guest/copier/main.js');
});`;

export async function startCopier(
  { engine, imageId, scratch }: { engine: Engine; imageId: string; scratch: Scratch },
  events: { onFullDisk(): void; onEnd(): void },
): Promise<Copier> {
  const { user, group } = guestUser(engine, false);
  const flags = ['--user=0:0', '--cap-add=SETUID', '--cap-add=SETGID', `--volume=${volume}`];
  const command = ['-c', 'exec node -e "$@"', 'sh', bootstrap, String(user), String(group)];
  const launch = containerLaunch(engine, [...flags, imageId, ...command]);
  // In ASCII, since it is read in chunks.
  const code = JSON.stringify(copierCode()).replaceAll(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  function release(exitCode?: number | null): void {
    launch.release(exitCode);
    events.onEnd();
  }
  const guest = await startGuest(
    { ...launch, input: `${code}\n`, release, onNotice: () => events.onFullDisk() },
    scratch,
  );
  const mounts = await engine
    .run('container', 'inspect', '--format', '{{json .Mounts}}', launch.name)
    .catch(() => '[]');
  const source = (JSON.parse(mounts) as { Destination: string; Source: string }[]).find(
    (mount) => mount.Destination === volume,
  )?.Source;
  if (!source) {
    await guest.stop();
    throw new SkillhelmError('SANDBOX_FAILED', `${engine.name} did not say where it keeps a volume.`, {
      remedy: 'Run: skillhelm doctor',
    });
  }

  return {
    ...guest,
    volume: source,
    call(method, ...args) {
      const { promise, resolve, reject } = Promise.withResolvers<never>();
      const exchange = guest.exchange((message) => {
        if (message?.type === 'result') return resolve(message.value as never);
        const reason = message?.type === 'failure' ? message.error.message : 'its container has ended';
        reject(
          new SkillhelmError('SANDBOX_FAILED', `The sandbox's files could not be copied: ${reason}.`, {
            remedy: 'Changes of this call may be missing from the workspace. Look at it, and try again.',
          }),
        );
      });
      exchange.send({ type: 'copy', method, args: args as Json[] });
      return promise.finally(() => exchange.end());
    },
  };
}
