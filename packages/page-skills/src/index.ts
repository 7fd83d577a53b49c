export { createAgentSkills, type AgentSkills } from './agent-skills.ts';
export type { PageSkill } from './blocks.ts';
export { pageSource, type PageSourceOptions } from './source.ts';
export { pageTools, type PageToolsOptions } from './webmcp/page-tools.ts';
export { registerTools, type RegisterToolsOptions, type ToolCaller } from './webmcp/register.ts';
export { skillScript } from './write.ts';
