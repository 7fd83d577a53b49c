import {
  baseName,
  isRecord,
  joinPath,
  parentPath,
  resolveInside,
  SkillhelmError,
  type JsonObject,
} from '@skillhelm/core';
import type { SkillFiles } from '../port.ts';
import { portableLock } from './npm-lock.ts';

/** One package to install. */
export interface Requirement {
  registry: 'python' | 'npm';
  /** As pip or npm takes it: `pypdf>=4`, `left-pad@^1`. */
  spec: string;
  /** The file of the skill that declares it, or `--with`. */
  from: string;
  /** The wheel or tarball on this machine that `spec` names. */
  file?: string;
}

/** What one file declares. Each is installed by itself, so that two scripts may want two versions of a package. */
export interface Declaration {
  registry: Requirement['registry'];
  /** The file, or `--with`. */
  from: string;
  packages: Requirement[];
  requiresPython?: string;
  /** Of `package.json`: the packages that may fail to install, its `overrides`, and its lock. */
  npm?: { optional: string[]; overrides?: JsonObject; lock?: JsonObject };
}

const pythonName = String.raw`[A-Za-z0-9][\w.-]*(?:\s*\[[\w.,\s-]*\])?`;
const pythonVersions = String.raw`(?:\s*\(?\s*[<>=!~][\w.*+!<>=~,\s-]*\)?)?`;
const pythonSpec = new RegExp(String.raw`^${pythonName}${pythonVersions}(?:\s*;[^\n]*?)?(?:\s+--hash[= ]\w+:\w+)*$`);
const archive = /\.(whl|zip|tar|tar\.\w+|t[gblx]z)$/i;
const npmName = /^(?:@[\w.~-]+\/)?\w[\w.~-]*$/;
const npmVersion = /^(?:npm:(?:@[\w.~-]+\/)?[\w.~-]+@?)?(?!\.)[\w.^~<>=|*+\s-]*$/;

function unsupported(text: string, from: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUIREMENT', `${from}: ${JSON.stringify(text)} cannot be installed.`, {
    remedy: 'Name a package and its versions, a .whl or a .tgz. Folders, URLs, git and options are not followed.',
  });
}

function unreadable(from: string, cause: unknown): SkillhelmError {
  const [reason] = (cause as Error).message.split('\n');
  return new SkillhelmError('INVALID_REQUIREMENT', `${from} cannot be read: ${reason}`, {
    remedy: 'Correct that file.',
    cause,
  });
}

/** Decodes a declaration file. Windows PowerShell saves `pip freeze > requirements.txt` as UTF-16, which pip reads. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).replaceAll(/\r\n?/g, '\n');
}

export async function readText({ folder }: SkillFiles, path: string): Promise<string> {
  return decodeText(await folder.files.read(await resolveInside(folder, path)));
}

/** The lines of a `requirements.txt` that say something. `included` is the file that one names with `-r`. */
export function requirementLines(text: string): { line: string; included?: string }[] {
  const lines = text.replaceAll('\\\n', ' ').split('\n');
  return lines
    .map((written) => written.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean)
    .map((line) => ({ line, included: /^(?:-r|--requirement)[\s=]*(.+)/.exec(line)?.[1] }));
}

/** A file that a skill's declaration names must lie inside the skill. */
async function bundledFile({ folder }: SkillFiles, from: string, path: string): Promise<string> {
  const real = await resolveInside(folder, path.startsWith('/') ? path : joinPath(parentPath(from), path));
  return folder.files.hostPath?.(real) ?? real;
}

function fromPythonIndex(spec: string, from: string): Requirement {
  if (!pythonSpec.test(spec) || archive.test(spec)) throw unsupported(spec, from);
  return { registry: 'python', spec, from };
}

function fromNpmRegistry(name: string, version: unknown, from: string): Requirement {
  const spec = `${name}@${String(version)}`;
  const isPlain = npmName.test(name) && typeof version === 'string' && npmVersion.test(version);
  if (!isPlain || archive.test(spec)) throw unsupported(spec, from);
  return { registry: 'npm', spec, from };
}

async function pythonRequirement(skill: SkillFiles, spec: string, from: string): Promise<Requirement> {
  if (!/^[^:@]+\.whl$/.test(spec)) return fromPythonIndex(spec, from);
  return { registry: 'python', spec, from, file: await bundledFile(skill, from, spec) };
}

async function readRequirementsFile(skill: SkillFiles, path: string, seen: Set<string>): Promise<Requirement[]> {
  if (seen.has(path)) return [];
  seen.add(path);
  const found: Requirement[] = [];
  for (const { line, included } of requirementLines(await readText(skill, path))) {
    if (included) found.push(...(await readRequirementsFile(skill, joinPath(parentPath(path), included), seen)));
    else found.push(await pythonRequirement(skill, line.replaceAll(/\s+/g, ' '), path));
  }
  return found;
}

/** The `# /// script` block of PEP 723. */
export async function inlineMetadata(source: string, path: string): Promise<Record<string, unknown> | undefined> {
  const block = /^# \/\/\/ script *\n((?:#(?: .*)?\n)*?)# \/\/\/ *$/m.exec(source)?.[1];
  if (!block) return undefined;
  const { parse } = await import('smol-toml');
  try {
    return parse(block.replaceAll(/^# ?/gm, ''));
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function readInlineMetadata(skill: SkillFiles, path: string): Promise<Declaration | undefined> {
  const metadata = await inlineMetadata(await readText(skill, path), path);
  if (!metadata) return undefined;
  const { dependencies = [], 'requires-python': python } = metadata;
  const specs = [dependencies].flat().map((spec) => pythonRequirement(skill, String(spec).trim(), path));
  const requiresPython = typeof python === 'string' ? python : undefined;
  return { registry: 'python', from: path, packages: await Promise.all(specs), requiresPython };
}

async function readJson(skill: SkillFiles, path: string): Promise<JsonObject> {
  const text = await readText(skill, path);
  try {
    return { ...(JSON.parse(text) as JsonObject) };
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function readPackageJson(skill: SkillFiles, path: string): Promise<Declaration> {
  const { dependencies, optionalDependencies, overrides } = await readJson(skill, path);
  const optional = isRecord(optionalDependencies) ? optionalDependencies : {};
  const packages: Requirement[] = [];
  for (const [name, version] of Object.entries({ ...(isRecord(dependencies) && dependencies), ...optional })) {
    const tarball = typeof version === 'string' && /^(?:file:)?([^:]+\.(?:tgz|tar\.gz))$/.exec(version)?.[1];
    if (tarball && npmName.test(name)) {
      const file = await bundledFile(skill, path, tarball);
      packages.push({ registry: 'npm', spec: `${name}@${tarball}`, from: path, file });
    } else packages.push(fromNpmRegistry(name, version, path));
  }
  const locks = ['npm-shrinkwrap.json', 'package-lock.json'].map((name) => joinPath(parentPath(path), name));
  const lockFile = locks.find((lock) => skill.files.includes(lock));
  const npm = {
    optional: Object.keys(optional),
    overrides: isRecord(overrides) ? overrides : undefined,
    lock: lockFile === undefined ? undefined : portableLock(await readJson(skill, lockFile)),
  };
  return { registry: 'npm', from: path, packages, npm };
}

// These hold samples and templates, whose packages the skill's own scripts do not need.
export const samples = /(^|\/)(assets|templates?|examples?|references?|tests?|fixtures|node_modules)\//;

/** The files that may declare packages for the skill's scripts. */
export function declaringFiles({ files }: SkillFiles): string[] {
  return files.filter((path) => !samples.test(path) && /(^|\/)(requirements\.txt|package\.json)$|\.py$/.test(path));
}

/** Any file but `requirements.txt` and `package.json` is read as a Python script. It runs nothing. */
export async function readDeclaration(skill: SkillFiles, path: string): Promise<Declaration | undefined> {
  if (baseName(path) === 'package.json') return readPackageJson(skill, path);
  if (baseName(path) !== 'requirements.txt') return readInlineMetadata(skill, path);
  return { registry: 'python', from: path, packages: await readRequirementsFile(skill, path, new Set()) };
}

/** Every file in which the skill declares packages, parsed. */
export async function readDeclarations(skill: SkillFiles): Promise<Declaration[]> {
  const found: (Declaration | undefined)[] = [];
  for (const path of declaringFiles(skill)) found.push(await readDeclaration(skill, path));
  return found.filter((declaration) => declaration !== undefined);
}

/** What follows `--with`: a Python requirement, `npm:NAME[@VERSION]`, or the absolute path of a wheel or tarball. */
export function extraPackage(text: string): Requirement {
  const from = '--with';
  if (text.endsWith('.whl')) return { registry: 'python', spec: text, from, file: text };
  if (text.endsWith('.tgz')) return { registry: 'npm', spec: text, from, file: text };
  const [, name, version = 'latest'] = /^npm:(@?[^@]+)(?:@(.*))?$/.exec(text) ?? [];
  return name ? fromNpmRegistry(name, version, from) : fromPythonIndex(text.trim(), from);
}
