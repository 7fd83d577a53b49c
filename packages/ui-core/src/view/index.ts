// For the packages that render parts. Applications need none of it.
import { Artifact, Json, ResultBlocks, Table } from '../parts/blocks.ts';
import { Chart } from '../parts/chart.ts';
import { Chat, Problem } from '../parts/chat.ts';
import { Composer } from '../parts/composer.ts';
import { Field } from '../parts/field.ts';
import { SkillOption, SkillPicker } from '../parts/picker.ts';
import { Authorization, InteractionForm, ReconcileForm } from '../parts/question.ts';
import { Code, Image, Link, Markdown, Settled, StreamingText } from '../parts/text.ts';
import { RunTimeline, TimelineEvent } from '../parts/timeline.ts';
import { Message, ToolCall, Transcript } from '../parts/transcript.ts';
import type { Store } from '../store.ts';
import type { PartName, PartProps } from './props.ts';
import type { Part } from './tree.ts';

export { count, formatBytes, formatDuration, formatNumber, humanize, reveal } from '../format.ts';
export type { Attributes, ElementView, Part, PartView, ViewNode } from './tree.ts';

export type AnyPart = Part<object, Store<unknown> | undefined>;

const typedParts: { [Name in PartName]: Part<PartProps[Name], Store<unknown> | undefined> } = {
  Artifact,
  Authorization,
  Chart,
  Chat,
  Code,
  Composer,
  Field,
  Image,
  InteractionForm,
  Json,
  Link,
  Markdown,
  Message,
  Problem,
  ReconcileForm,
  ResultBlocks,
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

export const parts = typedParts as Record<PartName, AnyPart>;
