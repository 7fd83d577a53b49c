import { onTestFinished, vi } from 'vitest';
import { startRegistry, type Registry, type RegistryOptions } from './registry.ts';

/** Sets the host's variables for the current test. */
export function stubVariables(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A registry for the current test, which the host's pip and npm are set to use. */
export async function testRegistry(options?: RegistryOptions): Promise<Registry> {
  const registry = await startRegistry(options);
  onTestFinished(() => registry.close());
  stubVariables(registry.env);
  return registry;
}
