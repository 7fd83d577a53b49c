// For Skillhelm's own packages. No part of the API: any release may change it.
export { addConfiguredServers, signInAddress } from './mcp-servers.ts';
export { resolveSettings } from './settings.ts';
