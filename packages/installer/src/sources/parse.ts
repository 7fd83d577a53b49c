import { SkillhelmError } from '@skillhelm/core';
import { cleanRelativePath, isRecord } from '@skillhelm/core/internal';
import { artifactExtension } from '../names.ts';
import type { InstallSource } from '../types.ts';

export interface ParsedSource {
  source: InstallSource;
  /** From `@skill`. */
  skill?: string;
}

const forges = new Map([
  ['github', 'https://github.com'],
  ['gitlab', 'https://gitlab.com'],
]);
const gitUrl = /^(?:(?:https?|ssh|git):\/\/[^/\s]+\/|file:\/\/|[\w.-]+@[\w.-]+:)[^\p{Cc}]+$/u;
// A user, host or path that ssh would read as an option.
const hidesOption = /^-|^\w+:\/\/([^/]*@)?(-|%2d)|^\w+:\/\/-|^[^/]*[@:]-/i;
const packageName = /^(@[\w~][\w.~-]*\/)?[\w~][\w.~-]*$/;
// npm reads other ranges as folders, files or repositories, whose scripts it would run.
const packageRange = /^(?!.*\.(tgz|tar|tar\.gz)$)[\w^~<>=*][\w.^~<>=*|+ -]*$/i;

export const isAbsolutePath = (path: string): boolean => /^([/\\]|[A-Za-z]:[/\\])/.test(path);

export function sourceInvalid(text: string, reason: string, remedy?: string): SkillhelmError {
  return new SkillhelmError('SOURCE_INVALID', `The source ${JSON.stringify(withoutSecrets(text))} ${reason}.`, {
    remedy: remedy ?? 'Give a folder (./skills), an archive, a URL, owner/repo, a git URL or npm:PACKAGE.',
  });
}

/** Takes a password or token out of any web address in the text. */
export const withoutSecrets = (text: string): string => text.replaceAll(/(https?:\/\/)[^/\s]*@/gi, '$1');

export function describeSource(source: InstallSource): string {
  switch (source.type) {
    case 'path':
      return source.path;
    case 'url':
      return withoutSecrets(source.url);
    case 'git': {
      // In a fragment `@` starts a skill's name, and `%` an escape.
      const fragment =
        (source.ref ?? '').replaceAll(/[%@]/g, encodeURIComponent) + (source.folder ? `:${source.folder}` : '');
      return withoutSecrets(source.url) + (fragment && `#${fragment}`);
    }
    case 'npm':
      return `npm:${source.package}${source.range ? `@${source.range}` : ''}`;
    case 'bytes':
      return source.name ?? 'the given bytes';
  }
}

function checkGit(url: string, ref?: string, folder?: string): InstallSource {
  if (hidesOption.test(url) || ref?.startsWith('-')) {
    throw sourceInvalid(ref ? `${url}#${ref}` : url, 'looks like an option of git');
  }
  if (!gitUrl.test(url)) throw sourceInvalid(url, 'is not an https, http, ssh, git or file address');
  if (ref && /^\+|[\p{Cc}\s~^:?*[\\]|\.\.|@\{/u.test(ref)) {
    throw sourceInvalid(`${url}#${ref}`, 'does not name a branch, a tag or a commit');
  }
  const clean = folder ? cleanRelativePath(folder) : '.';
  return { type: 'git', url, ...(ref && { ref }), ...(clean !== '.' && { folder: clean }) };
}

/** Every source passes through here before it is opened, whether it was typed or came from someone else's file. */
export function checkSource(value: unknown): InstallSource {
  const fields = isRecord(value) ? value : {};
  const [path, url, ref, folder, name, range] = ['path', 'url', 'ref', 'folder', 'package', 'range'].map((key) =>
    typeof fields[key] === 'string' ? fields[key] : undefined,
  );
  if (fields.type === 'bytes') return { type: 'bytes', ...(typeof fields.name === 'string' && { name: fields.name }) };
  if (fields.type === 'path' && path) return { type: 'path', path };
  if (fields.type === 'git' && url) return checkGit(url, ref, folder);
  if (fields.type === 'url' && url) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw sourceInvalid(url, 'is not a valid web address');
    if (withoutSecrets(url) !== url) {
      throw sourceInvalid(url, 'holds a password', 'Download the file first, or write git+ before a git address.');
    }
    return { type: 'url', url };
  }
  if (fields.type === 'npm' && name) {
    if (!packageName.test(name) || (range && !packageRange.test(range))) {
      throw sourceInvalid(`npm:${name}@${range ?? 'latest'}`, 'is not a package with a version, a range or a tag');
    }
    return { type: 'npm', package: name, ...(range && { range }) };
  }
  throw sourceInvalid(JSON.stringify(value) ?? '', 'is of no known type');
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw sourceInvalid(text, 'has a broken percent escape');
  }
}

type GitAddress = { url: string; ref?: string; folder?: string };

/** The repository behind an address that was copied from a browser. */
function forgeAddress(address: string): GitAddress | undefined {
  const page = address.replace(/\?.*/, '').replace(/\/+$/, '');
  const match =
    /^(https?:\/\/(?:www\.)?github\.com\/[^/]+\/[^/]+)(?:\/(?:tree|blob)\/([^/]+)(?:\/(.*))?)?$/.exec(page) ??
    /^(https?:\/\/.+?)\/-\/(?:tree|blob)\/([^/]+)(?:\/(.*))?$/.exec(page) ??
    /^(https:\/\/(?:gitlab\.com|bitbucket\.org|codeberg\.org)\/(?!.*\/(?:-|raw|get|archive|downloads)\/).+\/.+)$/.exec(
      page,
    );
  if (!match) return /\.git$|\/_git\//.test(page) ? { url: page } : undefined;
  const [, repository = '', ref, folder] = match;
  return {
    url: `${repository.replace(/\.git$/, '')}.git`,
    ref: ref && decode(ref),
    folder: folder && decode(folder).replace(/(^|\/)SKILL\.md$/i, ''),
  };
}

function shorthand(text: string): (GitAddress & { skill?: string }) | undefined {
  const match = /^(?:(github|gitlab):)?(\w[\w.-]*)\/([\w.-]+)(?:\/([^@]*))?(?:@(.+))?$/.exec(text);
  if (!match) return undefined;
  const [, forge = 'github', owner = '', repository = '', rest = '', skill] = match;
  if (forge === 'github' && owner.includes('.')) return undefined;
  // GitLab nests groups, so the rest of the path is still the repository's name there.
  const nested = forge === 'gitlab' && rest !== '';
  const path = `${owner}/${repository}${nested ? `/${rest}` : ''}`.replace(/(\.git)?\/?$/, '');
  return { url: `${forges.get(forge)}/${path}.git`, folder: nested ? undefined : rest, skill };
}

/** Reads a source that is not an existing local path. */
export function parseSource(typed: string): ParsedSource {
  const text = typed.trim();
  if (text.startsWith('-')) throw sourceInvalid(text, 'looks like an option of git', `For a folder, write ./${text}`);
  if (text.startsWith('npm:')) {
    const [, name, range] = /^npm:(@?[^@]*)(?:@(.*))?$/s.exec(text) ?? [];
    return { source: checkSource({ type: 'npm', package: name || text, range }) };
  }

  const [, address = '', ref, folder, skill] = /^([^#]*)(?:#([^:@]*)(?::([^@]*))?(?:@(.*))?)?$/s.exec(text) ?? [];
  const git = (found: GitAddress & { skill?: string }): ParsedSource => ({
    source: checkGit(found.url, ref ? decode(ref) : found.ref, folder ?? found.folder),
    skill: skill || found.skill,
  });

  if (address.startsWith('git+')) return git({ url: address.slice('git+'.length) });
  if (address.startsWith('file://') && artifactExtension.test(address)) {
    return { source: { type: 'path', path: decode(address.replace(/^file:\/\/(\/(?=[A-Za-z]:))?/, '')) } };
  }
  if (/^https?:\/\//i.test(address)) {
    const repository = forgeAddress(address);
    if (repository) return git(repository);
    if (text !== address && !artifactExtension.test(address)) return git({ url: address });
    return { source: checkSource({ type: 'url', url: address }) };
  }
  if (gitUrl.test(address)) return git({ url: address });

  const short = artifactExtension.test(address) && !address.includes(':') ? undefined : shorthand(address);
  if (short) return git(short);
  if (/^[\w-]+(\.[\w-]+)+(\/|$)/.test(address) && !artifactExtension.test(address)) {
    throw sourceInvalid(text, 'is not a local path', `For a site, write https://${text}`);
  }
  if (text === '' || (/^[\w+.-]+:/.test(text) && !isAbsolutePath(text)))
    throw sourceInvalid(text, 'is of no known kind');
  return { source: { type: 'path', path: text } };
}
