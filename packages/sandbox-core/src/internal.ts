// For Skillhelm's own packages. No part of the API: any release may change it.
export { createFetchBroker } from './broker.ts';
export { createClock } from './clock.ts';
export { makeFolders, moveOnDisk, removeFromDisk } from './engines/disk-trees.ts';
export { kindOf } from './engines/disk.ts';
export { isNativeTier, skillPath } from './port.ts';
export type { HostMessage, Job, JobResult, GuestMessage, Channel } from './protocol.ts';
export { isScript, languageOf, onlyTypedScripts } from './scripts.ts';
export { stoppedAt, supervise, type Supervisor } from './supervisor.ts';
export { scriptAdvice } from './tools/advice.ts';
export { directFetch } from './tools/network.ts';
export { defaultNames as defaultScriptToolNames } from './tools/options.ts';
export { inspectScript } from './typed/inspect.ts';
export type { ParseModule } from './typed/syntax.ts';
export { workspaceAccess, resolveInWorkspace } from './workspace.ts';
export { foldPath, hasName, isCredentialName, isProtectedName } from './workspace-names.ts';
