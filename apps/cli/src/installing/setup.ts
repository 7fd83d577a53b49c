import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCatalog } from '@skillhelm/catalog';
import { SkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { lockFileName } from '@skillhelm/installer/origin';
import type { Installer, InstallerOptions, SignaturePolicy } from '@skillhelm/installer';
import { createNodeInstaller } from '@skillhelm/installer/node';
import { governInstaller } from '@skillhelm/runtime/node/governor';
import { expandHome, userStateFolder } from '@skillhelm/runtime/node/project';
import { Option, type Command } from 'commander';
import type { Cli } from '../cli.ts';
import { repeatable } from '../flags.ts';
import { actor, openGovernor } from '../governing/setup.ts';
import { progressLine } from './progress.ts';

export interface FolderFlags {
  dir?: string;
  global?: boolean;
}

export interface InstallFlags extends FolderFlags {
  overwrite?: boolean;
  strict?: boolean;
  link?: boolean;
  linkDir?: string;
  source?: string[];
  trustedKey?: string[];
  unsigned?: SignaturePolicy['unsigned'];
}

export function withFolderFlags(command: Command): Command {
  return command
    .option('--dir <dir>', "the folder of installed skills (default: the project's .agents/skills)")
    .addOption(new Option('-g, --global', 'use ~/.agents/skills').conflicts('dir'));
}

export function withInstallFlags(command: Command): Command {
  const unsigned = new Option('--unsigned <policy>', 'for what no trusted key has signed');
  return withFolderFlags(command)
    .option('--link', 'also link the skills into .claude/skills')
    .addOption(new Option('--link-dir <dir>', 'link them into this folder instead').implies({ link: true }))
    .option('--overwrite', 'replace a skill of the same name or local edits, and keep them as a backup')
    .option('--strict', 'refuse a skill that breaks the specification')
    .option('--trusted-key <key>', 'a trusted public key, or a file of them (repeatable)', repeatable)
    .addOption(unsigned.choices(['allow', 'warn', 'deny']));
}

export const sourceOption = (): Option =>
  new Option('--source <url>', "a locked source's address with its token or password (repeatable)").argParser(
    repeatable,
  );

/** The parent of the default install folders. */
export async function baseFolder(cli: Cli, flags: FolderFlags): Promise<string> {
  return flags.global ? homedir() : (await cli.project()).folder;
}

export async function linkFolder(cli: Cli, flags: FolderFlags & { linkDir?: string }): Promise<string> {
  if (flags.linkDir !== undefined) return resolve(expandHome(flags.linkDir));
  return join(await baseFolder(cli, flags), '.claude/skills');
}

/** A key on each line; what follows it, and lines that start with #, are comments. */
function keysIn(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => /^[^\s#]+/.exec(line.trim())?.[0] ?? []);
}

async function trustedKeys(given: readonly string[] = []): Promise<string[]> {
  const ownFile = join(userStateFolder(), 'trusted-keys');
  const keys = existsSync(ownFile) ? keysIn(readFileSync(ownFile, 'utf8')) : [];
  for (const key of given) {
    const text = key.startsWith('ed25519:') ? key : new TextDecoder().decode(await nodeFiles().read(expandHome(key)));
    // With no key at all, unsigned skills would pass without a word.
    if (keysIn(text).length === 0) {
      throw new SkillhelmError('KEY_INVALID', `${key} holds no key.`, {
        remedy: 'Use the .pub file that skillhelm keygen wrote.',
      });
    }
    keys.push(...keysIn(text));
  }
  return keys;
}

async function folderOptions(cli: Cli, flags: FolderFlags): Promise<Pick<InstallerOptions, 'dir' | 'limits'>> {
  const dir = flags.dir === undefined ? join(await baseFolder(cli, flags), '.agents/skills') : expandHome(flags.dir);
  return { dir, limits: (await cli.project()).limits };
}

/** Wraps the installer so that its changes are audited and follow the project's approval rules. */
export async function governed(cli: Cli, installer: Installer): Promise<Installer> {
  return governInstaller(installer, await openGovernor(cli, await createCatalog({ sources: [] })), actor());
}

/** Opens the installer for commands that add no new skill. */
export async function openInstalled(cli: Cli, flags: FolderFlags): Promise<Installer> {
  return createNodeInstaller(await folderOptions(cli, flags));
}

export async function openInstaller(cli: Cli, flags: InstallFlags): Promise<Installer> {
  const { dir, limits } = await folderOptions(cli, flags);
  const installer = createNodeInstaller({
    dir,
    limits,
    checks: (await import('./checks.ts')).installChecks({ strict: flags.strict, limits }),
    signatures: { trustedKeys: await trustedKeys(flags.trustedKey), unsigned: flags.unsigned },
    onProgress: progressLine(cli),
  });
  return governed(cli, installer);
}

/** Reports a missing lock file, so that a wrong folder or a deleted file does not pass as verified. */
export function missingLock(
  { dir }: Installer,
  remedy = 'Check --dir, or add a skill first.',
): SkillhelmError | undefined {
  if (existsSync(join(dir, lockFileName))) return undefined;
  return new SkillhelmError('LOCK_MISSING', `There is no ${lockFileName} in ${dir}.`, { remedy });
}
