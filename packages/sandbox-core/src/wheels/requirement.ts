// Dependency specifiers (PEP 508).
import { satisfies, valid, validRange } from '@renovatebot/pep440';
import { SkillhelmError } from '@skillhelm/core';
import { markerValues, normalizeName } from './platform.ts';

export interface PythonRequirement {
  /** As it was written, without its marker. */
  text: string;
  name: string;
  extras: string[];
  /** Empty for any version. */
  specifier: string;
  /** From `--hash`. */
  hashes: string[];
}

function invalid(text: string): SkillhelmError {
  return new SkillhelmError('INVALID_REQUIREMENT', `${JSON.stringify(text)} cannot be installed.`, {
    remedy: 'Name a package and its versions, or a .whl file. Folders, URLs, git and sources cannot be built here.',
  });
}

export const meets = (version: string, specifier: string): boolean =>
  !specifier || satisfies(version, specifier, { prereleases: true });

function compare(left: string, operator: string, right: string): boolean {
  if (operator.endsWith('in')) return right.includes(left) === (operator === 'in');
  if (valid(left) && validRange(operator + right)) return meets(left, operator + right);
  return operator === '!=' ? left !== right : operator.endsWith('=') && left === right;
}

function holds(marker: string, extra: string): boolean {
  const tokens: string[] = marker.match(/"[^"]*"|'[^']*'|not\s+in\b|[\w.]+|[<>=!~]+|\S/g) ?? [];
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());

  function valueOf(token = ''): string {
    const value = /^["']/.test(token) ? token.slice(1, -1) : markerValues[token.replace('.', '_')];
    if (value === undefined && token !== 'extra') throw invalid(marker);
    return value ?? extra;
  }

  function comparison(): boolean {
    if (take('(')) {
      const inner = either();
      if (!take(')')) throw invalid(marker);
      return inner;
    }
    const [left, operator = '', right] = tokens.splice(0, 3);
    const normalize = left === 'extra' || right === 'extra' ? normalizeName : String;
    return compare(normalize(valueOf(left)), operator, normalize(valueOf(right)));
  }

  function both(): boolean {
    const parts = [comparison()];
    while (take('and')) parts.push(comparison());
    return parts.every(Boolean);
  }

  function either(): boolean {
    const parts = [both()];
    while (take('or')) parts.push(both());
    return parts.some(Boolean);
  }

  const result = either();
  if (tokens.length > 0) throw invalid(marker);
  return result;
}

/** Parses a requirement. Returns `undefined` if its marker rules it out for the portable engine and this extra. */
export function parseRequirement(line: string, extra = ''): PythonRequirement | undefined {
  const hashPattern = /\s--hash[= ]\w+:(\w+)/g;
  const [, text = '', marker] = /^([^;]*)(?:;(.*))?$/s.exec(line.replaceAll(hashPattern, '')) ?? [];
  if (marker?.trim() && !holds(marker, extra)) return undefined;
  const [, name, extras = '', specifier = ''] =
    /^([a-z\d][\w.-]*)(?:\[([\w.,-]*)\])?(?:\(?([<>=!~][^()]*?),?\)?)?$/i.exec(
      text.trim().replaceAll(/\s*([[\](),<>=!~])\s*/g, '$1'),
    ) ?? [];
  if (!name || /\.(zip|tar\.\w+|tgz)$/.test(name) || (specifier && !validRange(specifier))) throw invalid(line);
  return {
    text: text.trim(),
    name: normalizeName(name),
    extras: extras.split(',').filter(Boolean).map(normalizeName),
    specifier,
    hashes: Array.from(line.matchAll(hashPattern), ([, hash = '']) => hash),
  };
}
