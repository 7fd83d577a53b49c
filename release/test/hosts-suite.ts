// The installed meta-package under other runtimes, and in bundles.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { pinned, type Consumer } from './consumer.ts';
import { withServer } from './pages.ts';
import { run } from './programs.ts';

// Not in the workspace, whose every install they would slow down.
const hosts = ['bun@1.5.0', 'deno@2.9.6', 'esbuild@0.28.2', 'next@16.5.3'];
const quiet = { DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', NEXT_TELEMETRY_DISABLED: '1' };

export function hostsSuite({ folder, env: plainEnv, ...consumer }: Consumer): void {
  const bin = (name: string): string => join(folder, 'node_modules/.bin', name);
  // The tests' own Node is in a node_modules, and no program there is taken for the machine's.
  const withNode = join(folder, '../programs');
  const env = { ...plainEnv, ...quiet, PATH: withNode + delimiter + plainEnv.PATH };

  describe.concurrent('elsewhere', () => {
    beforeAll(async () => {
      mkdirSync(withNode);
      symlinkSync(process.execPath, join(withNode, 'node'));
      await consumer.install(...hosts, ...pinned('react', 'react-dom'));
    });

    describe.for([['bun'], ['deno', 'run', '--allow-all']])('under %s', ([name, ...args]) => {
      test.for(['os', 'process'])('scripts run in the %s tier, and the rules hold', async (tier) => {
        expect(await run(bin(name!), [...args, 'hosts/job.js', tier], folder, env)).toBe(`${tier}\n`);
      });

      test('a machine without Node is told so at once', async () => {
        const failure = run(bin(name!), [...args, 'hosts/job.js'], folder, { ...env, PATH: join(folder, 'skills') });
        await expect(failure).rejects.toThrow(/scripts need Node 22\.18 or later.*SKILLHELM_NODE/s);
      });
    });

    test('Deno parses and validates with no permission', async () => {
      const printed = await run(bin('deno'), ['run', '--no-prompt', 'hosts/parse.js'], folder, {
        ...env,
        NO_COLOR: '1',
      });
      expect(printed).toBe('Use for: taxes false\n');
    });

    test.for([
      ['esm', 'job.mjs'],
      ['cjs', 'job.cjs'],
    ] as const)(
      'an esbuild bundle (%s) runs beside the package, and elsewhere names the remedy',
      async ([format, file]) => {
        const flags = ['--bundle', '--platform=node', `--format=${format}`, `--outfile=out/${file}`];
        await run(bin('esbuild'), ['hosts/job.js', ...flags], folder, env);
        expect(await run('node', [`out/${file}`, 'os'], folder, env)).toBe('os\n');
        cpSync(join(folder, 'out', file), join(folder, '..', file));
        await expect(run('node', [`../${file}`], folder, env)).rejects.toThrow(/npm install skillhelm/);
      },
    );

    test('the portable entries need nothing beside an esbuild bundle', async () => {
      const flags = ['--bundle', '--platform=node', '--format=esm', '--outfile=../parse.mjs'];
      await run(bin('esbuild'), ['hosts/parse.js', ...flags], folder, env);
      expect(await run('node', ['../parse.mjs'], folder, env)).toBe('Use for: taxes false\n');
    });

    test('a Next.js app with no configuration serves a chat that runs a script', async () => {
      await run(bin('next'), ['build', 'next-app'], folder, env);
      await withServer({ folder, env }, ['next', 'start', 'next-app', '-H', '127.0.0.1', '-p', '0'], async (url) => {
        const body = JSON.stringify({ id: 'a', messages: [{ role: 'user', parts: [{ type: 'text', text: 'Hi' }] }] });
        const headers = { 'content-type': 'application/json' };
        await (await fetch(`${url}/api/chat`, { method: 'POST', headers, body })).text();
        expect(await (await fetch(`${url}/api/chat/a/messages`)).text()).toMatch(/The script said: .*Hello, Ada/);
      });
    });
  });
}
