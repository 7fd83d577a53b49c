import { brokeredFetch, type Host } from '@skillhelm/sandbox-core/guest';

// In the iframe these are dead already. In the worker tier they would lead to the app's storage and the network.
const capabilities = [
  'BroadcastChannel',
  'EventSource',
  'FontFace',
  'Notification',
  'SharedWorker',
  'WebSocket',
  'WebSocketStream',
  'WebTransport',
  'Worker',
  'XMLHttpRequest',
  'caches',
  'fetch',
  'indexedDB',
  'webkitRequestFileSystem',
  'webkitRequestFileSystemSync',
];
const navigatorCapabilities = ['locks', 'serviceWorker', 'storage', 'storageBuckets'];

function remove(owner: object | null, names: string[]): void {
  for (let holder = owner; holder; holder = Object.getPrototypeOf(holder) as object | null) {
    for (const name of names) Reflect.deleteProperty(holder, name);
  }
}

export function removeCapabilities(): void {
  remove(globalThis, capabilities);
  remove(navigator, navigatorCapabilities);
  // Libraries build addresses from it, which fails for a blob: URL that has an origin.
  Object.defineProperty(globalThis, 'location', { value: new URL('about:blank') });
}

/** A browser cannot bound a worker's own heap. This bounds WebAssembly's memory, which is all of Python's. */
export function limitMemory(bytes: number, onExceeded: () => void): void {
  const pageBytes = 0x10000;
  const grow = Reflect.get(WebAssembly.Memory.prototype, 'grow');
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * pageBytes <= bytes) return grow.call(this, pages);
    onExceeded();
    throw new RangeError('The script is out of memory.');
  };
}

function show(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Gives a typed script a `console` and a `fetch` that lead to the host. */
export function connectGlobals(host: Host): void {
  const streams = { log: 'stdout', info: 'stdout', debug: 'stdout', warn: 'stderr', error: 'stderr' } as const;
  for (const [method, stream] of Object.entries(streams)) {
    console[method as keyof typeof streams] = (...values) => host.write(`${values.map(show).join(' ')}\n`, stream);
  }
  globalThis.fetch = brokeredFetch(host);
}
