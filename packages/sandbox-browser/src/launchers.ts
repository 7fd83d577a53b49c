import { SkillhelmError } from '@skillhelm/core';
import { assetUrl, type AssetOptions } from './assets.ts';
import type { FromFrame, ToFrame } from './messages.ts';
import { memoize } from './memoize.ts';

/** Starts workers behind one tier's boundary. */
export interface Launcher {
  /** Starts `source` as a module, and posts it `port`. Gives the function that ends it. */
  launch(source: string, port: MessagePort, onFailure: () => void): Promise<() => void>;
  close(): void;
}

export interface LentFrame {
  /** Transfer it to the Worker, and pass it to `createBrowserSandbox` there as `frame`. */
  port: MessagePort;
  /** Removes the iframe, which ends all scripts in it. */
  close(): void;
}

const frameStartMilliseconds = 20_000;

/** Adds the sandbox's hidden iframe to this page, for a runtime that lives in a Worker and so cannot. */
export function lendFrame(options: Pick<AssetOptions, 'assets'> = {}): LentFrame {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.hidden = true;
  frame.title = 'Skillhelm sandbox';
  frame.src = assetUrl('frame.html', options).href;
  // A frame with no origin can only be addressed as '*'.
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(null, '*', [port2]), { once: true });
  // Outside the body, a framework that renders the body leaves it alone.
  document.documentElement.append(frame);
  return { port: port1, close: () => frame.remove() };
}

export function sandboxClosed(): SkillhelmError {
  return new SkillhelmError('SANDBOX_CLOSED', 'The sandbox was closed.', { remedy: 'Create another.' });
}

function frameSilent(): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', "The sandbox's iframe did not start.", {
    remedy: "Allow frame-src 'self', and serve frame.html without the app's Content-Security-Policy header.",
  });
}

export function frameLauncher(open: () => LentFrame): Launcher {
  const failureHandlers = new Map<string, () => void>();
  let frame: LentFrame | undefined;

  const connect = memoize(() => {
    frame?.close();
    frame = open();
    const { port } = frame;
    return new Promise<(message: ToFrame, ports?: MessagePort[]) => void>((resolve, reject) => {
      const timer = setTimeout(() => reject(frameSilent()), frameStartMilliseconds);
      port.onmessage = ({ data }: MessageEvent<FromFrame>) => {
        clearTimeout(timer);
        if (data.type === 'ready') resolve((message, ports = []) => port.postMessage(message, ports));
        else failureHandlers.get(data.id)?.();
      };
    });
  });

  let lastId = 0;
  return {
    async launch(source, port, onFailure) {
      const send = await connect();
      const id = String(++lastId);
      failureHandlers.set(id, onFailure);
      send({ type: 'start', id, source }, [port]);
      return () => {
        failureHandlers.delete(id);
        send({ type: 'end', id });
      };
    },
    close: () => frame?.close(),
  };
}

export function workerLauncher(): Launcher {
  return {
    async launch(source, port, onFailure) {
      const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      const worker = new Worker(url, { type: 'module' });
      worker.onerror = onFailure;
      worker.postMessage(null, [port]);
      return () => {
        worker.terminate();
        URL.revokeObjectURL(url);
      };
    },
    close() {},
  };
}
