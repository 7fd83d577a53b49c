// Our session as the AI SDK's `Experimental_SandboxSession`, whose type is spelled out here so that `ai` is no dependency.
import { buffer, text } from 'node:stream/consumers';
import {
  baseName,
  fileFailed,
  isSkillhelmError,
  joinPath,
  parentPath,
  shellWord,
  SkillhelmError,
} from '@skillhelm/core';
import type { SandboxSession } from '@skillhelm/sandbox-core';
import type { RemoteCommand, RemoteProcess } from './remote/options.ts';

/** @experimental */
export interface AiSdkPath {
  path: string;
  abortSignal?: AbortSignal;
}

/** The AI SDK's `Experimental_SandboxSession`. Relative paths start at the workspace. @experimental */
export interface AiSdkSandboxSession {
  readonly description: string;
  readFile(this: void, options: AiSdkPath): Promise<ReadableStream<Uint8Array> | null>;
  readBinaryFile(this: void, options: AiSdkPath): Promise<Uint8Array | null>;
  readTextFile(
    this: void,
    options: AiSdkPath & { encoding?: string; startLine?: number; endLine?: number },
  ): Promise<string | null>;
  writeFile(this: void, options: AiSdkPath & { content: ReadableStream<Uint8Array> }): Promise<void>;
  writeBinaryFile(this: void, options: AiSdkPath & { content: Uint8Array }): Promise<void>;
  writeTextFile(this: void, options: AiSdkPath & { content: string; encoding?: string }): Promise<void>;
  stat(this: void, options: AiSdkPath): Promise<{ type: 'file' | 'directory'; size: number } | null>;
  listDirectory(
    this: void,
    options: AiSdkPath,
  ): Promise<{ name: string; type: 'file' | 'directory' | 'symlink' }[] | null>;
  deleteFile(this: void, options: AiSdkPath): Promise<boolean>;
  /** Rejects `stdin: true`, as the AI SDK asks of a sandbox that has no writable input. */
  spawn(this: void, options: RemoteCommand & { stdin?: boolean }): Promise<RemoteProcess & { stdin: never }>;
  run(
    this: void,
    options: RemoteCommand & { maxOutputLength?: number },
  ): Promise<{ exitCode: number; stdout: string; stderr: string; stdoutLength?: number; stderrLength?: number }>;
}

const types = { file: 'file', folder: 'directory', link: 'symlink' } as const;
const killedExitCode = 137;
// What a stream may hold unread, so that a program which prints without end cannot fill the host's memory.
const mostUnread = 64 * 2 ** 20;

function orNull(error: unknown): null {
  if (isSkillhelmError(error) && error.code === 'FILE_NOT_FOUND') return null;
  throw error;
}

function outlet(): { stream: ReadableStream<Uint8Array>; write(bytes: Uint8Array): boolean; end(): void } {
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  const stream = new ReadableStream<Uint8Array>(
    { start: (given) => void (controller = given), cancel: () => (controller = undefined) },
    new ByteLengthQueuingStrategy({ highWaterMark: mostUnread }),
  );
  return {
    stream,
    write: (bytes) => (controller?.enqueue(bytes), (controller?.desiredSize ?? 1) > 0),
    end: () => controller?.close(),
  };
}

async function firstOf(stream: ReadableStream<Uint8Array>, most: number): Promise<{ kept: string; length: number }> {
  let [kept, length] = ['', 0];
  for await (const piece of stream.pipeThrough(new TextDecoderStream() as TransformStream<Uint8Array, string>)) {
    kept += piece.slice(0, most - kept.length);
    length += piece.length;
  }
  return { kept, length };
}

/** Lets AI SDK tools run in a Skillhelm session, behind its boundary. The session stays yours to close. @experimental */
export function toAiSdkSandbox(session: SandboxSession): AiSdkSandboxSession {
  const { files, paths, enforced } = session;

  function at({ path, abortSignal }: AiSdkPath): string {
    abortSignal?.throwIfAborted();
    return joinPath(path.startsWith('/') ? '' : paths.workspace, path);
  }
  const readBinaryFile: AiSdkSandboxSession['readBinaryFile'] = async (options) =>
    files.read(at(options)).catch(orNull);
  const writeBinaryFile: AiSdkSandboxSession['writeBinaryFile'] = async (options) =>
    files.write(at(options), options.content);

  const spawn: AiSdkSandboxSession['spawn'] = async ({ command, workingDirectory = '.', env, abortSignal, stdin }) => {
    if (stdin) {
      throw new SkillhelmError('INVALID_OPTION', 'This sandbox has no writable standard input.', {
        remedy: 'Write the input to a file, and redirect it.',
      });
    }
    const folder = at({ path: workingDirectory, abortSignal });
    const outlets = { stdout: outlet(), stderr: outlet() };
    // In a subshell, so that the next command finds nothing of this one's folder and variables.
    const started = session.spawn(
      { kind: 'shell', shellId: 'ai-sdk', env, command: `(cd ${shellWord(folder)} && eval ${shellWord(command)})` },
      {
        onOutput(bytes, stream) {
          if (!outlets[stream].write(bytes)) started.kill();
        },
      },
    );
    const kill = (): void => started.kill();
    abortSignal?.addEventListener('abort', kill);
    const exit = started.exit
      .then(({ exitCode, error }) => {
        if (error) outlets.stderr.write(Buffer.from(`${error.message}\n`));
        abortSignal?.throwIfAborted();
        return { exitCode: exitCode ?? killedExitCode };
      })
      .finally(() => {
        abortSignal?.removeEventListener('abort', kill);
        outlets.stdout.end();
        outlets.stderr.end();
      });
    const ended = exit.then(
      () => {},
      () => {},
    );
    const process: RemoteProcess = {
      stdout: outlets.stdout.stream,
      stderr: outlets.stderr.stream,
      wait: () => exit,
      kill: () => (kill(), ended),
    };
    return process as RemoteProcess & { stdin: never };
  };

  return {
    description: `A Bash sandbox (${enforced.tier}). Commands start in ${paths.workspace}. ${paths.home} and ${paths.temporary} are writable too.`,
    spawn,
    async run({ maxOutputLength, ...options }) {
      const { stdout, stderr, ...started } = await spawn(options);
      if (maxOutputLength === undefined) {
        const [out, errors, { exitCode }] = await Promise.all([text(stdout), text(stderr), started.wait()]);
        return { exitCode, stdout: out, stderr: errors };
      }
      const [out, errors, { exitCode }] = await Promise.all([
        firstOf(stdout, maxOutputLength),
        firstOf(stderr, maxOutputLength),
        started.wait(),
      ]);
      return { exitCode, stdout: out.kept, stderr: errors.kept, stdoutLength: out.length, stderrLength: errors.length };
    },
    readBinaryFile,
    async readFile(options) {
      const bytes = await readBinaryFile(options);
      return bytes && new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
    },
    async readTextFile({ encoding = 'utf-8', startLine, endLine, ...options }) {
      const bytes = await readBinaryFile(options);
      const whole = bytes && Buffer.from(bytes).toString(encoding as BufferEncoding);
      if (whole === null || (startLine === undefined && endLine === undefined)) return whole;
      const ending = /\r\n|\n|\r/.exec(whole)?.[0] ?? '\n';
      return whole
        .split(ending)
        .slice(Math.max(startLine ?? 1, 1) - 1, endLine)
        .join(ending);
    },
    writeBinaryFile,
    writeFile: async (options) => writeBinaryFile({ ...options, content: await buffer(options.content) }),
    writeTextFile: async ({ content, encoding = 'utf-8', ...options }) =>
      writeBinaryFile({ ...options, content: Buffer.from(content, encoding as BufferEncoding) }),
    async stat(options) {
      const info = await files.stat(at(options));
      return info ? { type: types[info.kind], size: info.size } : null;
    },
    async listDirectory(options) {
      const path = at(options);
      if ((await files.stat(path))?.kind === 'file') throw fileFailed(path, 'is not a folder');
      const entries = await files.list(path).catch(orNull);
      return entries && entries.map(({ name, kind }) => ({ name, type: types[kind] }));
    },
    async deleteFile(options) {
      const path = at(options);
      const entry = (await files.list(parentPath(path)).catch(orNull))?.find(({ name }) => name === baseName(path));
      if (entry?.kind === 'folder') throw fileFailed(path, 'is a folder');
      if (entry) await files.remove(path);
      return entry !== undefined;
    },
  };
}
