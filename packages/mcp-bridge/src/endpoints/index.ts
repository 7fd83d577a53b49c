// An entry of its own, which loads the SDK only when an endpoint is added.
export { createEndpoints, type Endpoints, type EndpointsOptions } from './registry.ts';
export type { CommandAddress, EndpointConfig, EndpointStatus } from './types.ts';
