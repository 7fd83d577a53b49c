import {
  isSecretFile,
  joinPath,
  listSkillFiles,
  type Diagnostic,
  type Folder,
  type OpenedSkill,
  type Skill,
} from '@skillhelm/core';
import { parseSkill } from '@skillhelm/skill-parser';
import { asText } from '../skill-files.ts';
import { isSkillFile } from '../governor/snapshots.ts';
import { readLines } from './lines.ts';
import { broadTool, lineRules, type ScanRule } from './rules.ts';

export type { ScanRule };

export interface ScanFinding {
  rule: ScanRule;
  message: string;
  /** Within the skill. */
  path: string;
  line: number;
  /** Part of the line, with invisible characters spelt out. */
  excerpt: string;
}

const mostPerFileAndRule = 20;
const startBytes = 64 * 1024;
const program = /\.(pyc|so|dll|dylib|exe|node|wasm|jar)$/i;

function excerptOf(line: string, index = 0): string {
  const start = Math.max(0, index - 40);
  const spelt = (character: string): string =>
    `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;
  return line
    .slice(start, start + 160)
    .toWellFormed()
    .replaceAll('\t', ' ')
    .replaceAll(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, spelt)
    .trim();
}

function broadRequests(text: string, path: string, skill = parseSkill(text, { folder: 'skill' }).skill): ScanFinding[] {
  const broad = skill?.allowedTools.filter((entry) => broadTool.test(entry)) ?? [];
  if (broad.length === 0) return [];
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const field = Math.max(
    0,
    lines.findIndex((line) => /^\s*["']?allowed[-_]?tools/i.test(line)),
  );
  return broad.map((entry) => {
    const index = Math.max(
      field,
      lines.findIndex((line, place) => place >= field && line.replaceAll(`${entry}(`, '').includes(entry)),
    );
    const message = `Asks for ${entry}, which covers far more than one task.`;
    return { rule: 'broad-tools', message, path, line: index + 1, excerpt: excerptOf(lines[index] ?? '') };
  });
}

/** Looks for what a reviewer should read. It matches text, so it is advice: it proves neither harm nor safety. */
export function scanText(text: string, path = 'SKILL.md'): ScanFinding[] {
  return findInText(text, path);
}

/** `skill` is what the SKILL.md parses to, where that is known already. */
function findInText(text: string, path: string, skill?: Skill): ScanFinding[] {
  const lines = readLines(text);
  const findings = isSkillFile(path) ? broadRequests(text, path, skill) : [];
  for (const { rule, message, clue, patterns } of lineRules) {
    let count = 0;
    for (const { start, text: line } of lines.having(clue)) {
      const match = patterns.map((pattern) => pattern.exec(line)).find(Boolean);
      if (!match) continue;
      findings.push({ rule, message, path, line: lines.numberAt(start), excerpt: excerptOf(line, match.index) });
      if (++count === mostPerFileAndRule) break;
    }
  }
  return findings.sort((a, b) => a.line - b.line);
}

/** Scans a skill's files for what a reviewer should look at. An empty result does not prove safety. */
export async function scanSkill(skill: Pick<OpenedSkill, 'folder'>): Promise<ScanFinding[]> {
  return findInFolder(skill.folder);
}

type Known = Partial<Pick<OpenedSkill, 'skill' | 'text'>>;

function findInFile(path: string, bytes: Uint8Array): ScanFinding[] {
  const wholeFile = (rule: ScanRule, message: string): ScanFinding[] => [{ rule, message, path, line: 1, excerpt: '' }];
  if (isSecretFile(path)) return wholeFile('credentials', 'Is a file for credentials.');
  const text = asText(path, bytes);
  if (text !== undefined) return findInText(text, path);
  const isProgram = program.test(path) || new TextDecoder().decode(bytes.subarray(1, 4)) === 'ELF';
  return isProgram ? wholeFile('binary-program', 'Is a compiled program, which nobody can review.') : [];
}

/** The start of a binary file tells all that the scan wants of it, and such a file may be very large. */
async function readForScan({ files, path: folder }: Folder, path: string, size: number): Promise<Uint8Array> {
  const start = await files.read(joinPath(folder, path), { length: startBytes });
  return size <= startBytes || asText(path, start) === undefined ? start : files.read(joinPath(folder, path));
}

/** Holds one file at a time. */
async function findInFolder(folder: Folder, known: Known = {}): Promise<ScanFinding[]> {
  const findings: ScanFinding[] = [];
  for (const { path, size } of await listSkillFiles(folder, { skillFiles: Infinity, skillBytes: Infinity })) {
    if (path === 'SKILL.md' && known.text !== undefined) findings.push(...findInText(known.text, path, known.skill));
    else findings.push(...findInFile(path, await readForScan(folder, path, size)));
  }
  return findings;
}

/** For the installer's `checks`: a warning for the first finding of each rule in each file. It refuses nothing. */
export async function scanCheck(staged: Pick<OpenedSkill, 'folder'> & Partial<OpenedSkill>): Promise<Diagnostic[]> {
  const findings = await findInFolder(staged.folder, staged);
  const groups = Map.groupBy(findings, ({ path, rule }) => `${rule} ${path}`);
  return Array.from(groups.values(), ([first, ...more]) => {
    const { rule, message, path, line, excerpt } = first as ScanFinding;
    const quoted = excerpt && `: \`${excerpt}\``;
    return {
      code: `SCAN_${rule.toUpperCase().replaceAll('-', '_')}`,
      severity: 'warning',
      message: `${message.slice(0, -1)}${quoted}${more.length > 0 ? ` (and ${more.length} more in this file)` : ''}.`,
      remedy: 'Read that place before you use the skill.',
      path,
      line,
    };
  });
}
