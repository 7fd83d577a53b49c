import {
  cleanRelativePath,
  fileNotFound,
  fromBase64,
  isRecord,
  isSecretFile,
  limitExceeded,
  resolveInside,
  secretFileHidden,
  SkillhelmError,
  toBase64,
  type Artifact,
  type FileContent,
  type Files,
  type Json,
  type Workspace,
} from '@skillhelm/core';
import type { SkillFiles } from './port.ts';
import type { Broker, Capability } from './protocol.ts';
import { capabilityOff } from './supervisor.ts';
import { resolveInWorkspace } from './workspace.ts';

/** Each capability is `on` unless it is named. `ask` needs the policy's or a person's approval, once a call. */
export type Capabilities = Partial<Record<Capability, 'on' | 'off' | 'ask'>>;

export interface BrokerOptions {
  skill: SkillFiles;
  workspace: Workspace;
  capabilities?: Capabilities;
  /** Bounds each file and each response. */
  artifactBytes: number;
  /** Throws to refuse a capability that is set to `ask`. */
  approve(capability: Capability): Promise<void>;
  confirm(message: string): Promise<boolean>;
  saveArtifact(file: FileContent): Artifact;
  /** Must check each connection itself. */
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

type Request = Record<string, unknown>;

function textOf(request: Request, member: string): string {
  const value = request[member];
  if (typeof value === 'string') return value;
  throw new SkillhelmError('INVALID_ARGUMENTS', `The ${member} must be a string.`, { remedy: 'Fix the script.' });
}

export async function readBody(response: Response, limit: number): Promise<Uint8Array> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) throw limitExceeded('artifactBytes', limit, 'The response');
      controller.enqueue(chunk);
    },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const collector = new WritableStream({ write: (chunk: Uint8Array<ArrayBuffer>) => void chunks.push(chunk) });
  await response.body?.pipeThrough(counter).pipeTo(collector);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function contentOf(request: Request, name: string, artifactBytes: number): Uint8Array {
  const bytes = fromBase64(textOf(request, 'base64'));
  if (bytes.length > artifactBytes) throw limitExceeded('artifactBytes', artifactBytes, name);
  return bytes;
}

type FetchOptions = Pick<BrokerOptions, 'fetch' | 'artifactBytes'>;

async function serveFetch(
  { fetch, artifactBytes }: FetchOptions,
  request: Request,
  signal: AbortSignal,
): Promise<Json> {
  const body = contentOf(request, 'The request', artifactBytes) as Uint8Array<ArrayBuffer>;
  const response = await fetch(textOf(request, 'url'), {
    method: textOf(request, 'method'),
    headers: new Headers(request.headers as [string, string][]),
    redirect: textOf(request, 'redirect') as RequestRedirect,
    body: body.length > 0 ? body : undefined,
    signal,
  });
  const { status, statusText, url, headers } = response;
  const base64 = toBase64(await readBody(response, artifactBytes));
  return { status, statusText, url, headers: [...headers], base64 };
}

/** Serves a command-line script in a portable engine, whose `curl` or `urllib` has no socket to use. */
export function createFetchBroker(options: FetchOptions): Broker {
  return async (name, input, signal) => {
    if (name !== 'fetch') throw capabilityOff(name);
    return serveFetch(options, isRecord(input) ? input : {}, signal);
  };
}

/** Serves the `context` of one call of a typed script. */
export function createBroker(options: BrokerOptions): Broker {
  const { skill, workspace, artifactBytes, capabilities = {} } = options;
  const approvals = new Map<Capability, Promise<void>>();
  let queue: Promise<unknown> = Promise.resolve();

  async function read(files: Files, realPath: string, shownAs: string): Promise<string> {
    const info = await files.stat(realPath);
    if (info?.kind !== 'file') throw fileNotFound(shownAs);
    if (info.size > artifactBytes) throw limitExceeded('artifactBytes', artifactBytes, shownAs);
    return toBase64(await files.read(realPath));
  }

  async function readFromSkill(folder: string, request: Request): Promise<string> {
    const given = cleanRelativePath(textOf(request, 'path'));
    const path = given.startsWith(`${folder}/`) ? given : `${folder}/${given}`;
    const real = await resolveInside(skill.folder, path);
    if (isSecretFile(path) || isSecretFile(real)) throw secretFileHidden(path);
    return read(skill.folder.files, real, path);
  }

  const handlers: Record<Capability, (request: Request, signal: AbortSignal) => Promise<Json>> = {
    readReference: (request) => readFromSkill('references', request),
    readAsset: (request) => readFromSkill('assets', request),
    async readFile(request) {
      const path = textOf(request, 'path');
      return read(workspace.files, await resolveInWorkspace(workspace, path, 'read'), path);
    },
    async writeFile(request) {
      const path = cleanRelativePath(textOf(request, 'path'));
      await workspace.files.write(
        await resolveInWorkspace(workspace, path, 'write'),
        contentOf(request, path, artifactBytes),
      );
      return null;
    },
    async writeArtifact(request) {
      const name = cleanRelativePath(textOf(request, 'name'));
      const mimeType = /^[\w.+-]+\/[\w.+-]+/.exec(textOf(request, 'mimeType'))?.[0];
      return { ...options.saveArtifact({ name, mimeType, content: contentOf(request, name, artifactBytes) }) };
    },
    confirm: (request) => options.confirm(textOf(request, 'message').slice(0, 4096)),
    fetch: (request, signal) => serveFetch(options, request, signal),
  };

  return async (name, input, signal) => {
    const capability = name as Capability;
    if (!Object.hasOwn(handlers, name) || capabilities[capability] === 'off') throw capabilityOff(name);
    if (capabilities[capability] === 'ask') {
      if (!approvals.has(capability)) approvals.set(capability, options.approve(capability));
      await approvals.get(capability);
    }
    const serve = (): Promise<Json> => {
      signal.throwIfAborted();
      return handlers[capability](isRecord(input) ? input : {}, signal);
    };
    if (capability === 'fetch') return serve();
    // One at a time: writes keep their order, and a flood of reads cannot fill the host's memory.
    const served = queue.then(serve);
    queue = served.catch(() => {});
    return served;
  };
}
