// Many connections over one line of messages, for a guest that can share no socket with its host. Both ends run this.
const { Duplex } = process.getBuiltinModule('node:stream');

export interface Frame {
  link: number;
  kind: 'open' | 'data' | 'taken' | 'end' | 'close';
  base64?: string;
  /** With `taken`: how much the reader has made room for. */
  bytes?: number;
}

export interface Tunnel {
  open(): Link;
  receive(frame: Frame): void;
  close(): void;
}

// What a writer may send ahead of its reader. A slow connection then holds up no other.
const windowBytes = 1024 * 1024;
const mostLinks = 512;

/** One connection, with as much of a socket as an HTTP server asks for. */
export class Link extends Duplex {
  readonly #send: (frame: Omit<Frame, 'link'>) => void;
  #ahead = 0;
  #owed = 0;
  #resume: (() => void) | undefined;
  #hasEnd = false;
  #isAlone = false;

  constructor(send: (frame: Omit<Frame, 'link'>) => void) {
    super({ allowHalfOpen: true });
    this.#send = send;
    this.on('error', () => {});
  }

  override _read(): void {
    if (this.#owed > 0) this.#send({ kind: 'taken', bytes: this.#owed });
    this.#owed = 0;
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    if (this.#isAlone) return done();
    this.#send({ kind: 'data', base64: chunk.toString('base64') });
    this.#ahead += chunk.length;
    if (this.#ahead < windowBytes) done();
    else this.#resume = done;
  }

  override _final(done: () => void): void {
    this.#send({ kind: 'end' });
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#send({ kind: 'close' });
    done(error);
  }

  destroySoon(): void {
    this.end(() => this.destroy());
  }

  setTimeout(): this {
    return this;
  }

  /** With `isStrict`, a writer that ignores the window loses its connection. */
  receive({ kind, base64 = '', bytes = 0 }: Frame, isStrict: boolean): void {
    if (kind === 'data' && !this.#hasEnd) {
      const chunk = Buffer.from(String(base64), 'base64');
      this.#owed += chunk.length;
      if (isStrict && this.#owed > 2 * windowBytes) this.destroy();
      else if (this.push(chunk)) this._read();
    } else if (kind === 'end') {
      this.#hasEnd = true;
      this.push(null);
    } else if (kind === 'taken') {
      this.#ahead = Math.max(0, this.#ahead - (Number(bytes) || 0));
    } else if (kind === 'close') {
      this.#isAlone = true;
      // What came before a proper end is still delivered.
      if (this.#hasEnd && !this.readableEnded) this.once('end', () => this.destroy());
      else this.destroy();
    }
    const resume = this.#resume;
    if (!resume || (this.#ahead >= windowBytes && !this.#isAlone)) return;
    this.#resume = undefined;
    resume();
  }
}

/** The end with `accept` is the host's, which trusts no frame. */
export function createTunnel(send: (frame: Frame) => void, accept?: (link: Link) => void): Tunnel {
  const links = new Map<number, Link>();
  let lastId = 0;

  function add(id: number): Link {
    const link = new Link((frame) => send({ ...frame, link: id }));
    links.set(id, link);
    return link.once('close', () => links.delete(id));
  }

  return {
    open() {
      send({ link: ++lastId, kind: 'open' });
      return add(lastId);
    },
    receive(frame) {
      const link = links.get(frame.link);
      if (link) link.receive(frame, accept !== undefined);
      else if (frame.kind !== 'open' || !accept) return;
      else if (links.size < mostLinks) accept(add(frame.link));
      else send({ link: frame.link, kind: 'close' });
    },
    close() {
      for (const link of links.values()) link.destroy();
    },
  };
}
