// Changing a skill from its page: an edit becomes a candidate, and a case joins its evals.
import {
  cleanRelativePath,
  isRecord,
  isSecretFile,
  joinPath,
  memoryFiles,
  SkillhelmError,
  type OpenedSkill,
} from '@skillhelm/core';
import { parseEvalSuite, type CandidateInfo, type EvalCase, type Governance } from '@skillhelm/governance';
import { copyFiles, parseSuiteJson, suitePath, withCase } from '@skillhelm/governance/internal';
import type { NewCase, RevisionsApi } from './contract.ts';

const largestEditable = 256 * 1024;

interface Base {
  skill: OpenedSkill;
  pending: CandidateInfo | undefined;
}

/** A name has one candidate, so a change builds on the one that is pending, and does not replace it. */
export async function pendingChange(governance: Governance, name: string): Promise<CandidateInfo | undefined> {
  return (await governance.candidates()).find((other) => other.name === name && other.kind === 'skill');
}

async function openBase(governance: Governance, name: string): Promise<Base> {
  const pending = await pendingChange(governance, name);
  return { pending, skill: await governance.open(pending ? `${name}@${pending.digest}` : name) };
}

/** Only a skill of the user's own, whose folder is what runs read. */
const takesCasesInPlace = ({ skill: { origin, folder }, pending }: Base): boolean =>
  !pending && origin.kind === 'local' && folder.files.hostPath !== undefined;

function notEditable(path: string, why: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUEST', `${path} ${why}, so it cannot be edited here.`, {
    remedy: 'Change it in a copy of the skill’s folder, and run "skillhelm propose --from FOLDER".',
  });
}

/** With its byte order mark, if it has one. */
async function readText({ folder }: OpenedSkill, path: string): Promise<string | undefined> {
  const file = joinPath(folder.path, path);
  const info = await folder.files.stat(file);
  if (!info) return undefined;
  if (info.size > largestEditable) throw notEditable(path, 'is over 256 KiB');
  const bytes = await folder.files.read(file);
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    // Decoding it leniently would damage it.
  }
  throw notEditable(path, 'is not UTF-8 text');
}

const withoutMark = (text: string): string => text.replace(/^\uFEFF/, '');

/** A text box knows neither CRLF nor a byte order mark, whose loss would change every line of the diff. */
function savedLike(original: string | undefined, text: string): string {
  const lines = original?.includes('\r\n') ? text.replaceAll(/\r?\n/g, '\r\n') : text;
  return original?.startsWith('\uFEFF') ? `\uFEFF${lines}` : lines;
}

const skillFileOf = async ({ folder }: OpenedSkill): Promise<string> =>
  (await folder.files.list(folder.path)).find(({ name }) => /^skill\.md$/i.test(name))?.name ?? 'SKILL.md';

const editablePaths = async (skill: OpenedSkill): Promise<string[]> => [
  await skillFileOf(skill),
  ...skill.files.filter((path) => !isSecretFile(path)),
];

function casesIn(suite: string | undefined): EvalCase[] {
  if (suite === undefined) return [];
  // An evaluation refuses a suite without cases, but here it is where the first one goes.
  const parsed = parseSuiteJson(withoutMark(suite), suitePath);
  const listed = isRecord(parsed) ? parsed.evals : parsed;
  return Array.isArray(listed) && listed.length === 0 ? [] : parseEvalSuite(withoutMark(suite)).cases;
}

function suiteWith(suite: string | undefined, { prompt, expectations, contains }: NewCase): string {
  const ids = casesIn(suite).map(({ id }) => id);
  let id = ids.length + 1;
  while (ids.includes(String(id))) id++;
  const assertions = [...contains.map((value) => ({ type: 'contains', value })), ...expectations];
  const text = withCase({ id, prompt, assertions }, suite && withoutMark(suite));
  // Refuses a case without a prompt or a check.
  parseEvalSuite(text);
  return text;
}

export function revisionsApi(governance: Governance): RevisionsApi {
  async function submit(
    skill: OpenedSkill,
    edits: Record<string, string>,
    by: string,
    description: string,
  ): Promise<CandidateInfo> {
    const copy = { files: memoryFiles(), path: `/skills/${skill.name}` };
    await copyFiles(skill, copy, (path) => !isSecretFile(path));
    for (const [path, text] of Object.entries(edits)) {
      const file = joinPath(copy.path, cleanRelativePath(path));
      const { executable } = (await copy.files.stat(file)) ?? {};
      await copy.files.write(
        file,
        savedLike(await readText({ ...skill, folder: copy }, cleanRelativePath(path)), text),
        { executable },
      );
    }
    return governance.submit(copy, { by, name: skill.name, source: description ? { description } : undefined });
  }

  return {
    async changeBase({ name }) {
      const base = await openBase(governance, name);
      const { skill, pending } = base;
      return {
        digest: skill.digest,
        paths: await editablePaths(skill),
        isPending: pending !== undefined,
        takesCasesInPlace: takesCasesInPlace(base),
      };
    },
    async editableFile({ name, digest, path }) {
      const skill = await governance.open(`${name}@${digest}`);
      const text = (await editablePaths(skill)).includes(path) ? await readText(skill, path) : undefined;
      return { text: withoutMark(text ?? '').replaceAll('\r\n', '\n') };
    },
    async submitEdit({ name, edits, by, reason }) {
      const { skill } = await openBase(governance, name);
      for (const { path, original } of edits) {
        const now = withoutMark((await readText(skill, cleanRelativePath(path))) ?? '').replaceAll('\r\n', '\n');
        if (now === original) continue;
        throw new SkillhelmError('CANDIDATE_CHANGED', `${path} has changed since you began to edit it.`, {
          remedy: 'Your text is kept. Copy it, discard the edits, and make them again in the file as it is now.',
        });
      }
      return submit(skill, Object.fromEntries(edits.map(({ path, text }) => [path, text])), by, reason);
    },
    cases: async ({ name }) => casesIn(await readText((await openBase(governance, name)).skill, suitePath)),
    async addCase({ name, by, ...added }) {
      const base = await openBase(governance, name);
      const { skill } = base;
      const suite = await readText(skill, suitePath);
      const text = suiteWith(suite, added);
      if (takesCasesInPlace(base))
        await skill.folder.files.write(joinPath(skill.folder.path, suitePath), savedLike(suite, text));
      else await submit(skill, { [suitePath]: text }, by, 'Adds an evaluation case.');
    },
  };
}
