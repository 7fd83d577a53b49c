// A server's entry for one skill: checked, and taken apart into what a catalog needs.
import { SkillSchema } from '@modelcontextprotocol/core/ext/skills';
import {
  cleanRelativePath,
  combineDigests,
  limitExceeded,
  SkillhelmError,
  type Limits,
  type Skill,
} from '@skillhelm/core';
import { toSkill } from '@skillhelm/skill-parser';

export interface RemoteFile {
  path: string;
  uri: string;
  digest: string;
  size: number;
}

export interface Manifest {
  uri: string;
  frontmatter: Record<string, unknown>;
  /** With no body. */
  head: Skill;
  /** `SKILL.md` among them. */
  files: RemoteFile[];
  digest: string;
}

function refused(reason: string): SkillhelmError {
  return new SkillhelmError('SKILL_INVALID', reason, { remedy: "Tell the server's author." });
}

function fileAt(root: string, { uri, digest, size }: Omit<RemoteFile, 'path'>): RemoteFile {
  const { href } = new URL(uri);
  const segments = href.slice(root.length).split('/').map(decodeURIComponent);
  const path = segments.join('/');
  const isInside =
    href.startsWith(root) && !/[?#]/.test(href) && segments.every((segment) => /^[^/\\]+$/.test(segment));
  if (!isInside || cleanRelativePath(path) !== path) throw refused(`${uri} is not a file in the skill's folder.`);
  return { path, uri, digest, size };
}

export async function readManifest(entry: unknown, limits: Limits): Promise<Manifest> {
  const parsed = SkillSchema.safeParse(entry);
  if (!parsed.success)
    throw refused(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
  const { uri, frontmatter, resources } = parsed.data;
  if (resources === 'dynamic') throw refused('It lists no digests, so an approval could not be bound to its content.');
  if (resources.length > limits.skillFiles) throw limitExceeded('skillFiles', limits.skillFiles, 'Its number of files');
  if (resources.reduce((sum, { size }) => sum + size, 0) > limits.skillBytes) {
    throw limitExceeded('skillBytes', limits.skillBytes, 'Its size');
  }

  const { href } = new URL(uri);
  if (!href.endsWith(`/${encodeURIComponent(frontmatter.name)}/SKILL.md`))
    throw refused('Its URI does not end in NAME/SKILL.md.');
  const files = resources.map((resource) => fileAt(href.slice(0, -'SKILL.md'.length), resource));
  if (new Set(files.map(({ path }) => path)).size < files.length) throw refused('It lists a file twice.');
  const own = files.find(({ path }) => path === 'SKILL.md');
  if (!own) throw refused('Its files do not include its SKILL.md.');
  if (own.size > limits.skillFileBytes) throw limitExceeded('skillFileBytes', limits.skillFileBytes, 'Its SKILL.md');

  const { skill: head, diagnostics } = toSkill({ data: frontmatter, body: '', yaml: '', line: 1, repairs: [] });
  if (!head) throw refused(diagnostics.map(({ message }) => message).join(' '));
  // An approval is bound to the URIs too. At the usual place the name implies them, and the digest is that of a local copy.
  const isAtUsualPlace = href === `skill://${frontmatter.name}/SKILL.md`;
  const bound = isAtUsualPlace ? files : files.map((file) => ({ path: file.uri, digest: file.digest }));
  return { uri, frontmatter, head, files, digest: await combineDigests(bound) };
}
