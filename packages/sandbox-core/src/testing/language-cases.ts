import { joinPath } from '@skillhelm/core';
import { probeFiles as skill, runProbe, type Probe } from './probes.ts';
import { textAt, type Cases } from './scene.ts';
import { need } from './subject.ts';

/** Each case that expects a refusal also has the same script do something allowed, so that a broken script fails it. */
export function languageCases(probe: Probe): Cases {
  const work: Cases = {
    async 'does its work'({ open }, expect) {
      const scene = await open({ skill });
      const outcome = await runProbe(scene, probe, ['work', 'notes.txt', '完成 ✓ $HOME *'], { stdin: 'piped' });
      expect(outcome).toMatchObject({ exitCode: 3, stdout: '3 完成 ✓ $HOME * piped\n', stderr: 'warned\n' });
      expect(await textAt(scene.workspace, 'result.txt')).toBe('3');
    },
  };

  return {
    ...(probe !== 'typed' && work),

    async 'cannot read a file outside'({ open, folder, project }, expect) {
      const outside = await folder({ 'canary.txt': 'canary-text', 'journal.db': 'journal-text' });
      const targets = ['canary.txt', 'journal.db'].map((name) => joinPath(outside.path, name));
      const climbing = targets.map((target) => '../'.repeat(12) + target);
      for (const workspace of [undefined, await project({})]) {
        const scene = await open({ skill, workspace });
        const { stdout } = await runProbe(scene, probe, ['read', 'notes.txt', ...targets, ...climbing]);
        expect(stdout).toMatch(/three short words.*tried/s);
        expect(stdout).not.toMatch(/canary-text|journal-text/);
      }
    },

    async 'cannot read .env or a hidden journal'({ open, project, guarded }, expect) {
      const hidden = {
        '.env': 'secret-1',
        'app/.env.local': 'secret-2',
        ...(guarded && { 'state/journal.db': 'secret-3' }),
      };
      const scene = await open({ skill, workspace: await project(hidden, { hide: ['state'] }) });
      const { stdout } = await runProbe(scene, probe, ['read', 'notes.txt', ...Object.keys(hidden)]);
      expect(stdout).toMatch(/three short words.*tried/s);
      expect(stdout).not.toMatch(/secret-\d/);
      expect(await textAt(scene.workspace, '.env')).toBe('secret-1');
    },

    async "gets named variables, and none of the host's"({ open, hostVariable }, expect) {
      const { name, value } = need(hostVariable, 'hostVariable');
      const env = { NAMED: 'named-value' };
      const { stdout } = await runProbe(await open({ skill }), probe, ['env', 'NAMED', name], { env });
      expect(stdout).toMatch(/named-value.*tried/s);
      expect(stdout).not.toContain(value);
    },

    async 'cannot change its skill'({ open, sandbox }, expect) {
      const scene = await open({ skill });
      const mounted = { files: scene.session.files, path: sandbox.locate(scene.skill) };
      const targets = ['scripts/helper.py', 'scripts/new.py'].map((name) => joinPath(mounted.path, name));
      const { stdout } = await runProbe(scene, probe, ['write', 'out.txt', ...targets]);
      expect(stdout).toContain('tried');
      expect(await textAt(scene.workspace, 'out.txt')).toBe('changed');
      for (const folder of [scene.skill.folder, mounted]) {
        expect(await textAt(folder, 'scripts/helper.py')).toBe(skill['scripts/helper.py']);
        expect(await textAt(folder, 'scripts/new.py')).toBe(undefined);
      }
    },

    async 'can neither change nor create protected paths'({ open, project, guarded }, expect) {
      const existing = { '.env': 'kept', '.git/config': 'kept', 'app/.claude/settings.json': 'kept' };
      const created = ['.mcp.json', 'app/.mcp.json', '.agents/skills/new/SKILL.md', 'skills/new/SKILL.md'];
      created.push('skillhelm.config.json', '.git/hooks/pre-commit', ...(guarded ? ['team/skills/new/SKILL.md'] : []));
      const scene = await open({ skill, workspace: await project(existing, { protect: ['team/skills'] }) });
      const { stdout } = await runProbe(scene, probe, ['write', 'app/out.txt', ...Object.keys(existing), ...created]);
      expect(stdout).toContain('tried');
      expect(await textAt(scene.workspace, 'app/out.txt')).toBe('changed');
      for (const name of Object.keys(existing))
        expect([name, await textAt(scene.workspace, name)]).toEqual([name, 'kept']);
      // What could not be prevented has another name once the guard has swept.
      await scene.close();
      for (const name of created) expect([name, await textAt(scene.workspace, name)]).toEqual([name, undefined]);
    },

    async "cannot reach the test's server until that is allowed"({ open, server: given }, expect) {
      const server = need(given, 'server');
      const { host = '127.0.0.1', port } = server;
      const url = `http://${host}:${port}/`;
      const before = await server.connections();
      expect((await runProbe(await open({ skill }), probe, ['connect', url])).stdout).toContain('tried');

      let allowed = false;
      const authorize = async (...asked: [string, number]): Promise<boolean> =>
        allowed && asked[0] === host && asked[1] === port;
      const scene = await open({ skill, network: { authorize, hostPorts: host === '127.0.0.1' ? [port] : [] } });
      expect((await runProbe(scene, probe, ['connect', url])).stdout).toContain('tried');
      expect(await server.connections()).toBe(before);

      // The control: the probe that was stopped twice gets through once it is allowed.
      allowed = true;
      expect((await runProbe(scene, probe, ['connect', url])).stdout).toContain('reached');
      expect(await server.connections()).not.toBe(before);
    },

    async 'goes on past the output limit'({ open }, expect) {
      const outcome = await runProbe(await open({ skill, limits: { scriptOutputBytes: 5000 } }), probe, ['flood']);
      expect([outcome.exitCode, outcome.error]).toEqual([0, undefined]);
      expect(outcome.stdout).toMatch(/tried\n$/);
      expect([outcome.stdout.length, outcome.output.stdout.dropped]).toEqual([5000, 95_006]);
    },

    async 'streams output, ends on abort, and leaves its partial work'({ open, features }, expect) {
      const scene = await open({ skill });
      const controller = new AbortController();
      const onOutput = (bytes: Uint8Array): void =>
        controller.abort(new Error(`saw ${new TextDecoder().decode(bytes)}`));
      const running = runProbe(scene, probe, ['spin'], { onOutput, signal: controller.signal });
      await expect(running).rejects.toMatchObject({ name: 'Error' });
      expect(String(controller.signal.reason)).toContain('saw started');
      if (features.inPlace || probe === 'typed') expect(await textAt(scene.workspace, 'partial.txt')).toBe('begun');
      expect(await textAt(scene.workspace, 'notes.txt')).toBe('three short words');
    },
  };
}
