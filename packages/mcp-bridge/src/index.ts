export { createEndpoints, type Endpoints, type EndpointsOptions } from './endpoints/registry.ts';
export type { CommandAddress, EndpointConfig, EndpointStatus } from './endpoints/types.ts';
export { portTransport, type Port, type PortTransport } from './port-transport.ts';
export type { CallPath } from './serve/call-path.ts';
export { registerSkills, type RegisterSkillsOptions } from './serve/register.ts';
export { createSkillServer, type SkillServer, type SkillServerOptions } from './serve/server.ts';
export type { StartCommand } from './endpoints/link.ts';
