import type {
  Artifact,
  ErrorInfo,
  FileContent,
  Json,
  Question,
  Reconciliation,
  ResultBlock,
  UnknownOperation,
} from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import type { LinkedFiles } from '../blocks/linked-files.ts';
import type { ChangedFile, WorkspaceItem } from '../client/inspector.ts';
import type { SkillSummary } from '../client/port.ts';
import type { Field } from '../forms/form.ts';
import type { ConversationItem, ToolItem } from '../run/conversation.ts';
import type { RunInspector } from '../run/inspector.ts';
import type { RunActions, RunState } from '../run/store.ts';
import type { Turn } from '../run/turns.ts';
import type { SkillSearchSource } from '../skill-search.ts';
import type { ViewNode } from './tree.ts';

export type BlockOf<Type extends ResultBlock['type']> = Extract<ResultBlock, { type: Type }>;
export type ReadArtifact = (artifact: Artifact) => Promise<Uint8Array>;

/** A run's state with its actions: what `useRun` gives. */
export type RunController = RunState & RunActions;

export interface ToolCallProps {
  item: ToolItem;
  readArtifact?: ReadArtifact;
  inspector?: RunInspector;
}

export interface TranscriptProps {
  items: readonly ConversationItem[];
  readArtifact?: ReadArtifact;
  inspector?: RunInspector;
  turns?: readonly Turn[];
  undoRevision?: number;
  /** Offers Undo, and to try a turn again. */
  canChange?: boolean;
  /** Keeps the text of a retry across a reload, apart for each key. */
  draftKey?: string;
}

/** Every part, with its props. Any of them can be replaced. */
export interface PartProps {
  /** A whole conversation, with its questions and a box for the next message. */
  Chat: {
    run: RunController;
    placeholder?: string;
    emptyText?: string;
    readOnly?: boolean;
    /** `false` keeps what is typed out of the tab's session storage, so that a reload loses it. */
    keepDrafts?: boolean;
  };
  InteractionForm: {
    question: Question;
    /** `null` declines. While a promise is pending the form takes no other answer, and a rejection is shown. */
    onAnswer: (answer: Json) => unknown;
    /** Why the last answer was refused. */
    problem?: string;
    /** Moves the focus to the form when it appears. */
    autoFocus?: boolean;
    /** Named in an authorization that no one skill asks for. */
    activeSkills?: readonly string[];
    /** Keeps what is typed across a reload, until `onAnswer` gives anything but `false`. The run's id is a good key. */
    draftKey?: string;
  };
  ReconcileForm: {
    operation: UnknownOperation;
    onReconcile: (reconciliation: Reconciliation) => unknown;
    draftKey?: string;
  };
  ResultBlocks: {
    blocks?: readonly ResultBlock[];
    artifacts?: readonly Artifact[];
    readArtifact?: ReadArtifact;
    files?: LinkedFiles;
  };
  /** Markdown. While `streaming`, text may only be appended cheaply, and screen readers wait for the end. */
  StreamingText: { text: string; streaming?: boolean; files?: LinkedFiles; path?: string };
  RunTimeline: { events: readonly RunEvent[]; pageSize?: number };
  /** The workspace as a tree with previews or, where the runtime keeps none, the run's artifacts. */
  RunFiles: { run: RunController };
  /** What a turn changed, or without one the whole run. It is read again when `version` changes. */
  Changes: {
    inspector: RunInspector;
    turn?: Turn;
    version?: number;
    /** Without it, Undo is not offered. */
    undoLabel?: string;
    emptyText?: string;
  };
  /** The active grants. They are read again when `version` changes. */
  Grants: { source: Pick<RunInspector, 'listGrants' | 'revokeGrant'>; version?: number; readOnly?: boolean };
  SkillPicker: {
    source: SkillSearchSource;
    onSelect?: (skill: SkillSummary) => void;
    /** The name of the skill to mark as chosen. */
    selected?: string;
    label?: string;
    limit?: number;
  };

  /** `open` shows the preview of a text at once. */
  Artifact: { artifact: Artifact; readArtifact?: ReadArtifact; files?: LinkedFiles; open?: boolean };
  Authorization: { question: Extract<Question, { kind: 'authorize' }>; activeSkills?: readonly string[] };
  Chart: { block: BlockOf<'chart'> };
  Code: { code: string; language?: string };
  Composer: {
    /** The box is emptied if this gives `true`. */
    onSend: (text: string, options: { files: FileContent[] }) => Promise<boolean>;
    onStop?: () => unknown;
    disabled?: boolean;
    /** Keeps the unsent text and files across a reload, apart for each key. */
    draftKey?: string;
    placeholder?: string;
  };
  /** `formId` and the field's key make the id of its control. */
  Field: { field: Field; formId: string };
  Image: { src: string; alt: string };
  Json: { value: Json };
  /** `href` is always http, https or mailto. */
  Link: { href: string; title?: string; content: readonly ViewNode[] };
  /** Relative links and images name `files`, starting from the folder of `path`. */
  Markdown: { text: string; files?: LinkedFiles; path?: string };
  Message: { item: Exclude<ConversationItem, ToolItem>; readArtifact?: ReadArtifact; files?: LinkedFiles };
  Problem: { error: ErrorInfo };
  Reasoning: { text: string; streaming?: boolean };
  /** The files, grants and usage below a conversation. */
  RunBar: { run: RunController; readOnly?: boolean };
  SkillOption: { skill: SkillSummary };
  Table: { block: BlockOf<'table'>; pageSize?: number };
  TimelineEvent: { event: RunEvent; startedAt: number; tool?: string };
  ToolCall: ToolCallProps;

  /** Groups of unchanging parts, so that a long text or conversation is not compared again on each render. */
  Settled: { nodes: readonly ViewNode[] };
  ChangedFile: { file: ChangedFile };
  ChildRun: { runId: string; inspector: RunInspector };
  FileImage: { path: string; files: LinkedFiles; alt: string };
  FileLink: { path: string; files: LinkedFiles; content: readonly ViewNode[] };
  Folder: { inspector: RunInspector; path: string; version: number };
  FolderItem: { inspector: RunInspector; item: WorkspaceItem; path: string; version: number };
  Retry: { inspector: RunInspector; turn: Turn; text: string; draftKey?: string };
  Transcript: TranscriptProps;
}

export type PartName = keyof PartProps;
