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
import type { SkillSummary } from '../client/port.ts';
import type { Field } from '../forms/form.ts';
import type { ConversationItem, ToolItem } from '../run/conversation.ts';
import type { RunActions, RunState } from '../run/store.ts';
import type { SkillSearchSource } from '../skill-search.ts';
import type { ViewNode } from './tree.ts';

export type BlockOf<Type extends ResultBlock['type']> = Extract<ResultBlock, { type: Type }>;
/** @stable */
export type ReadArtifact = (artifact: Artifact) => Promise<Uint8Array>;

/** A run's state with its actions: what `useRun` gives. @stable */
export type RunController = RunState & RunActions;

/** Every part, with its props. Any of them can be replaced. @stable */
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
  ResultBlocks: { blocks?: readonly ResultBlock[]; artifacts?: readonly Artifact[]; readArtifact?: ReadArtifact };
  /** Markdown. While `streaming`, text may only be appended cheaply, and screen readers wait for the end. */
  StreamingText: { text: string; streaming?: boolean };
  RunTimeline: { events: readonly RunEvent[]; pageSize?: number };
  SkillPicker: {
    source: SkillSearchSource;
    onSelect?: (skill: SkillSummary) => void;
    /** The name of the skill to mark as chosen. */
    selected?: string;
    label?: string;
    limit?: number;
  };

  Artifact: { artifact: Artifact; readArtifact?: ReadArtifact };
  Authorization: { question: Extract<Question, { kind: 'authorize' }>; activeSkills?: readonly string[] };
  Chart: { block: BlockOf<'chart'> };
  Code: { code: string; language?: string };
  Composer: {
    /** The box is emptied if this gives `true`. */
    onSend: (text: string, options: { files: FileContent[] }) => Promise<boolean>;
    onStop?: () => unknown;
    disabled?: boolean;
    /** Keeps the unsent text across a reload, apart for each key. */
    draftKey?: string;
    placeholder?: string;
  };
  /** `formId` and the field's key make the id of its control. @experimental */
  Field: { field: Field; formId: string };
  Image: { src: string; alt: string };
  Json: { value: Json };
  /** `href` is always http, https or mailto. */
  Link: { href: string; title?: string; content: readonly ViewNode[] };
  Markdown: { text: string };
  Message: { item: Exclude<ConversationItem, ToolItem>; readArtifact?: ReadArtifact };
  Problem: { error: ErrorInfo };
  SkillOption: { skill: SkillSummary };
  Table: { block: BlockOf<'table'>; pageSize?: number };
  TimelineEvent: { event: RunEvent; startedAt: number; tool?: string };
  ToolCall: { item: ToolItem; readArtifact?: ReadArtifact };

  /** Groups of unchanging parts, which spare a long text or conversation from being compared anew. @internal */
  Settled: { nodes: readonly ViewNode[] };
  Transcript: { items: readonly ConversationItem[]; readArtifact?: ReadArtifact };
}

/** @stable */
export type PartName = keyof PartProps;
