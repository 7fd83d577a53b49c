import { isRecord, SkillhelmError } from '@skillhelm/core';

/** One end of a `MessageChannel`, or a worker. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'close', listener: (event: object) => void): void;
  removeEventListener(type: 'message' | 'close', listener: (event: object) => void): void;
  start?(): void;
  close?(): void;
}

/** The `Transport` of both lines of the SDK, whose message types differ only by name. */
export interface PortTransport {
  start(): Promise<void>;
  send(message: object): Promise<void>;
  close(): Promise<void>;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  // oxlint-disable-next-line typescript/no-explicit-any -- Each SDK assigns a listener for its own message type.
  onmessage?: (message: any) => void;
}

// Not every browser tells a port that the other end has closed.
const goodbye = 'skillhelm:close';

/** MCP over a port: one JSON-RPC object to a message. Other messages on the port are left alone. */
export function portTransport(port: Port): PortTransport {
  let closed = false;

  function receive(event: object): void {
    const { data } = event as { data: unknown };
    if (data === goodbye) end();
    else if (isRecord(data) && data.jsonrpc === '2.0') transport.onmessage?.(data);
  }

  function end(): void {
    if (closed) return;
    closed = true;
    port.removeEventListener('message', receive);
    port.removeEventListener('close', end);
    port.close?.();
    transport.onclose?.();
  }

  const transport: PortTransport = {
    async start() {
      port.addEventListener('message', receive);
      port.addEventListener('close', end);
      port.start?.();
    },
    async send(message) {
      if (closed) throw new SkillhelmError('ENDPOINT_CLOSED', 'The port is closed.', { remedy: 'Open a new channel.' });
      // Cloning would keep `undefined` and dates, which no other transport delivers.
      port.postMessage(JSON.parse(JSON.stringify(message)));
    },
    async close() {
      if (!closed) port.postMessage(goodbye);
      end();
    },
  };
  return transport;
}
