// For a binding to a UI framework, such as `ui-react`. Applications need none of it.
import { Json, ResultBlocks, Table } from '../parts/blocks.ts';
import { ChangedFile, Changes } from '../parts/changes.ts';
import { Chart } from '../parts/chart.ts';
import { Chat, Problem } from '../parts/chat.ts';
import { Composer } from '../parts/composer.ts';
import { Field } from '../parts/field.ts';
import { Artifact, FileImage, FileLink } from '../parts/file.ts';
import { SkillOption, SkillPicker } from '../parts/picker.ts';
import { Authorization, InteractionForm, ReconcileForm } from '../parts/question.ts';
import { Grants, RunBar } from '../parts/run-bar.ts';
import { Code, Image, Link, Markdown, Reasoning, Settled, StreamingText } from '../parts/text.ts';
import { RunTimeline, TimelineEvent } from '../parts/timeline.ts';
import { ChildRun, ToolCall } from '../parts/tool-call.ts';
import { Message, Retry, Transcript } from '../parts/transcript.ts';
import { Folder, FolderItem, RunFiles } from '../parts/workspace.ts';
import type { Store } from '../store.ts';
import type { PartName, PartProps } from './props.ts';
import type { Part } from './tree.ts';

export type { Attributes, ElementView, Part, PartView, ViewNode } from './tree.ts';

type AnyPart = Part<object, Store<unknown> | undefined>;

const typedParts: { [Name in PartName]: Part<PartProps[Name], Store<unknown> | undefined> } = {
  Artifact,
  Authorization,
  ChangedFile,
  Changes,
  Chart,
  Chat,
  ChildRun,
  Code,
  Composer,
  Field,
  FileImage,
  FileLink,
  Folder,
  FolderItem,
  Grants,
  Image,
  InteractionForm,
  Json,
  Link,
  Markdown,
  Message,
  Problem,
  Reasoning,
  ReconcileForm,
  ResultBlocks,
  Retry,
  RunBar,
  RunFiles,
  RunTimeline,
  Settled,
  SkillOption,
  SkillPicker,
  StreamingText,
  Table,
  TimelineEvent,
  ToolCall,
  Transcript,
};

/** Each built-in part, by its name. */
export const parts = typedParts as Record<PartName, AnyPart>;
