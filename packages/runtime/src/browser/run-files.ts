// A page keeps no checkpoints. It shows a run's files as they are, and rebuilds earlier ones from the journal.
import { forkConversation } from '@skillhelm/agent-loop/internal';
import {
  cleanRelativePath,
  compareText,
  joinPath,
  limitExceeded,
  SkillhelmError,
  type Artifact,
  type FileEntry,
  type Folder,
  type Limits,
  type Usage,
} from '@skillhelm/core';
import {
  addUsage,
  artifactIfStored,
  checkTopLevel,
  newRunId,
  toRunResult,
  workspacePlace,
  type Journal,
  type RunEvent,
  type RunResult,
} from '@skillhelm/state-journal';

/** What a runtime in a browser can do with the files of its runs. */
export interface RunFiles {
  /** One folder of a run's workspace, folders first. */
  listFiles(runId: string, folder?: string): Promise<(FileEntry & { size?: number })[]>;
  readFile(runId: string, path: string): Promise<Uint8Array>;
  /** A new run with the conversation up to `revision`, and the files that were attached or written until then. */
  fork(runId: string, options?: ForkOptions): Promise<RunResult>;
}

interface ForkOptions {
  revision?: number;
  runId?: string;
  owner?: string;
  /** Ends a turn that was under way, so that the copy can take a message. */
  endTurn?: boolean;
  /** What counts against the copy's budget from the start. By default, all that the original has spent. */
  spentBefore?: Usage;
}

interface Host {
  journal: Journal;
  limits: Limits;
  folderOf(this: void, runId: string): Folder;
}

const forkNotice =
  'This conversation goes on in a new workspace, with the files that were attached or that a result listed. Others are missing, and one that was removed may be back.';

/** The latest version of each. */
function workspaceArtifacts(events: readonly RunEvent[]): Iterable<Artifact> {
  const writers = new Set<string>();
  const artifacts = events.flatMap((event) => {
    if (event.type === 'child.started' || (event.type === 'tool.started' && event.effect !== 'read'))
      writers.add(event.callId);
    if (event.type === 'user.message') return event.attachments ?? [];
    if (event.type === 'question.answered') return event.attachment ?? [];
    return (event.type === 'tool.finished' && writers.has(event.callId) && event.result.artifacts) || [];
  });
  return new Map(artifacts.map((artifact) => [artifact.name, artifact])).values();
}

export function runFiles({ journal, limits, folderOf }: Host): RunFiles {
  async function locate(runId: string, relative: string): Promise<Folder> {
    const run = await journal.read(runId);
    checkTopLevel(runId, run.start);
    const { files, path } = folderOf(workspacePlace(run).owner);
    return { files, path: joinPath(path, cleanRelativePath(relative)) };
  }

  return {
    async listFiles(runId, folder = '.') {
      const { files, path } = await locate(runId, folder);
      // A workspace is made when it is first needed.
      const entries = folder === '.' && !(await files.stat(path)) ? [] : await files.list(path);
      const sized = entries.map(async ({ name, kind }) =>
        kind === 'file' ? { name, kind, size: (await files.stat(joinPath(path, name)))?.size } : { name, kind },
      );
      const rank = ({ kind }: FileEntry): number => (kind === 'folder' ? 0 : 1);
      return (await Promise.all(sized)).sort((a, b) => rank(a) - rank(b) || compareText(a.name, b.name));
    },
    async readFile(runId, file) {
      const { files, path } = await locate(runId, file);
      const { size = 0 } = (await files.stat(path)) ?? {};
      if (size > limits.artifactBytes) throw limitExceeded('artifactBytes', limits.artifactBytes, file);
      return files.read(path);
    },
    async fork(sourceId, options = {}) {
      const source = await journal.read(sourceId);
      checkTopLevel(sourceId, source.start);
      const { revision = source.revision, runId = newRunId(), owner = source.owner } = options;
      if (!Number.isInteger(revision) || revision < 1 || revision > source.revision) {
        throw new SkillhelmError('INVALID_OPTION', `Run ${sourceId} has no revision ${revision}.`, {
          remedy: `Give one from 1 to ${source.revision}.`,
        });
      }
      const events = await journal.events(sourceId, { limit: revision });
      const { workspaceOf: _shared, ...settings } = source.start.settings ?? {};
      const { spentBefore = addUsage(source.usage, source.start.spentBefore) } = options;
      const writer = await journal.create(runId, {
        ...source.start,
        budget: source.budget,
        spentBefore,
        settings,
        owner,
      });
      const { files, path } = folderOf(runId);
      try {
        await forkConversation(journal, events, writer);
        if (options.endTurn && writer.run.status === 'running') writer.record({ type: 'run.completed', output: null });
        for (const { id, name } of workspaceArtifacts(events)) {
          const bytes = await artifactIfStored(journal, sourceId, id);
          // A tool may give its artifact any name.
          const isPath = !/^\/|(^|\/)\.\.(\/|$)/.test(name);
          if (bytes && isPath) await files.write(joinPath(path, cleanRelativePath(name)), bytes);
        }
        writer.record({ type: 'notice', code: 'RUN_FORKED', text: forkNotice });
        await writer.pause();
        return toRunResult(writer.run);
      } catch (error) {
        await files.remove(path).catch(() => {});
        throw error;
      } finally {
        await writer.release();
      }
    },
  };
}
