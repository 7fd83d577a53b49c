// The entry of a typed script on a remote machine. Providers give no standard input, so the host's messages come as
// numbered files. The guest's go out as lines that start with a word which no other output has.
import { loadRuntime, runTypedJob } from './typed.ts';

const { readFileSync, writeSync } = process.getBuiltinModule('node:fs');
const [runtimePath, folder, word] = process.argv.slice(2);
const pollMilliseconds = 10;

const runtime = await loadRuntime(runtimePath);
let receive: (message: never) => void;
let expected = 0;

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

async function take(number: number): Promise<void> {
  let text = '';
  // The line's end shows that the whole file has arrived.
  while (!(text = readOrEmpty(`${folder}/${number}`)).endsWith('\n')) {
    await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
  }
  receive(JSON.parse(text) as never);
}

function writeLine(line: string): void {
  const bytes = Buffer.from(line);
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(1, bytes, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pollMilliseconds);
    }
  }
}

runtime.serveJob(
  {
    send(message) {
      writeLine(`${word}${JSON.stringify(message)}\n`);
      if (message.type === 'request') void take(expected++);
      if (message.type === 'done') process.exit();
    },
    listen(listener) {
      receive = listener;
      void take(expected++);
    },
  },
  async (job, host) => {
    if (job.kind !== 'typed') throw new Error(`This guest cannot run a ${job.kind} job.`);
    return runTypedJob(runtime, job, host);
  },
);
