export { createNodeSandbox, type NodeSandboxOptions } from './create-sandbox.ts';
export { diagnoseTiers, type TierReport } from './diagnose.ts';
export { openEnvironments, type Environments, type Preparation } from './needs/environments.ts';
export { nodeScriptTools, type NodeScriptToolsOptions } from './script-tools.ts';
export { defaultBuiltins } from './tiers/trusted.ts';
export { freshWorkspace, namedWorkspace, type NamedWorkspaceOptions } from './workspace/folders.ts';
export type { InstallOptions } from './needs/installers.ts';
export type { Requirement } from './needs/declarations.ts';
