import { cleanRelativePath, isRecord, SkillhelmError } from '@skillhelm/core';
import { artifactExtension } from '../names.ts';
import type { InstallSource } from '../types.ts';
import { withoutSecrets } from './credentials.ts';
import { decode, fragmentReadings, pageReadings, type Reading } from './git-refs.ts';

export interface ParsedSource {
  source: InstallSource;
  /** From `@skill`. */
  skill?: string;
  /** Other ways to read the text. The first whose ref the repository has is the one that was meant. */
  alternatives?: ParsedSource[];
}

const forges = new Map([
  ['github', 'https://github.com'],
  ['gitlab', 'https://gitlab.com'],
]);
const gitUrl = /^(?:(?:https?|ssh|git):\/\/[^/\s]+\/|file:\/\/|[\w.-]+@[\w.-]+:)[^\p{Cc}]+$/u;
// A user, host or path that ssh would read as an option.
const hidesOption = /^-|^\w+:\/\/([^/]*@)?(-|%2d)|^\w+:\/\/-|^[^/]*[@:]-/i;
const illegalInRef = /[\p{Cc} ~^:?*[\\]|\.\.|@\{/u;
// Such a password would be taken for a path, a query or a ref, and be shown as one.
const unescapedPassword = /^[\w+]+:\/\/[^/?#:[\s]*:(?!\d*([/?#]|$))[^@]*[/?#\s].*@/s;
const packageName = /^(@[\w~][\w.~-]*\/)?[\w~][\w.~-]*$/;
// npm reads other ranges as folders, files or repositories, whose scripts it would run.
const packageRange = /^(?!.*\.(tgz|tar|tar\.gz)$)[\w^~<>=*][\w.^~<>=*|+ -]*$/i;

export const isAbsolutePath = (path: string): boolean => /^([/\\]|[A-Za-z]:[/\\])/.test(path);

export function sourceInvalid(text: string, reason: string, remedy?: string): SkillhelmError {
  return new SkillhelmError('SOURCE_INVALID', `The source ${JSON.stringify(withoutSecrets(text))} ${reason}.`, {
    remedy: remedy ?? 'Give a folder (./skills), an archive, a URL, owner/repo, a git URL or npm:PACKAGE.',
  });
}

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
  if (ref && illegalInRef.test(ref)) {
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
    if (new URL(url).username || new URL(url).password) {
      throw sourceInvalid(url, 'holds a password', 'Download the file first, or write git+ before a git address.');
    }
    return { type: 'url', url, ...(fields.needsCredentials === true && { needsCredentials: true }) };
  }
  if (fields.type === 'npm' && name) {
    if (!packageName.test(name) || (range && !packageRange.test(range))) {
      throw sourceInvalid(`npm:${name}@${range ?? 'latest'}`, 'is not a package with a version, a range or a tag');
    }
    return { type: 'npm', package: name, ...(range && { range }) };
  }
  throw sourceInvalid(JSON.stringify(value) ?? '', 'is of no known type');
}

/** `page` is the ref and the folder in the address of a page. */
type GitAddress = { url: string; page?: string; folder?: string; skill?: string };

/** The repository behind an address that was copied from a browser. */
function forgeAddress(address: string): GitAddress | undefined {
  const page = address.replace(/\?.*/, '').replace(/\/+$/, '');
  const match =
    /^(https?:\/\/(?:www\.)?github\.com\/[^/]+\/[^/]+)(?:\/(?:tree|blob)\/(.+))?$/.exec(page) ??
    /^(https?:\/\/.+?)\/-\/(?:tree|blob)\/(.+)$/.exec(page) ??
    /^(https:\/\/(?:bitbucket|codeberg)\.org\/[^/]+\/[^/]+)\/src\/(?:(?:branch|tag|commit)\/)?(.+)$/.exec(page) ??
    /^(https:\/\/(?:gitlab\.com|bitbucket\.org|codeberg\.org)\/(?!.*\/(?:-|raw|get|archive|downloads)\/).+\/.+)$/.exec(
      page,
    );
  if (!match) return /\.git$|\/_git\//.test(page) ? { url: page } : undefined;
  const [, repository = '', path] = match;
  return { url: `${repository.replace(/\.git$/, '')}.git`, page: path };
}

/** What the fragment says wins over what the address does. */
function gitSource({ url, page, ...address }: GitAddress, fragment = ''): ParsedSource {
  const typed = fragmentReadings(fragment);
  const ofPage: Reading[] = page === undefined ? [{}] : pageReadings(page);
  const readings = typed.flatMap(({ ref, folder, skill }) =>
    (ref ? ofPage.slice(-1) : ofPage).map((base) => ({
      ref: ref || base.ref,
      folder: folder ?? base.folder ?? address.folder,
      skill: skill || address.skill,
    })),
  );
  const parse = ({ ref, folder, skill }: Reading): ParsedSource => ({ source: checkGit(url, ref, folder), skill });
  const legal = readings.filter(({ ref = '' }) => !illegalInRef.test(ref) && !ref.startsWith('-'));
  // A ref that is no legal name once its escapes are read may be one as it was typed.
  const last = readings.at(-1)!;
  const usual = parse(last.ref?.startsWith('-') ? last : (legal.pop() ?? last));
  const alternatives = legal.map(parse);
  return alternatives.length > 0 ? { ...usual, alternatives } : usual;
}

function shorthand(text: string): GitAddress | undefined {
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
  if (unescapedPassword.test(text)) {
    const remedy = 'Write / ? # and a space in it as %2F %3F %23 and %20.';
    throw sourceInvalid(text.replace(/\/\/.*@/s, '//'), 'has a password that is not escaped', remedy);
  }
  if (text.startsWith('-'))
    throw sourceInvalid(text, 'looks like an option of git', `For a folder, write ./${withoutSecrets(text)}`);
  if (text.startsWith('npm:')) {
    const [, name, range] = /^npm:(@?[^@]*)(?:@(.*))?$/s.exec(text) ?? [];
    return { source: checkSource({ type: 'npm', package: name || text, range }) };
  }

  const [, address = '', fragment] = /^([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  const git = (found: GitAddress): ParsedSource => gitSource(found, fragment);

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
  if (/^[\w-]+(\.[\w-]+)+(\/|$)/.test(address) && (address.includes('?') || !artifactExtension.test(address))) {
    throw sourceInvalid(text, 'is not a local path', `For a site, write https://${withoutSecrets(text)}`);
  }
  if (text === '' || (/^[\w+.-]+:/.test(text) && !isAbsolutePath(text)))
    throw sourceInvalid(text, 'is of no known kind');
  return { source: { type: 'path', path: text } };
}
