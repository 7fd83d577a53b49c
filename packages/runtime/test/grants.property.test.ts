import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { isIP } from 'node:net';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { attempt, piecesOf, seeded } from '../../../test-support/properties.ts';
import { matchesHost, parseHostRules, readHostRule } from '../src/trust/hosts.ts';
import { preApprovesCommand } from '../src/trust/pre-approval.ts';

const labels = fc.array(fc.constantFrom('a', 'aa', 'b-a', 'bücher'), { minLength: 1, maxLength: 3 });
const port = fc.constantFrom(80, 443, 8080);
const spelling = fc.constantFrom<(name: string) => string>(
  (name) => name,
  (name) => name.toUpperCase(),
  (name) => name.normalize('NFD'),
  (name) => name.replaceAll('bücher', 'xn--bcher-kva'),
  (name) => `${name}.`,
);

test('a grant covers its own name, or with a wildcard whole labels before it, however either is spelt', async () => {
  const grant = fc.record({ labels, spelling, wildcard: fc.boolean(), port: fc.option(port) });
  const asked = fc.record({ labels, spelling, port });
  await fc.assert(
    fc.property(grant, asked, (given, wanted) => {
      const host = (given.wildcard ? '*.' : '') + given.spelling([...given.labels, 'test'].join('.'));
      const [rule] = parseHostRules([given.port ? ` ${host}:${given.port}` : host]);
      const further = wanted.labels.length - given.labels.length;
      const isCovered =
        (given.wildcard ? further > 0 : further === 0) &&
        given.labels.every((label, index) => label === wanted.labels[further + index]) &&
        (given.port ?? wanted.port) === wanted.port;
      expect(matchesHost(rule!, wanted.spelling([...wanted.labels, 'test'].join('.')), wanted.port)).toBe(isCovered);
    }),
    seeded(3000),
  );
});

const typedHost = piecesOf(
  [
    'a',
    'B',
    '.',
    '.',
    '*',
    '*.',
    ':',
    '::',
    '1',
    '0x7f',
    '443',
    '[',
    ']',
    '/',
    '@',
    '%2e',
    '%2a',
    '。',
    'https://',
    ' ',
  ],
  6,
);

test('any text is a rule that means the same when written out again, or a coded error', async () => {
  await fc.assert(
    fc.asyncProperty(typedHost, async (text) => {
      const { value: [rule] = [], code } = await attempt(() => parseHostRules([text]));
      if (rule) expect(readHostRule(rule.port ? `${rule.host}:${rule.port}` : rule.host)).toEqual(rule);
      else expect(code).toBe('INVALID_HOST');
    }),
    seeded(5000),
  );
});

test('no wildcard covers an address, in any of its notations', async () => {
  const address = fc.oneof(
    fc.ipV4Extended(),
    fc.ipV6().map((text) => `[${text}]`),
  );
  await fc.assert(
    fc.property(address, fc.constantFrom('', '.', '..'), fc.nat(3), (text, ending, dropped) => {
      const resolved = new URL(`http://${text}`).hostname;
      expect(isIP(resolved.replaceAll(/[[\]]/g, ''))).not.toBe(0);
      for (const written of ['*', `*.${resolved.split('.').slice(dropped).join('.')}`]) {
        const rule = readHostRule(written);
        expect(rule !== undefined && matchesHost(rule, text + ending, 443)).toBe(false);
      }
    }),
    seeded(1000),
  );
});

test('a command pattern matches as the regular expression that it stands for', async () => {
  await fc.assert(
    fc.property(piecesOf(['a', 'b', 'ab', '*', '*'], 5), piecesOf(['a', 'b'], 5), (pattern, command) => {
      const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(command);
      expect(preApprovesCommand([`Bash(x${pattern})`], `x${command}`)).toBe(expected);
    }),
    seeded(3000),
  );
});

const bash = findProgram('bash');

test.runIf(available(bash, 'bash'))(
  'in a real shell, a pre-approved line runs no other command and writes no file',
  async () => {
    const syntax = [';', '&&', '||', '|', '&', '\n', '\r', '\t', '#', '\\', '`', '$(', '(', ')', '>', '<', '2>&1', '!'];
    const tail = piecesOf([...syntax, "'", "'", '"', '"', ' ', ' ', ' other ', ' other ', ' granted '], 6);
    const options = seeded(20_000);
    const lines = new Set((await fc.sample(tail, options)).map((text) => `granted ${text}`));
    const approved = [...lines].filter((line) => preApprovesCommand(['Bash(granted:*)'], line));
    expect(approved.length).toBeGreaterThan(lines.size / 50);

    // With no PATH, every word but `granted` ends up in the handler.
    const script = `
    exec 3>&1 2>/dev/null
    PATH=/nonexistent
    granted() { return $status; }
    command_not_found_handle() { printf '%q ran %q\\n' "$line" "$1" >&3; }
    while IFS= read -r -d '' line; do for status in 0 1; do (eval "$line") </dev/null; done; done`;
    const cwd = tempFolder();
    const run = (all: string[]) =>
      spawnSync(bash!, ['-c', script], {
        cwd,
        env: {},
        input: all.map((line) => `${line}\0`).join(''),
      }).stdout.toString();
    expect(run(['granted && other'])).toContain('ran other');
    expect([run(approved), readdirSync(cwd)]).toEqual(['', []]);
  },
);
