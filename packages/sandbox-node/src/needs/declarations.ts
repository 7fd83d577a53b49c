import { SkillhelmError } from '@skillhelm/core';
import { baseName, isRecord, joinPath, parentPath, resolveInside } from '@skillhelm/core/internal';
import type { SkillFiles } from '@skillhelm/sandbox-core';

/** One package to install. @experimental */
export interface Requirement {
  registry: 'python' | 'npm';
  /** As pip or npm takes it: `pypdf>=4`, `left-pad@^1`. */
  spec: string;
  /** The file of the skill that declares it, or `--with`. */
  from: string;
  /** The wheel or tarball on this machine that `spec` names. */
  file?: string;
}

const pythonName = String.raw`[A-Za-z0-9][\w.-]*(?:\s*\[[\w.,\s-]*\])?`;
const pythonVersions = String.raw`(?:\s*\(?\s*[<>=!~][\w.*+!<>=~,\s-]*\)?)?`;
const pythonSpec = new RegExp(String.raw`^${pythonName}${pythonVersions}(?:\s*;[^\n]*?)?(?:\s+--hash[= ]\w+:\w+)*$`);
const archive = /\.(whl|zip|tar|tar\.\w+|t[gblx]z)$/i;
const npmName = /^(?:@[\w.~-]+\/)?\w[\w.~-]*$/;
const npmVersion = /^(?:npm:(?:@[\w.~-]+\/)?[\w.~-]+@?)?(?!\.)[\w.^~<>=|*+\s-]*$/;

function unsupported(text: string, from: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUIREMENT', `${from}: ${JSON.stringify(text)} cannot be prepared.`, {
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

/** Windows PowerShell saves `pip freeze > requirements.txt` as UTF-16, which pip reads. */
async function readText({ folder }: SkillFiles, path: string): Promise<string> {
  const bytes = await folder.files.read(await resolveInside(folder, path));
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).replaceAll(/\r\n?/g, '\n');
}

/** A file that a skill's declaration names must lie inside the skill. */
async function bundledFile({ folder }: SkillFiles, from: string, path: string): Promise<string> {
  const real = await resolveInside(folder, path.startsWith('/') ? path : joinPath(parentPath(from), path));
  if (!folder.files.hostPath) throw unsupported(path, from);
  return folder.files.hostPath(real);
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
  for (const written of (await readText(skill, path)).replaceAll('\\\n', ' ').split('\n')) {
    const line = written.replace(/(^|\s)#.*/, '').trim();
    const included = /^(?:-r|--requirement)[\s=]*(.+)/.exec(line)?.[1];
    if (included) found.push(...(await readRequirementsFile(skill, joinPath(parentPath(path), included), seen)));
    else if (line) found.push(await pythonRequirement(skill, line.replaceAll(/\s+/g, ' '), path));
  }
  return found;
}

/** The `# /// script` block of PEP 723. */
async function readInlineMetadata(skill: SkillFiles, path: string): Promise<Requirement[]> {
  const block = /^# \/\/\/ script *\n((?:#(?: .*)?\n)*?)# \/\/\/ *$/m.exec(await readText(skill, path))?.[1];
  if (!block) return [];
  const { parse } = await import('smol-toml');
  let dependencies: unknown;
  try {
    ({ dependencies = [] } = parse(block.replaceAll(/^# ?/gm, '')));
  } catch (error) {
    throw unreadable(path, error);
  }
  return Promise.all([dependencies].flat().map((spec) => pythonRequirement(skill, String(spec).trim(), path)));
}

async function readPackageJson(skill: SkillFiles, path: string): Promise<Requirement[]> {
  const text = await readText(skill, path);
  let dependencies: unknown;
  try {
    ({ dependencies } = JSON.parse(text) as { dependencies?: unknown });
  } catch (error) {
    throw unreadable(path, error);
  }
  const found: Requirement[] = [];
  for (const [name, version] of Object.entries(isRecord(dependencies) ? dependencies : {})) {
    const tarball = /^(?:file:)?([^:]+\.(?:tgz|tar\.gz))$/.exec(String(version))?.[1];
    if (tarball && npmName.test(name)) {
      const file = await bundledFile(skill, path, tarball);
      found.push({ registry: 'npm', spec: `${name}@${tarball}`, from: path, file });
    } else found.push(fromNpmRegistry(name, version, path));
  }
  return found;
}

// These hold samples and templates, whose packages the skill's own scripts do not need.
const samples = /(^|\/)(assets|templates?|examples?|references?|tests?|fixtures)\//;

/** What a skill declares in PEP 723 blocks, `requirements.txt` and `package.json`. It runs nothing. */
export async function declaredPackages(skill: SkillFiles): Promise<Requirement[]> {
  const found: Requirement[] = [];
  const seen = new Set<string>();
  for (const path of skill.files.filter((file) => !samples.test(file))) {
    if (baseName(path) === 'requirements.txt') found.push(...(await readRequirementsFile(skill, path, seen)));
    else if (baseName(path) === 'package.json') found.push(...(await readPackageJson(skill, path)));
    else if (path.endsWith('.py')) found.push(...(await readInlineMetadata(skill, path)));
  }
  return found;
}

/** What follows `--with`: a Python requirement, `npm:NAME[@VERSION]`, or the absolute path of a wheel or tarball. */
export function extraPackage(text: string): Requirement {
  const from = '--with';
  if (text.endsWith('.whl')) return { registry: 'python', spec: text, from, file: text };
  if (text.endsWith('.tgz')) return { registry: 'npm', spec: text, from, file: text };
  const [, name, version = 'latest'] = /^npm:(@?[^@]+)(?:@(.*))?$/.exec(text) ?? [];
  return name ? fromNpmRegistry(name, version, from) : fromPythonIndex(text.trim(), from);
}
