// What the reports of API Extractor must satisfy, taken together. `reports` holds them by the name of their snapshot.

interface Declaration {
  name: string;
  snapshot: string;
  /** `local` is a type that its entry point uses and does not export. */
  access: 'public' | 'local' | 'internal';
  text: string;
}

export const snapshotOf = (specifier: string): string =>
  `${specifier.replace('@skillhelm/', '').replaceAll('/', '.')}.api.md`;

const packageOf = (snapshot: string): string => snapshot.slice(0, snapshot.indexOf('.'));

/** A report starts each declaration at the margin. */
function declarationsIn(snapshot: string, report: string): Declaration[] {
  const pattern = /^(export )?(?:class|const|function|interface|type) (\w+)((?:.+\n)+)/gm;
  return [...report.matchAll(pattern)].map(([, exported, name = '', text = '']) => {
    return { name, snapshot, text, access: exported ? 'public' : 'local' };
  });
}

/** Less comments, strings and the names of members. */
function namesIn({ text }: Declaration): Set<string> {
  const code = text.replaceAll(/\/\*\*.*?\*\/|'.*?'|".*?"/gs, '');
  return new Set(code.match(/\b\w+\b(?!\??:|\??\()/g));
}

interface ReportIndex {
  exportsOf(this: void, snapshot: string): Declaration[];
  /** The exported declarations that this one names, itself or through local types. */
  leansOn(this: void, start: Declaration): Declaration[];
}

function indexReports(reports: Map<string, string>): ReportIndex {
  const declared = new Map([...reports].map(([snapshot, report]) => [snapshot, declarationsIn(snapshot, report)]));

  function resolve(snapshot: string, name: string): Declaration | undefined {
    const report = reports.get(snapshot);
    if (report === undefined) {
      // An internal subpath has no report, and may pass on what its package exports.
      return resolve(`${packageOf(snapshot)}.api.md`, name) ?? { name, snapshot, access: 'internal', text: '' };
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
      ...(declared.get(snapshot) ?? []).filter(({ access }) => access === 'public'),
      ...[...report.matchAll(/^export \{ (\w+) \}/gm)].flatMap(([, name = '']) => resolve(snapshot, name) ?? []),
      ...[...report.matchAll(/^export \* from "(.+)"/gm)].flatMap(([, from = '']) => exportsOf(snapshotOf(from))),
    ];
  }

  function leansOn(start: Declaration): Declaration[] {
    const seen = new Set([start]);
    for (const declaration of seen) {
      if (declaration !== start && declaration.access !== 'local') continue;
      for (const name of namesIn(declaration)) seen.add(resolve(declaration.snapshot, name) ?? start);
    }
    return [...seen].filter((declaration) => declaration !== start && declaration.access !== 'local');
  }

  return { exportsOf, leansOn };
}

export function* brokenRules(reports: Map<string, string>): Generator<string> {
  const { exportsOf, leansOn } = indexReports(reports);
  for (const declaration of new Set([...reports.keys()].flatMap(exportsOf))) {
    for (const { name, access } of leansOn(declaration)) {
      if (access === 'internal')
        yield `${declaration.name} in api/${declaration.snapshot} uses ${name}, which is internal.`;
    }
  }

  // An install from git has no package but `skillhelm` to import from.
  const packageAndName = ({ snapshot, name }: Declaration): string => `${name} of ${packageOf(snapshot)}`;
  const ofMeta = [...reports.keys()].filter((snapshot) => snapshot.startsWith('skillhelm.')).flatMap(exportsOf);
  const importable = new Set(ofMeta.map(packageAndName));
  const needed = new Set(ofMeta);
  for (const declaration of needed) for (const other of leansOn(declaration)) needed.add(other);
  for (const type of new Set([...needed].map(packageAndName))) {
    if (!importable.has(type)) yield `skillhelm uses ${type}, but none of its entry points exports it.`;
  }
}
