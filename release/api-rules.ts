// What the reports of API Extractor must satisfy, taken together. `reports` holds them by the name of their snapshot.

interface Declaration {
  name: string;
  snapshot: string;
  /** A type that its entry point does not export has none. */
  tag: string | undefined;
  text: string;
}

export const snapshotOf = (specifier: string): string =>
  `${specifier.replace('@skillhelm/', '').replaceAll('/', '.')}.api.md`;

const packageOf = (snapshot: string): string => snapshot.slice(0, snapshot.indexOf('.'));

/** A report starts each declaration at the margin, with its tags on the line before. */
function declarationsIn(snapshot: string, report: string): (Declaration & { isExported: boolean })[] {
  const pattern = /^(.*)\n(export )?(?:class|const|function|interface|type) (\w+)((?:.+\n)+)/gm;
  return [...report.matchAll(pattern)].map(([, tags = '', exported, name = '', text = '']) => {
    return { name, snapshot, text, tag: /@(stable|experimental)\b/.exec(tags)?.[1], isExported: Boolean(exported) };
  });
}

/** Less comments, strings, the names of members, and the members that have one of these tags. */
function namesIn({ text }: Declaration, skippedTags: string): Set<string> {
  const code = text
    .replaceAll(new RegExp(`^( +)// @(${skippedTags})\\b.*\\n.*\\n(\\1[ }].*\\n)*`, 'gm'), '')
    .replaceAll(/\/\*\*.*?\*\/|'.*?'|".*?"/gs, '');
  return new Set(code.match(/\b\w+\b(?!\??:|\??\()/g));
}

interface ReportIndex {
  exportsOf(this: void, snapshot: string): Declaration[];
  /** The tagged declarations that this one names, itself or through types that have no tag. */
  leansOn(this: void, start: Declaration, skippedTags: string): Declaration[];
}

function indexReports(reports: Map<string, string>): ReportIndex {
  const declared = new Map([...reports].map(([snapshot, report]) => [snapshot, declarationsIn(snapshot, report)]));

  function resolve(snapshot: string, name: string): Declaration | undefined {
    const report = reports.get(snapshot);
    if (report === undefined) {
      // An internal subpath has no report, and may pass on what its package exports.
      return resolve(`${packageOf(snapshot)}.api.md`, name) ?? { name, snapshot, tag: 'internal', text: '' };
    }
    const local = declared.get(snapshot)?.find((declaration) => declaration.name === name);
    const imported = new RegExp(`^import (?:type )?\\{ (?:(\\w+) as )?${name} \\} from '(@skillhelm/.+)'`, 'm').exec(
      report,
    );
    return local ?? (imported ? resolve(snapshotOf(imported[2]!), imported[1] ?? name) : undefined);
  }

  function exportsOf(snapshot: string): Declaration[] {
    const report = reports.get(snapshot) ?? '';
    return [
      ...(declared.get(snapshot) ?? []).filter(({ isExported }) => isExported),
      ...[...report.matchAll(/^export \{ (\w+) \}/gm)].flatMap(([, name = '']) => resolve(snapshot, name) ?? []),
      ...[...report.matchAll(/^export \* from "(.+)"/gm)].flatMap(([, from = '']) => exportsOf(snapshotOf(from))),
    ];
  }

  function leansOn(start: Declaration, skippedTags: string): Declaration[] {
    const seen = new Set([start]);
    for (const declaration of seen) {
      if (declaration !== start && declaration.tag) continue;
      for (const name of namesIn(declaration, skippedTags)) seen.add(resolve(declaration.snapshot, name) ?? start);
    }
    return [...seen].filter((declaration) => declaration !== start && declaration.tag);
  }

  return { exportsOf, leansOn };
}

export function* brokenRules(reports: Map<string, string>): Generator<string> {
  const { exportsOf, leansOn } = indexReports(reports);
  const everyExport = new Set([...reports.keys()].flatMap(exportsOf));
  for (const declaration of everyExport) {
    const { name, snapshot, tag } = declaration;
    if (!tag) yield `${name} in api/${snapshot} is neither @stable nor @experimental.`;
    for (const other of leansOn(declaration, tag === 'stable' ? 'internal|experimental' : 'internal')) {
      if (!tag || other.tag === 'stable' || other.tag === tag) continue;
      yield `${name} in api/${snapshot} is @${tag}, but uses ${other.name}, which is @${other.tag}. Tag that member.`;
    }
  }

  // An install from git has no package but `skillhelm` to import from.
  const packageAndName = ({ snapshot, name }: Declaration): string => `${name} of ${packageOf(snapshot)}`;
  const ofMeta = [...reports.keys()].filter((snapshot) => snapshot.startsWith('skillhelm.')).flatMap(exportsOf);
  const importable = new Set(ofMeta.map(packageAndName));
  const needed = new Set(ofMeta);
  for (const declaration of needed) for (const other of leansOn(declaration, 'internal')) needed.add(other);
  for (const type of new Set([...needed].map(packageAndName))) {
    if (!importable.has(type)) yield `skillhelm uses ${type}, but none of its entry points exports it.`;
  }
}
