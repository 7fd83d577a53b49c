import {
  isSkillhelmError,
  limitExceeded,
  mediaTypeOf,
  toBytes,
  type Artifact,
  type FileContent,
  type ToolContext,
  type Workspace,
} from '@skillhelm/core';
import { resolveInWorkspace } from '../workspace.ts';

// A call that unpacks an archive must not copy all of it into the journal.
const mostFiles = 100;
const mostFullSizeFiles = 4;
const pathsShown = 200;

export interface CallArtifacts {
  saved: Artifact[];
  /** The ids of those that are, by their bytes, images or PDFs. */
  mediaIds: Set<string>;
  /** Throws once the call has stored as much as one call may. */
  save(file: FileContent): Artifact;
  /** Stores as many of these files as fit, and says in sentences which are only in the workspace, and why. */
  saveFiles(workspace: Workspace, paths: readonly string[]): Promise<string[]>;
}

export function callArtifacts(context: ToolContext, artifactBytes: number): CallArtifacts {
  const saved: Artifact[] = [];
  const mediaIds = new Set<string>();
  let room = artifactBytes * mostFullSizeFiles;
  const fits = (size: number): boolean => saved.length < mostFiles && size <= Math.min(room, artifactBytes);

  function save(file: FileContent): Artifact {
    const content = toBytes(file.content);
    const { length } = content;
    if (!fits(length)) {
      const subject = `${file.name}, with the call's other artifacts (${mostFiles} at most),`;
      throw limitExceeded('artifactBytes', artifactBytes, subject);
    }
    const mediaType = mediaTypeOf(content);
    const artifact = context.saveArtifact({ ...file, content, mimeType: mediaType ?? file.mimeType });
    room -= length;
    if (mediaType) mediaIds.add(artifact.id);
    saved.push(artifact);
    return artifact;
  }

  /** Gives the reason for a file that is not stored. A link is not: what it leads to is a file of its own. */
  async function saveFile(workspace: Workspace, name: string): Promise<string | undefined> {
    if (saved.length === mostFiles) return `a call stores ${mostFiles} files at most`;
    const path = await resolveInWorkspace(workspace, name, 'read');
    const info = await workspace.files.stat(path);
    if (info?.kind !== 'file') return undefined;
    if (info.size > artifactBytes) return `each is over the limit artifactBytes (${artifactBytes})`;
    if (!fits(info.size)) return `a call stores ${mostFullSizeFiles} times artifactBytes at most`;
    save({ name, content: await workspace.files.read(path) });
    return undefined;
  }

  return {
    saved,
    mediaIds,
    save,
    async saveFiles(workspace, paths) {
      const left: { path: string; reason: string }[] = [];
      for (const path of paths) {
        const reason = await saveFile(workspace, path).catch((error: unknown) => {
          if (!isSkillhelmError(error)) throw error;
          if (error.code === 'FILE_HOLDS_SECRET') return 'each holds a secret';
          return isSkillhelmError(error, 'PATH_OUTSIDE')
            ? 'each is a link that leads out of it'
            : 'they cannot be read';
        });
        if (reason) left.push({ path, reason });
      }
      return Array.from(
        Map.groupBy(left, ({ reason }) => reason),
        ([reason, files]) => {
          const names = shorten(files.map(({ path }) => path)).join(', ');
          return `In the workspace but not stored as artifacts, since ${reason}: ${names}`;
        },
      );
    },
  };
}

export function shorten(paths: readonly string[]): string[] {
  const more = paths.length - pathsShown;
  return more > 0 ? [...paths.slice(0, pathsShown), `… and ${more} more`] : [...paths];
}
