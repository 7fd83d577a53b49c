import { defineSuite, type Expect, type TestRunner } from '@skillhelm/core/testing';
import { commandCases } from './command-cases.ts';
import { languageCases } from './language-cases.ts';
import { packageCases } from './package-cases.ts';
import { backgroundCases, loopbackCases } from './process-cases.ts';
import { withFixture, type Cases } from './scene.ts';
import { filesCases, sessionCases } from './session-cases.ts';
import { allFeatures, type SandboxFeatures, type SandboxSubject } from './subject.ts';
import { typedCases } from './typed-cases.ts';

export interface SandboxSuiteOptions {
  create: () => SandboxSubject | Promise<SandboxSubject>;
  features?: Partial<SandboxFeatures>;
  /** Further cases that do not apply to the sandbox, each with the reason. They are not registered. */
  exclude?: Record<string, string>;
  /** Cases that apply but that the sandbox cannot pass, each with the reason. */
  skip?: Record<string, string>;
}

function casesFor({ runs, languages, background, loopback, packages }: SandboxFeatures): Cases {
  const hasShell = runs.includes('shell');
  const groups: Record<string, Cases | false> = {
    session: sessionCases,
    files: filesCases,
    ...Object.fromEntries(languages.map((language) => [language, runs.includes('script') && languageCases(language)])),
    typed: runs.includes('typed') && { ...languageCases('typed'), ...typedCases },
    command: hasShell && commandCases,
    background: hasShell && background && backgroundCases,
    loopback: hasShell && background && loopback && loopbackCases,
    packages: hasShell && packages && packageCases,
  };
  return Object.fromEntries(
    Object.entries(groups).flatMap(([group, cases]) =>
      Object.entries(cases || {}).map(([name, check]) => [`${group}: ${name}`, check]),
    ),
  );
}

/**
 * What every `Sandbox` must do. A case's name starts with `session:`, `files:`, a language such as `python:`, `typed:`,
 * `command:`, `background:`, `loopback:` or `packages:`.
 */
export function sandboxSuite(runner: TestRunner, options: SandboxSuiteOptions): void {
  const { create, features: stated, exclude = {}, skip = {} } = options;
  const features = { ...allFeatures, ...stated };
  const [cases, all] = [casesFor(features), casesFor(allFeatures)];
  const checks = Object.entries(cases).map(([name, check]) => {
    const run = (subject: SandboxSubject, expect: Expect): Promise<void> =>
      withFixture(subject, features, (fixture) => check(fixture, expect));
    return [name, run] as const;
  });
  // A pattern may also match cases that do not apply. A name that the suite lacks stays, to be refused.
  const known = (reasons: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(reasons).filter(([name]) => Object.hasOwn(cases, name) || !Object.hasOwn(all, name)),
    );
  defineSuite(Object.fromEntries(checks))(runner, { create, exclude: known(exclude), skip: known(skip) });
}

/** Entries of `exclude` or `skip` for the cases whose names match: `skipCases(/memory limit/, 'it cannot bound memory')`. */
export function skipCases(pattern: RegExp, reason: string): Record<string, string> {
  const names = Object.keys(casesFor(allFeatures)).filter((name) => pattern.test(name));
  if (names.length === 0) throw new Error(`The suite has no case that matches ${String(pattern)}.`);
  return Object.fromEntries(names.map((name) => [name, reason]));
}
