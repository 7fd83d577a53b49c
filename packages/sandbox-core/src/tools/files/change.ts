// What write_file and edit_file share: the checks, the question about a protected file, and the write.
import {
  decodeText,
  fileFailed,
  isInside,
  isSkillhelmError,
  joinPath,
  limitExceeded,
  SkillhelmError,
  type JsonObject,
  type Permission,
  type Tool,
} from '@skillhelm/core';
import { toByteString } from '@skillhelm/core/internal';
import { resolveInWorkspace } from '../../workspace.ts';
import type { Settings } from '../options.ts';
import { refuseFolder } from './find.ts';
import { absent, locate, withFiles, type FileScope, type Location } from './locate.ts';

export interface Change {
  bytes: Uint8Array;
  /** Joins the tool's result. */
  details?: JsonObject;
}

/** Works out a file's new content, and changes nothing. `read` gives what it holds now, if it exists. */
type Compute<Input> = (
  input: Input,
  target: { scope: FileScope; file: Location; read(this: void): Promise<Uint8Array | undefined> },
) => Change | Promise<Change>;

async function locateTarget(scope: FileScope, path: string): Promise<Location> {
  const file = await locate(scope, path);
  refuseFolder(scope, file);
  if (file.info) return file;
  if (path.endsWith('/')) throw fileFailed(path, 'names a folder, not a file');
  if ((await scope.files.stat(file.existing))?.kind === 'file') {
    throw fileFailed(file.shown, `${file.existing} is not a folder`);
  }
  if (scope.workspace.fresh) return file;
  // A write through a dangling link would create the link's target, which may be a protected path.
  const entries = (await scope.files.list(file.existing).catch(absent)) ?? [];
  const real = file.real.toLowerCase();
  if (
    entries.some(({ name, kind }) => kind === 'link' && isInside(joinPath(file.existing, name).toLowerCase(), real))
  ) {
    throw fileFailed(file.shown, 'passes a link whose target does not exist');
  }
  return file;
}

/** A protected file is read-only to the guest, so the host reads and writes it. */
async function readProtected({ workspace, files }: FileScope, file: Location): Promise<Uint8Array | undefined> {
  const path = await resolveInWorkspace(workspace, file.relative ?? file.shown, 'approved-write');
  if (!(await workspace.files.stat(path))) return undefined;
  const bytes = await workspace.files.read(path);
  if (!file.info || toByteString(bytes) === toByteString(await files.read(file.real))) return bytes;
  throw new SkillhelmError('PATH_PROTECTED', `${file.shown} is shown without its credentials, and cannot be changed.`, {
    remedy: 'Ask the user to change it.',
  });
}

function explainFailedWrite({ paths }: FileScope, { shown, real, relative }: Location, error: unknown): never {
  const writable = [paths.temporary, paths.home];
  if (relative !== undefined || writable.some((folder) => isInside(folder, real)) || !isSkillhelmError(error)) {
    throw error;
  }
  throw new SkillhelmError(error.code, `${shown} cannot be written. ${error.message}`, {
    remedy: `Write in the workspace, with a relative path, or in ${writable.join(' or ')}.`,
    cause: error,
  });
}

export function changeFile<Input extends { path: string }>(
  settings: Settings,
  compute: Compute<Input>,
): Pick<Tool<Input>, 'plan' | 'execute'> {
  const { artifactBytes } = settings.limits;

  async function prepare(
    input: Input,
    scope: FileScope,
    file: Location,
  ): Promise<Change & { permission?: Permission }> {
    function checkSize(size = 0): void {
      if (size > artifactBytes) throw limitExceeded('artifactBytes', artifactBytes, file.shown);
    }
    async function read(): Promise<Uint8Array | undefined> {
      checkSize(file.info?.size);
      return file.isProtected ? readProtected(scope, file) : file.info && scope.files.read(file.real);
    }
    if (!Object.values(input).every((value) => String(value).isWellFormed())) {
      throw new SkillhelmError('INVALID_ARGUMENTS', 'The text holds half of a surrogate pair.', {
        remedy: 'Send whole characters.',
      });
    }
    const before = file.isProtected ? await read() : undefined;
    const change = await compute(input, { scope, file, read: async () => before ?? read() });
    checkSize(change.bytes.length);
    if (!file.isProtected) return change;

    const path = file.relative ?? file.shown;
    const textOf = (bytes: Uint8Array): string => decodeText(bytes)?.text ?? `${JSON.stringify(toByteString(bytes))}\n`;
    const { unifiedDiff } = await import('./unified-diff.ts');
    const diff = unifiedDiff(path, before && textOf(before), textOf(change.bytes), scope.secrets);
    const summary = `${before ? 'Change' : 'Create'} the protected file ${path}`;
    return { ...change, permission: { kind: 'protected-file', path, diff, summary } };
  }

  return {
    async plan(input, run) {
      if ((await run.workspace()).fresh) return {};
      return withFiles(settings, run, async (scope) => {
        const file = await locateTarget(scope, input.path);
        if (!file.isProtected) return {};
        // A refusal quotes the file, so it is left to `execute`, whose errors are redacted.
        const change = await prepare(input, scope, file).catch((error: unknown) => {
          if (!isSkillhelmError(error, 'EDIT_REFUSED')) throw error;
        });
        return change?.permission ? { permissions: [change.permission] } : {};
      });
    },
    execute: (input, context) =>
      withFiles(settings, context, async (scope) => {
        const { workspace, files } = scope;
        let approved: string | undefined;
        // The file may change while a person thinks, so what is written is worked out again after each approval.
        for (;;) {
          const file = await locateTarget(scope, input.path);
          const { bytes, details, permission } = await prepare(input, scope, file);
          if (permission && JSON.stringify(permission) !== approved) {
            const decision = await context.authorize(permission);
            if (decision.verdict === 'deny') {
              const { code = 'PERMISSION_DENIED', reason, remedy = 'Go on without this change.' } = decision;
              throw new SkillhelmError(code, reason, { remedy });
            }
            approved = JSON.stringify(permission);
            continue;
          }
          if (permission) {
            const path = file.relative ?? file.shown;
            await workspace.files.write(await resolveInWorkspace(workspace, path, 'approved-write'), bytes);
            await workspace.guard?.accept(path);
          } else {
            await files.write(file.real, bytes).catch((error: unknown) => explainFailedWrite(scope, file, error));
          }
          const result = { path: input.path, size: bytes.length, ...details };
          try {
            if (file.relative !== undefined) context.saveArtifact({ name: file.relative, content: bytes });
            return result;
          } catch (error) {
            if (!isSkillhelmError(error, 'FILE_HOLDS_SECRET')) throw error;
            return { ...result, notes: ['Written, but not stored as an artifact, since it holds a secret.'] };
          }
        }
      }),
  };
}
