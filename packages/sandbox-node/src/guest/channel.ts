import type { Channel, GuestMessage, HostMessage } from '@skillhelm/sandbox-core';

const { read, writeSync } = process.getBuiltinModule('node:fs');

const fromHost = 3;
const toHost = 4;
const newline = 0x0a;

/**
 * A guest process's line to its host. It is no `net.Socket`: loading that takes a fifth of a guest's start, and
 * `--permission` denies it where Node restricts the network. A read holds a thread, which an exit would wait for,
 * so the guest reads only while the host owes it a message.
 */
export function hostChannel(): Channel<GuestMessage, HostMessage> {
  let receive: (message: HostMessage) => void;
  let unfinished: Buffer[] = [];
  let owed = 0;
  let reading = false;

  function take(chunk: Buffer): void {
    let rest = chunk;
    for (let end = rest.indexOf(newline); end >= 0; end = rest.indexOf(newline)) {
      const message = JSON.parse(Buffer.concat([...unfinished, rest.subarray(0, end)]).toString()) as HostMessage;
      unfinished = [];
      rest = rest.subarray(end + 1);
      if (message.type !== 'abort') owed--;
      receive(message);
    }
    unfinished.push(rest);
  }

  function readOn(): void {
    if (reading || owed === 0) return;
    reading = true;
    read(fromHost, { buffer: Buffer.allocUnsafe(0x10000) }, (error, length, buffer) => {
      if (error || length === 0) process.exit(1);
      take(buffer.subarray(0, length));
      reading = false;
      readOn();
    });
  }

  function expectMessage(): void {
    owed++;
    readOn();
  }

  return {
    // The write blocks, so that output streams even from a script that never yields.
    send(message) {
      const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
      for (let sent = 0; sent < bytes.length;) sent += writeSync(toHost, bytes, sent);
      if (message.type === 'request') expectMessage();
    },
    listen(listener) {
      receive = listener;
      expectMessage();
    },
  };
}
