// For Skillhelm's own packages. No part of the API: any release may change it.
export { runHandle } from './handle.ts';
export { forkConversation } from './fork.ts';
export { checkOptionKinds } from './option-kinds.ts';
export { checkAgentOptions, defaultToolNames } from './setup.ts';
export { toolList } from './tools/list.ts';
