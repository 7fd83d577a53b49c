/** The part of Vitest, Jest or Bun's test API that the suites use. Pass `{ test, expect }`. */
export interface TestRunner {
  test: ((name: string, body: () => Promise<void>) => unknown) & { skip(name: string, body: () => void): unknown };
  expect: Expect;
}

interface Matchers<Result> {
  toBe(expected: unknown): Result;
  toEqual(expected: unknown): Result;
  toMatchObject(expected: object): Result;
  toContain(expected: unknown): Result;
  toMatch(expected: RegExp): Result;
}

export type Expect = (actual: unknown) => Matchers<void> & { not: Matchers<void>; rejects: Matchers<Promise<void>> };

/** Declares one test per case. `create` gives each a fresh subject. */
export type Suite<Subject> = (
  runner: TestRunner,
  options: {
    create: () => Subject | Promise<Subject>;
    /** Cases that do not apply to the subject, each with the reason. They are not registered. */
    exclude?: Record<string, string>;
    /** Cases that apply but cannot pass yet, each with the reason. They are reported as skipped. */
    skip?: Record<string, string>;
  },
) => void;

/** Makes a conformance suite that any test runner can run. */
export function defineSuite<Subject>(
  cases: Record<string, (subject: Subject, expect: Expect) => Promise<void>>,
): Suite<Subject> {
  return ({ test, expect }, { create, exclude = {}, skip = {} }) => {
    const unknown = Object.keys({ ...exclude, ...skip }).find((name) => !Object.hasOwn(cases, name));
    if (unknown !== undefined) throw new Error(`The suite has no case named "${unknown}" to skip or exclude.`);
    for (const [name, check] of Object.entries(cases)) {
      if (exclude[name]) continue;
      if (skip[name]) test.skip(`${name} (${skip[name]})`, () => {});
      else test(name, async () => check(await create(), expect));
    }
  };
}
