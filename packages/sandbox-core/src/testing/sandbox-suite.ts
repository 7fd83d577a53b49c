import { SkillhelmError } from '@skillhelm/core';
import { defineSuite, type Suite } from '@skillhelm/core/testing';
import { createClock, type Clock } from '../clock.ts';
import { languageCases, type Cases } from './language-cases.ts';
import { setScene, textAt, type SandboxSubject } from './subject.ts';

const path = 'scripts/main.mjs';

const cases: Cases = {
  ...languageCases,

  async 'typed: does its work'(subject, expect) {
    const scene = await setScene(subject, {
      [path]: `export async function run({ file }, context) {
        await context.writeFile('out/copy.txt', await context.readFile(file));
        const bytes = [...(await context.readAsset('mark.txt', 'bytes'))];
        return { guide: await context.readReference('guide.md'), bytes, id: context.operationId };
      }`,
      'references/guide.md': '完成 ✓',
      'assets/mark.txt': 'é',
    });
    const { exitCode, value } = await scene.typed(path, { file: 'notes.txt' });
    expect({ exitCode, value }).toEqual({ exitCode: 0, value: { guide: '完成 ✓', bytes: [195, 169], id: 'op-1' } });
    expect(await textAt(scene.workspace, 'out/copy.txt')).toBe('three short words');
  },

  async 'typed: runs TypeScript that imports a sibling'(subject, expect) {
    const scene = await setScene(subject, {
      'scripts/main.ts':
        "import { twice } from './math.ts';\nexport const run = (input: { n: number }) => twice(input.n);",
      'scripts/math.ts': 'export function twice(n: number): number { return n * 2; }',
    });
    expect(await scene.typed('scripts/main.ts', { n: 21 })).toMatchObject({ exitCode: 0, value: 42 });
  },

  async 'typed: is inspected without being run'({ sandbox }, expect) {
    const source = `throw new Error('ran');
      export const description = 'Adds.';
      export const inputSchema = { type: 'object', properties: { n: { type: 'number' } } };
      export function run() {}`;
    const inputSchema = { type: 'object', properties: { n: { type: 'number' } } };
    expect(await sandbox.inspect(path, source)).toEqual({ description: 'Adds.', inputSchema });
    expect(await sandbox.inspect(path, 'export function other() {}')).toBe(undefined);
  },

  async 'typed: reports what it throws'(subject, expect) {
    const scene = await setScene(subject, { [path]: "export function run() { throw new Error('No such row.'); }" });
    const error = { code: 'SCRIPT_FAILED', message: 'No such row.' };
    expect(await scene.typed(path)).toMatchObject({ exitCode: 1, error });
  },

  async "typed: sees the host's refusal as an error with a code"(subject, expect) {
    const scene = await setScene(subject, {
      [path]: "export const run = (input, context) => context.confirm('Sure?').catch((error) => error.code);",
    });
    const broker = (): never => {
      throw new SkillhelmError('CAPABILITY_DENIED', 'No.', { remedy: 'None.' });
    };
    expect((await scene.typed(path, {}, { broker })).value).toBe('CAPABILITY_DENIED');
    expect((await scene.typed(path, {}, { broker: undefined })).value).toBe('CAPABILITY_DENIED');
  },

  async 'typed: is not charged for a wait'(subject, expect) {
    const scene = await setScene(subject, { [path]: "export const run = (input, context) => context.confirm('Go?');" });
    const clock: Clock = createClock();
    const broker = (): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, 500, true));
    const limits = { scriptSeconds: 0.1 };
    expect(await clock.pause(() => scene.typed(path, {}, { clock, broker, limits }))).toMatchObject({ value: true });
  },

  async 'typed: gets a new guest for each call'(subject, expect) {
    const source = 'export const run = () => (globalThis.probeCalls = (globalThis.probeCalls ?? 0) + 1);';
    const scene = await setScene(subject, { [path]: source }, {}, { fresh: true });
    for (let call = 0; call < 3; call++) expect((await scene.typed(path)).value).toBe(1);
  },

  async 'typed: cannot return more than the output limit'(subject, expect) {
    const scene = await setScene(subject, { [path]: "export const run = () => 'x'.repeat(5000);" });
    const outcome = await scene.typed(path, {}, { limits: { scriptOutputBytes: 1000 } });
    expect(outcome.value).toBe(undefined);
    expect(outcome.error).toMatchObject({ details: { limit: 'scriptOutputBytes' } });
  },

  async 'typed: is ended at the memory limit'(subject, expect) {
    // It stops growing by itself, so that a sandbox without the limit fails the case and not the machine.
    const scene = await setScene(subject, {
      [path]: `export async function run() {
        const held = (globalThis.held = []);
        while (held.length < 400) held.push(new Array(125000).fill(held.length + 0.5));
        await new Promise((resolve) => setTimeout(resolve, 60000));
      }`,
    });
    const outcome = await scene.typed(path, {}, { limits: { scriptMemoryBytes: 128 * 2 ** 20, scriptSeconds: 60 } });
    expect(outcome.error).toMatchObject({ details: { limit: 'scriptMemoryBytes' } });
  },

  async "command: reads a skill where locate says, and changes the workspace's files"(subject, expect) {
    const scene = await setScene(subject, { 'scripts/hello.sh': 'echo "hello $1"' });
    const folder = subject.sandbox.locate(scene.skill);
    const command = `bash ${folder}/scripts/hello.sh you | tr a-z A-Z > loud.txt && rm notes.txt && cat loud.txt`;
    const outcome = await scene.run({ kind: 'shell', command, skills: [scene.skill] });
    expect(outcome).toMatchObject({ exitCode: 0, stdout: 'HELLO YOU\n' });
    expect(outcome.changes).toEqual({ written: ['loud.txt'], removed: ['notes.txt'], refused: [] });
    expect(await textAt(scene.workspace, 'notes.txt')).toBe(undefined);
  },

  async 'command: cannot remove what is hidden or protected'(subject, expect) {
    const files = { 'app/.env': 'kept', 'app/.mcp.json': 'kept', 'app/old.txt': 'old', '.git/HEAD': 'kept' };
    const scene = await setScene(subject, {}, files);
    await scene.run({ kind: 'shell', command: 'rm -rf app; rm -rf .git', skills: [] });
    expect(await textAt(scene.workspace, 'app/old.txt')).toBe(undefined);
    for (const name of ['app/.env', 'app/.mcp.json', '.git/HEAD']) {
      expect(await textAt(scene.workspace, name)).toBe('kept');
    }
  },
};

/**
 * What every `Sandbox` must do. A case's name starts with `python:`, `shell:`, `javascript:`, `typescript:`, `typed:` or `command:`.
 * @stable
 */
export const sandboxSuite: Suite<SandboxSubject> = defineSuite(cases);

/**
 * The suite's `skip` entries for the cases whose names match: `skipCases(/^python:/, 'it has no Python')`.
 * @stable
 */
export function skipCases(pattern: RegExp, reason: string): Record<string, string> {
  const names = Object.keys(cases).filter((name) => pattern.test(name));
  if (names.length === 0) throw new Error(`The suite has no case that matches ${String(pattern)}.`);
  return Object.fromEntries(names.map((name) => [name, reason]));
}
