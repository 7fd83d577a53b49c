import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { parseConfig } from '../config/parse.ts';
import { harmlessSettings, type Config } from '../config/schema.ts';
import { openTrustStore } from '../trust/store.ts';

export interface ProjectConfig {
  /** The settings in force. Those that need trust are here only if the file, as it is now, has it. */
  config: Config;
  /** The settings that were left out of `config` for want of trust. */
  untrustedConfig: Config;
  /** What trusting the file grants, under the name `configPath`. Absent without a file. */
  configDigest?: string;
  /** Whether there is a file, and it has trust as it is now. */
  configTrusted?: boolean;
}

export async function readConfigFile(path: string, stateFolder: string): Promise<ProjectConfig> {
  const files = nodeFiles();
  const bytes = await files.read(path);
  const written = parseConfig(new TextDecoder().decode(bytes), path);
  const configDigest = await sha256(bytes);
  const trust = openTrustStore({ files, path: stateFolder });
  const trusted = (await trust.status({ kind: 'configuration', name: path, digest: configDigest })) === 'trusted';
  const settings = (inForce: boolean): Config =>
    Object.fromEntries(Object.entries(written).filter(([name]) => inForce === (trusted || harmlessSettings.has(name))));
  return { config: settings(true), untrustedConfig: settings(false), configDigest, configTrusted: trusted };
}
