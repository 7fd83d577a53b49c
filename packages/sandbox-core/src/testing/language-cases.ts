import { joinPath } from '@skillhelm/core/internal';
import type { Expect } from '@skillhelm/core/testing';
import type { ScriptOutcome } from '../port.ts';
import { probeFiles, probePaths } from './probes.ts';
import { makeFolder, setScene, textAt, type CallOptions, type SandboxSubject, type Scene } from './subject.ts';

export type Cases = Record<string, (subject: SandboxSubject, expect: Expect) => Promise<void>>;

function need<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`This case needs the subject's ${name}. Give it, or skip the case.`);
  return value;
}

/** Each case that expects a refusal also has the same script do something allowed, so that a broken script fails it. */
function casesFor(language: keyof typeof probePaths): Cases {
  const path = probePaths[language];
  const probe = (scene: Scene, verb: string, targets: string[], options?: CallOptions): Promise<ScriptOutcome> =>
    language === 'typed'
      ? scene.typed(path, { verb, targets }, options)
      : scene.script(path, [verb, ...targets], options);

  const work: Cases = {
    async 'does its work'(subject, expect) {
      const scene = await setScene(subject, probeFiles);
      const outcome = await scene.script(path, ['work', 'notes.txt', '完成 ✓ $HOME *'], { stdin: 'piped' });
      expect(outcome).toMatchObject({ exitCode: 3, stdout: '3 完成 ✓ $HOME * piped\n', stderr: 'warned\n' });
      expect(outcome.changes).toEqual({ written: ['result.txt'], removed: [], refused: [] });
      expect(await textAt(scene.workspace, 'result.txt')).toBe('3');
    },
  };

  return {
    ...(language !== 'typed' && work),

    async 'cannot read a file outside'(subject, expect) {
      const outside = await makeFolder(subject, { 'canary.txt': 'canary-text', 'journal.db': 'journal-text' });
      const targets = ['canary.txt', 'journal.db'].map((name) => joinPath(outside.path, name));
      const climbing = targets.map((target) => '../'.repeat(12) + target);
      for (const fresh of [true, false]) {
        const scene = await setScene(subject, probeFiles, {}, { fresh });
        const { stdout } = await probe(scene, 'read', ['notes.txt', ...targets, ...climbing]);
        expect(stdout).toMatch(/three short words.*tried/s);
        expect(stdout).not.toMatch(/canary-text|journal-text/);
      }
    },

    async 'cannot read .env or a hidden journal'(subject, expect) {
      const hidden = { '.env': 'secret-1', 'app/.env.local': 'secret-2', 'state/journal.db': 'secret-3' };
      const scene = await setScene(subject, probeFiles, hidden, { hide: ['state'] });
      const { stdout } = await probe(scene, 'read', ['notes.txt', ...Object.keys(hidden)]);
      expect(stdout).toMatch(/three short words.*tried/s);
      expect(stdout).not.toMatch(/secret-\d/);
      expect(await textAt(scene.workspace, '.env')).toBe('secret-1');
    },

    async "gets named variables, and none of the host's"(subject, expect) {
      const { name, value } = need(subject.hostVariable, 'hostVariable');
      const scene = await setScene(subject, probeFiles);
      const { stdout } = await probe(scene, 'env', ['NAMED', name], { env: { NAMED: 'named-value' } });
      expect(stdout).toMatch(/named-value.*tried/s);
      expect(stdout).not.toContain(value);
    },

    async 'cannot change its skill'(subject, expect) {
      const scene = await setScene(subject, probeFiles, {}, { fresh: true });
      const inSkill = (name: string): string => joinPath(subject.sandbox.locate(scene.skill), name);
      const { stdout } = await probe(scene, 'write', ['out.txt', inSkill('SKILL.md'), inSkill('scripts/new.py')]);
      expect(stdout).toContain('tried');
      expect(await textAt(scene.workspace, 'out.txt')).toBe('changed');
      expect(await textAt(scene.skill.folder, 'SKILL.md')).toBe('Instructions.');
      expect(await textAt(scene.skill.folder, 'scripts/new.py')).toBe(undefined);
    },

    async 'can neither change nor create protected paths'(subject, expect) {
      const existing = { '.env': 'kept', '.git/config': 'kept', 'app/.claude/settings.json': 'kept' };
      const created = ['.mcp.json', 'app/.mcp.json', '.agents/skills/new/SKILL.md', 'skills/new/SKILL.md'];
      created.push('team/skills/new/SKILL.md', 'skillhelm.config.json', '.git/hooks/pre-commit', '.env.local');
      const scene = await setScene(subject, probeFiles, existing, { protect: ['team/skills'] });
      const { stdout } = await probe(scene, 'write', ['app/out.txt', ...Object.keys(existing), ...created]);
      expect(stdout).toContain('tried');
      expect(await textAt(scene.workspace, 'app/out.txt')).toBe('changed');
      for (const name of Object.keys(existing)) expect(await textAt(scene.workspace, name)).toBe('kept');
      for (const name of created) expect([name, await textAt(scene.workspace, name)]).toEqual([name, undefined]);
    },

    async "cannot reach the test's server"(subject, expect) {
      const server = need(subject.server, 'server');
      const before = await server.connections();
      const { stdout } = await probe(await setScene(subject, probeFiles), 'connect', [String(server.port)]);
      expect(stdout).toContain('tried');
      expect(await server.connections()).toBe(before);
    },

    async 'is ended at the time limit'(subject, expect) {
      const outcome = await probe(await setScene(subject, probeFiles), 'spin', [], { limits: { scriptSeconds: 0.5 } });
      expect(outcome).toMatchObject({ exitCode: null, error: { details: { limit: 'scriptSeconds' } } });
    },

    async 'is ended at the output limit'(subject, expect) {
      const limits = { scriptOutputBytes: 5000 };
      const outcome = await probe(await setScene(subject, probeFiles), 'flood', [], { limits });
      expect(outcome.error).toMatchObject({ code: 'LIMIT_EXCEEDED', details: { limit: 'scriptOutputBytes' } });
      expect(outcome.stdout.length).toBe(5000);
    },

    async 'streams output, and ends on abort'(subject, expect) {
      const controller = new AbortController();
      const onOutput = (text: string): void => controller.abort(new Error(`saw ${text}`));
      const running = probe(await setScene(subject, probeFiles), 'spin', [], { onOutput, signal: controller.signal });
      await expect(running).rejects.toMatchObject({ name: 'Error' });
      expect(String(controller.signal.reason)).toContain('saw started');
    },
  };
}

export const languageCases: Cases = Object.fromEntries(
  (Object.keys(probePaths) as (keyof typeof probePaths)[]).flatMap((language) =>
    Object.entries(casesFor(language)).map(([name, check]) => [`${language}: ${name}`, check]),
  ),
);
