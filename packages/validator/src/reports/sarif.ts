import type { JsonObject } from '@skillhelm/core';
import { ruleOf } from '../rules.ts';
import type { Finding, Fix } from '../types.ts';

const levels = { error: 'error', warning: 'warning', info: 'note' } as const;

function toArtifact(path = 'SKILL.md'): JsonObject {
  const [, drive = '', rest = ''] = /^([A-Za-z]:(?=\/))?(.*)$/s.exec(path) ?? [];
  const encoded = rest.toWellFormed().split('/').map(encodeURIComponent).join('/');
  if (!rest.startsWith('/')) return { uri: encoded };
  return { uri: `file://${drive && `/${drive}`}${encoded}` };
}

function toFix({ title, line, column, endLine, endColumn, text }: Fix, artifactLocation: JsonObject): JsonObject {
  const deletedRegion = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    description: { text: title },
    artifactChanges: [{ artifactLocation, replacements: [{ deletedRegion, insertedContent: { text } }] }],
  };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return text.replaceAll(/[[\]]/g, String.raw`\$&`).replaceAll(/[{}]/g, '$&$&');
}

/** A SARIF 2.1.0 log, for code scanning. Paths should be relative to the repository's root. */
export function toSarif(findings: readonly Finding[]): JsonObject {
  const codes = [...new Set(findings.map(({ code }) => code))].sort();
  const rules = codes.map((id) => ({
    id,
    shortDescription: { text: ruleOf(id)?.summary ?? id },
    defaultConfiguration: { level: levels[ruleOf(id)?.severity ?? 'warning'] },
  }));
  const results = findings.map(({ code, severity, message, remedy, path, line, column, endColumn, fix }) => {
    const artifactLocation = toArtifact(path);
    const region = { startLine: line, startColumn: column, ...(endColumn !== undefined && { endColumn }) };
    return {
      ruleId: code,
      ruleIndex: codes.indexOf(code),
      level: levels[severity],
      message: { text: literal(`${message} ${remedy}`) },
      locations: [{ physicalLocation: { artifactLocation, region } }],
      ...(fix && { fixes: [toFix(fix, artifactLocation)] }),
    };
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'skillhelm', rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}
