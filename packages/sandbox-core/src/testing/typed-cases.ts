import { SkillhelmError } from '@skillhelm/core';
import { createClock } from '../clock.ts';
import type { Program } from '../port.ts';
import { textAt, type Cases, type Scene } from './scene.ts';

const path = 'scripts/main.mjs';
const waiting = { [path]: "export const run = (input, context) => context.confirm('Go?');" };

/** Spawns the waiting script, and gives it once it is running. */
async function spawnWaiting({ session, skill }: Scene): Promise<ReturnType<Scene['session']['spawn']>> {
  const program: Program = { kind: 'typed', skill, path, input: {}, operationId: 'op-1' };
  const asked = Promise.withResolvers<void>();
  await session.mount(skill);
  const started = session.spawn(program, { broker: () => new Promise(() => asked.resolve()) });
  await Promise.race([asked.promise, started.exit]);
  return started;
}

export const typedCases: Cases = {
  async 'does its work'({ open }, expect) {
    const skill = {
      [path]: `export async function run({ file }, context) {
        await context.writeFile('out/copy.txt', await context.readFile(file));
        const bytes = [...(await context.readAsset('mark.txt', 'bytes'))];
        return { guide: await context.readReference('guide.md'), bytes, id: context.operationId };
      }`,
      'references/guide.md': '完成 ✓',
      'assets/mark.txt': 'é',
    };
    const scene = await open({ skill });
    const { exitCode, value } = await scene.typed(path, { file: 'notes.txt' });
    expect({ exitCode, value }).toEqual({ exitCode: 0, value: { guide: '完成 ✓', bytes: [195, 169], id: 'op-1' } });
    expect(await textAt(scene.workspace, 'out/copy.txt')).toBe('three short words');
  },

  async 'runs TypeScript that imports a sibling'({ open }, expect) {
    const skill = {
      'scripts/main.ts':
        "import { twice } from './math.ts';\nexport const run = (input: { n: number }) => twice(input.n);",
      'scripts/math.ts': 'export function twice(n: number): number { return n * 2; }',
    };
    expect(await (await open({ skill })).typed('scripts/main.ts', { n: 21 })).toMatchObject({ exitCode: 0, value: 42 });
  },

  async 'is inspected without being run'({ sandbox }, expect) {
    const source = `throw new Error('ran');
      export const description = 'Adds.';
      export const inputSchema = { type: 'object', properties: { n: { type: 'number' } } };
      export function run() {}`;
    const inputSchema = { type: 'object', properties: { n: { type: 'number' } } };
    expect(await sandbox.inspect(path, source)).toEqual({ description: 'Adds.', inputSchema });
    expect(await sandbox.inspect(path, 'export function other() {}')).toBe(undefined);
  },

  async 'reports what it throws'({ open }, expect) {
    const scene = await open({ skill: { [path]: "export function run() { throw new Error('No such row.'); }" } });
    const error = { code: 'SCRIPT_FAILED', message: 'No such row.' };
    expect(await scene.typed(path)).toMatchObject({ exitCode: 1, error });
  },

  async "sees the host's refusal as an error with a code"({ open }, expect) {
    const source = "export const run = (input, context) => context.confirm('Sure?').catch((error) => error.code);";
    const scene = await open({ skill: { [path]: source } });
    const broker = (): never => {
      throw new SkillhelmError('CAPABILITY_DENIED', 'No.', { remedy: 'None.' });
    };
    expect((await scene.typed(path, {}, { broker })).value).toBe('CAPABILITY_DENIED');
    expect((await scene.typed(path, {}, { broker: undefined })).value).toBe('CAPABILITY_DENIED');
  },

  async 'is not charged for a wait'({ open }, expect) {
    const scene = await open({ skill: waiting, limits: { scriptSeconds: 0.1 } });
    const clock = createClock();
    const broker = (): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, 200, true));
    expect(await clock.pause(() => scene.typed(path, {}, { clock, broker }))).toMatchObject({ value: true });
  },

  async 'is ended at the time limit'({ open }, expect) {
    const scene = await open({ skill: waiting, limits: { scriptSeconds: 0.1 } });
    const outcome = await scene.typed(path, {}, { broker: () => new Promise(() => {}) });
    expect(outcome).toMatchObject({ exitCode: null, error: { details: { limit: 'scriptSeconds' } } });
  },

  async 'is ended by kill, and the session goes on'({ open }, expect) {
    const scene = await open({ skill: waiting });
    const started = await spawnWaiting(scene);
    started.kill();
    expect((await started.exit).exitCode).toBe(null);
    started.kill();
    expect((await scene.typed(path, {}, { broker: async () => true })).value).toBe(true);
  },

  async 'is ended when its session closes'({ open }, expect) {
    const scene = await open({ skill: waiting });
    const { exit } = await spawnWaiting(scene);
    await Promise.all([expect(exit).rejects.toMatchObject({ code: 'SANDBOX_CLOSED' }), scene.session.close()]);
  },

  async 'gets a new realm for each call'({ open }, expect) {
    const source = 'export const run = () => (globalThis.probeCalls = (globalThis.probeCalls ?? 0) + 1);';
    const scene = await open({ skill: { [path]: source } });
    for (let call = 0; call < 2; call++) expect((await scene.typed(path)).value).toBe(1);
  },

  async 'runs the version of its skill that was mounted last'({ open, skill }, expect) {
    const version = (word: string): Record<string, string> => ({
      [path]: "import { word } from './word.mjs';\nexport const run = () => word;",
      'scripts/word.mjs': `export const word = '${word}';`,
    });
    const scene = await open({ skill: version('old') });
    expect((await scene.typed(path)).value).toBe('old');
    const newer = await skill(version('new'));
    expect((await scene.run({ kind: 'typed', skill: newer, path, input: {}, operationId: 'op-2' })).value).toBe('new');
  },

  async 'cannot return more than the output limit'({ open }, expect) {
    const skill = { [path]: "export const run = () => 'x'.repeat(5000);" };
    const outcome = await (await open({ skill, limits: { scriptOutputBytes: 1000 } })).typed(path);
    expect(outcome.value).toBe(undefined);
    expect(outcome.error).toMatchObject({ details: { limit: 'scriptOutputBytes' } });
  },

  async 'is ended at the memory limit'({ open }, expect) {
    // It stops growing by itself, so that a sandbox without the limit fails the case and not the machine.
    const source = `export async function run() {
      const held = (globalThis.held = []);
      while (held.length < 400) held.push(new Array(125000).fill(held.length + 0.5));
      await new Promise((resolve) => setTimeout(resolve, 60000));
    }`;
    const limits = { scriptMemoryBytes: 192 * 2 ** 20, scriptSeconds: 60 };
    const outcome = await (await open({ skill: { [path]: source }, limits })).typed(path);
    expect(outcome.error).toMatchObject({ details: { limit: 'scriptMemoryBytes' } });
  },
};
