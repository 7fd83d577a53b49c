// For Skillhelm's own packages. No part of the API: any release may change it.
export { createFetchBroker } from './broker.ts';
export { makeFolders, moveOnDisk, removeFromDisk } from './engines/disk-trees.ts';
export { kindOf } from './engines/disk.ts';
export { directFetch } from './tools/network.ts';
export { defaultNames as defaultScriptToolNames } from './tools/options.ts';
