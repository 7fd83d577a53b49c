import { isSkillhelmError, type Artifact, type FileContent, type ToolContext } from '@skillhelm/core';
import { limitExceeded, toBytes } from '@skillhelm/core/internal';
import { resolveInWorkspace, type Workspace } from '../workspace.ts';

// A call that unpacks an archive must not copy all of it into the journal.
const mostFiles = 100;
const mostFullSizeFiles = 4;

export interface CallArtifacts {
  saved: Artifact[];
  /** Throws once the call has stored as much as one call may. */
  save(file: FileContent): Artifact;
  /** Stores as many of these files as fit. The others stay in the workspace. */
  saveFiles(workspace: Workspace, paths: readonly string[]): Promise<void>;
}

export function callArtifacts(context: ToolContext, artifactBytes: number): CallArtifacts {
  const saved: Artifact[] = [];
  let room = artifactBytes * mostFullSizeFiles;
  const fits = (size: number): boolean => saved.length < mostFiles && size <= Math.min(room, artifactBytes);

  function save(file: FileContent): Artifact {
    const { length } = toBytes(file.content);
    if (!fits(length)) {
      const subject = `${file.name}, with the call's other artifacts (${mostFiles} at most),`;
      throw limitExceeded('artifactBytes', artifactBytes, subject);
    }
    room -= length;
    const artifact = context.saveArtifact(file);
    saved.push(artifact);
    return artifact;
  }

  async function saveFile(workspace: Workspace, name: string): Promise<void> {
    const path = await resolveInWorkspace(workspace, name, 'read');
    const info = await workspace.files.stat(path);
    if (info?.kind === 'file' && fits(info.size)) save({ name, content: await workspace.files.read(path) });
  }

  return {
    saved,
    save,
    async saveFiles(workspace, paths) {
      for (const path of paths.slice(0, mostFiles)) {
        // A file that is unreadable, or gone already, takes nothing from the script's own result.
        await saveFile(workspace, path).catch((error: unknown) => {
          if (!isSkillhelmError(error)) throw error;
        });
      }
    },
  };
}
