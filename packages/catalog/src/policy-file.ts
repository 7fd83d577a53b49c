// Codex keeps its counterpart of `disable-model-invocation` in a file of its own.
import { decodeText, isRecord, joinPath, type Diagnostic, type Folder, type OpenedSkill } from '@skillhelm/core';
import { extractFrontmatterLazily } from '@skillhelm/skill-parser/lazy';

export const policyFile = 'agents/openai.yaml';

const key = /allow[-_]?implicit[-_]?invocation/i;
const mostBytes = 64 * 1024;

const unclear: Diagnostic = {
  code: 'POLICY_UNCLEAR',
  severity: 'warning',
  message: 'It is not clear whether this file lets a model activate the skill, so only the user can.',
  remedy: 'Write "policy:" and, indented below it, "allow_implicit_invocation: false" or "true". Save it as UTF-8.',
};

export function readPolicyBytes({ files, path }: Folder): Promise<Uint8Array> {
  return files.read(joinPath(path, policyFile), { length: mostBytes + 1 });
}

/** Reads a skill's policy file. A restriction that cannot be parsed stays in force. */
export async function readPolicy(bytes: Uint8Array): Promise<{ userOnly: boolean; problem?: Diagnostic }> {
  const text = bytes.length > mostBytes ? undefined : decodeText(bytes)?.text;
  if (text === undefined) return { userOnly: true, problem: unclear };
  // Most such files only say how the skill is shown, and are never parsed.
  if (!text.split(/[\r\n]/).some((line) => key.test(line.replace(/^\s*#.*/, '')))) return { userOnly: false };

  const yaml = text.replaceAll(/^(?:---|\.\.\.|%YAML.*)[ \t]*$/gm, '');
  const { policy } = (await extractFrontmatterLazily(`---\n${yaml}\n---\n`)).frontmatter?.data ?? {};
  const value = isRecord(policy) ? Object.entries(policy).find(([name]) => key.test(name))?.[1] : undefined;
  const word = typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : '';
  if (/^(?:true|yes|on)$/i.test(word)) return { userOnly: false };
  return { userOnly: true, ...(!/^(?:false|no|off)$/i.test(word) && { problem: unclear }) };
}

/** Applies the policy file to a skill of any source, whether or not its listing included it. */
export async function withPolicyFile(opened: OpenedSkill): Promise<OpenedSkill> {
  if (opened.skill.disableModelInvocation || !opened.files.includes(policyFile)) return opened;
  const { userOnly } = await readPolicy(await readPolicyBytes(opened.folder));
  return userOnly ? { ...opened, skill: { ...opened.skill, disableModelInvocation: true } } : opened;
}
