export { createInstaller } from './installer.ts';
export { installedOrigins } from './origin.ts';
export { packSkills, type Pack, type PackOptions } from './packs/pack.ts';
export { generateSigningKeys, type SigningKeys } from './packs/signatures.ts';
export { writeSite, type Site, type SiteEntry } from './packs/site.ts';
export type {
  InstallSource,
  SourceInput,
  SkillManifest,
  LockedSkill,
  StagedSkill,
  InstallCheck,
  SignaturePolicy,
  InstallProgress,
  InstallerOptions,
  ChangeOptions,
  RefetchOptions,
  OfferedSkill,
  AddOptions,
  InstalledSkill,
  InstallResult,
  IntegrityProblem,
  Verification,
  Installer,
} from './types.ts';
