function meetsClause(version: number[], clause: string): boolean {
  const [, operator, written, wildcard] = /^\s*(~=|===?|!=|[<>]=?)\s*v?(\d+(?:\.\d+)*)(\.\*)?/.exec(clause) ?? [];
  if (!operator || !written) return true;
  const wanted = written.split('.').map(Number);
  const compare = (length: number): number =>
    version
      .slice(0, length)
      .map((part, index) => part - (wanted[index] ?? 0))
      .find((difference) => difference !== 0) ?? 0;
  const order = compare(wildcard ? wanted.length : version.length);
  if (operator === '~=') return order >= 0 && compare(wanted.length - 1) === 0;
  if (operator === '!=') return order !== 0;
  if (order === 0) return operator.includes('=');
  return operator.startsWith(order < 0 ? '<' : '>');
}

/** Whether some release of a Python such as `3.12` meets these version specifiers (PEP 440). */
export function meetsRequirement(version: string, specifiers: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map((part) => Number.parseInt(part));
  const releases = Array.from({ length: 40 }, (_, patch) => [major, minor, patch]);
  return releases.some((release) => specifiers.split(',').every((clause) => meetsClause(release, clause)));
}
