export { readA2uiAction, toA2ui, type A2uiMessage } from './adapters/a2ui.ts';
export type { ChatMessage } from './adapters/ai-sdk/messages.ts';
export { createAgUiHandler, createAiSdkHandler, toUIMessages } from './adapters/index.ts';
export type { Correction, SurfaceReply, Surface } from './adapters/flat-form.ts';
export { readOpenUiAction, toOpenUi } from './adapters/openui.ts';
export { tableToCsv } from './blocks/csv.ts';
export { localClient, type LocalClientOptions } from './client/local.ts';
export type {
  RunAction,
  RunClient,
  RunSource,
  RuntimeLike,
  SkillMatches,
  SkillSummary,
  AgentEvent,
  UserMessage,
  FollowOptions,
} from './client/port.ts';
export { createForm, type Field, type Form, type FormOptions, type FormState } from './forms/form.ts';
export { httpClient, type HttpClientOptions } from './http/client.ts';
export type { Access, AccessGrant, GuardOptions } from './http/guard.ts';
export { createRunHandler, type RunHandlerOptions } from './http/handler.ts';
export type { ConversationItem, ToolItem } from './run/conversation.ts';
export { createRunStore, type RunActions, type RunState, type RunStore, type RunStoreOptions } from './run/store.ts';
export { createSkillSearch } from './skill-search.ts';
export type { SkillSearch, SkillSearchOptions, SkillSearchSource, SkillSearchState } from './skill-search.ts';
export type { Store } from './store.ts';
export type { PartName, PartProps, RunController, ReadArtifact, ToolCallProps, TranscriptProps } from './view/props.ts';
export { domPrompter, mount, mountRun, type Mounted, type MountOptions } from './dom/mount.ts';
export type { DomComponents } from './dom/render.ts';
export type { ViewNode } from './view/tree.ts';
export type { FieldKind, Choice } from './forms/shape.ts';
export type { Draft } from './forms/values.ts';
export type { LinkedFiles } from './blocks/linked-files.ts';
export {
  projectGrants,
  type ChangedFile,
  type ChangeRange,
  type ChangeSet,
  type Grant,
  type InspectorClient,
  type UndoOutcome,
  type UndoRequest,
  type WorkspaceItem,
} from './client/inspector.ts';
export type { InspectorAction } from './http/guard.ts';
export type { RunInspector } from './run/inspector.ts';
export type { Turn } from './run/turns.ts';
