import { readFileSync } from 'node:fs';
import { memoryFiles, type ActiveSkill, type Permission, type PolicyRequest } from '@skillhelm/core';
import { describe, expect, test } from 'vitest';
import { parseHostRules } from '../src/trust/hosts.ts';
import { defaultPolicy, type DefaultPolicyOptions } from '../src/trust/policy.ts';
import { openTrustStore } from '../src/trust/store.ts';
import { preApprovesCommand } from '../src/trust/pre-approval.ts';

const notes = { kind: 'skill', name: 'notes', digest: 'sha256:one' } as const;

describe('the trust store', () => {
  async function storeHolding(text: string) {
    const files = memoryFiles();
    const trust = openTrustStore({ files, path: '/state' });
    await trust.grant(notes);
    const path = `/state/trust/${(await files.list('/state/trust'))[0]!.name}`;
    await files.write(path, text);
    return { trust, path, stored: async () => new TextDecoder().decode(await files.read(path)) };
  }

  test('grants one digest of one subject, until it is revoked', async () => {
    const trust = openTrustStore({ files: memoryFiles(), path: '/state' });
    expect(await trust.list()).toEqual([]);
    await Promise.all([trust.grant(notes), trust.grant({ ...notes, name: '../天气' })]);
    expect(await trust.status(notes)).toBe('trusted');
    expect(await trust.status({ ...notes, digest: 'sha256:two' })).toBe('changed');
    expect(await trust.status({ ...notes, kind: 'configuration' })).toBe('untrusted');
    expect(await trust.revoke(notes)).toMatchObject(notes);
    expect(await trust.revoke(notes)).toBeUndefined();
    expect((await trust.list()).map(({ name }) => name)).toEqual(['../天气']);
  });

  test('opens the sample of format 1', async () => {
    const sample = readFileSync(new URL('fixtures/grant-format-1.json', import.meta.url), 'utf8');
    const { trust, path } = await storeHolding(sample);
    expect(path).toBe('/state/trust/skill-6678fbf773a0a5806fc09b8173b07309.json');
    expect(await trust.status(notes)).toBe('trusted');
  });

  test.each([
    ['{"format":2}', 'TRUST_TOO_NEW'],
    ['{"format":1,"kind":"sk', 'TRUST_DAMAGED'],
  ])('refuses %s and leaves it untouched', async (text, code) => {
    const { trust, stored } = await storeHolding(text);
    await expect(trust.status(notes)).rejects.toMatchObject({ code });
    await expect(trust.grant(notes)).rejects.toMatchObject({ code });
    await expect(trust.revoke(notes)).rejects.toMatchObject({ code });
    expect(await stored()).toBe(text);
  });
});

describe('host rules', () => {
  test.each([
    [' API.Example.com. ', { host: 'api.example.com' }],
    ['example.com:80', { host: 'example.com', port: 80 }],
    ['https://example.com/', { host: 'example.com', port: 443 }],
    ['http://127.0.0.1:8080', { host: '127.0.0.1', port: 8080 }],
    ['*.bücher.example', { host: '*.xn--bcher-kva.example' }],
    ['::1', { host: '[::1]' }],
    ['[0:0::1]:9', { host: '[::1]', port: 9 }],
  ])('reads %j', (text, rule) => expect(parseHostRules([text])).toEqual([rule]));

  test.each(['', 'a.example/v1', 'a.example:0', 'a.example:70000', 'me@a.example', 'a*.example', '10.0.0.0/8', 'a b'])(
    'refuses %j',
    (text) => expect(() => parseHostRules([text])).toThrow(expect.objectContaining({ code: 'INVALID_HOST' })),
  );
});

describe('Bash entries', () => {
  const entries = ['Read', 'Bash(git:*)', 'Bash(npm run *)', 'Bash(wc -l)', 'Bash(* --version)'];
  test.each([
    'git',
    'git  status',
    `git commit -m 'a; b $(c)' -m "d | e"`,
    'git log 2>&1 | wc -l && npm run build >/dev/null\n',
    'node --version',
  ])('cover %j', (line) => expect(preApprovesCommand(entries, line)).toBe(true));

  test.each([
    '',
    'gitk',
    'wc -l notes',
    'git status; rm notes',
    'git status\nrm notes',
    'git status & rm notes',
    'git log $(rm notes)',
    'git log "`rm notes`"',
    'git log > notes',
    'git log >/dev/null.txt',
    'git log <(rm notes)',
    "git log \\' ; rm notes ; \\'",
    "git log #'\nrm notes\n'",
    'PAGER=rm git log',
    "git log 'unclosed",
  ])('do not cover %j', (line) => expect(preApprovesCommand(entries, line)).toBe(false));
});

describe('the default policy', () => {
  const skill = (kind: ActiveSkill['origin']['kind'], allowedTools: string[] = []): ActiveSkill => ({
    ...notes,
    origin: { kind },
    instructions: '',
    files: [],
    allowedTools,
  });
  const script = (tier: string, filesEnforced: boolean, networkEnforced: boolean): Permission => ({
    kind: 'script',
    script: 'a.py',
    summary: '',
    tier,
    filesEnforced,
    networkEnforced,
  });
  const network = (host: string, port: number, resolvedFrom?: string): Permission => ({
    kind: 'network',
    summary: '',
    host,
    port,
    resolvedFrom,
  });
  const [os, weak, inline] = [script('os', true, true), script('process', true, false), script('inline', false, false)];
  const irreversible = { ...os, irreversible: 'Its changes cannot be undone.' } as Permission;

  function setUp(options: Partial<DefaultPolicyOptions> = {}) {
    const trust = openTrustStore({ files: memoryFiles(), path: '/state' });
    const policy = defaultPolicy({ trust, ...options });
    const tool = { name: 'tool', effect: 'workspace' } as const;
    const decide = async (permission: Permission, rest: Partial<PolicyRequest> = {}) =>
      policy.decide({ permission, runId: 'r', tool, input: {}, activeSkills: [], context: undefined, ...rest });
    const verdict = async (...request: Parameters<typeof decide>) => (await decide(...request))?.verdict ?? 'asked';
    return { trust, decide, verdict };
  }

  test.each([
    ['local', ['allow', 'asked', 'allow', 'asked']],
    ['installed', ['allow', 'asked', 'deny', 'deny']],
    ['mcp', ['allow', 'asked', 'deny', 'deny']],
  ] as const)('scripts of a %s skill, by tier', async (origin, expected) => {
    const { trust, verdict } = setUp();
    const verdicts = () =>
      Promise.all([os, irreversible, weak, inline].map((tier) => verdict(tier, { skill: skill(origin) })));
    expect(await verdicts()).toEqual(expected);
    await trust.grant({ ...notes, digest: 'sha256:earlier' });
    expect(await verdicts()).toEqual(expected);
    await trust.grant(notes);
    expect(await verdicts()).toEqual(['allow', 'allow', 'allow', 'allow']);
  });

  test('choosing the weak tier turns its refusal into a question', async () => {
    expect(await setUp({ chosenTier: 'process' }).verdict(weak, { skill: skill('installed') })).toBe('asked');
  });

  test('tells of an unenforced network once', async () => {
    const codes: string[] = [];
    const { decide } = setUp({ onNotice: ({ code }) => codes.push(code) });
    await decide(os, { skill: skill('local') });
    expect(codes).toEqual([]);
    await decide(weak, { skill: skill('local') });
    await decide(weak, { skill: skill('local') });
    expect(codes).toEqual(['NETWORK_NOT_ENFORCED']);
  });

  test("a weak tier's first message, and its refusal, give the step to a strong one", async () => {
    const messages: string[] = [];
    const { decide } = setUp({ upgrade: 'Run: this', onNotice: ({ message }) => messages.push(message) });
    await decide({ ...weak, networkEnforced: true }, { skill: skill('local') });
    expect(messages).toEqual([expect.stringMatching(/cannot start this machine's programs.*Run: this$/)]);
    expect(await decide(weak, { skill: skill('installed') })).toMatchObject({
      remedy: expect.stringMatching(/Run: this$/),
    });
  });

  test('allows listed hosts and ports, and an address only where it is written out', async () => {
    const { decide, verdict } = setUp({
      allowNet: ['a.example:443,*.b.example', '127.0.0.1:81', '*:82'],
      repeatableNet: ['c.example'],
    });
    expect(await decide(network('a.example', 443))).toEqual({ verdict: 'allow' });
    expect(await decide(network('c.example', 1))).toEqual({ verdict: 'allow', repeatable: true });
    expect(await verdict(network('a.example', 80))).toBe('asked');
    expect(await verdict(network('x.y.b.example', 80))).toBe('allow');
    expect(await verdict(network('b.example', 80))).toBe('asked');
    expect(await verdict(network('notb.example', 80))).toBe('asked');
    expect(await verdict(network('127.0.0.1', 82))).toBe('asked');
    expect(await verdict(network('127.0.0.1', 81, 'a.example'))).toBe('allow');
    expect(await verdict(network('127.0.0.1', 443, 'a.example'))).toBe('deny');
  });

  test('honours allowed-tools only for a trusted skill', async () => {
    const { trust, verdict } = setUp();
    const activeSkills = [skill('local', ['Bash(git:*)', 'WebFetch(domain:a.example)', 'mcp__crm__find'])];
    const verdicts = (command: string, port: number, entry: string) =>
      Promise.all([
        verdict(irreversible, { activeSkills, input: { command } }),
        verdict(network('a.example', port), { activeSkills, skill: activeSkills[0] }),
        verdict({ kind: 'endpoint', summary: '', entry }, { activeSkills }),
      ]);
    expect(await verdicts('git log', 443, 'endpoint:crm/find')).toEqual(['asked', 'asked', 'asked']);
    await trust.grant(notes);
    expect(await verdicts('git log', 443, 'endpoint:crm/find')).toEqual(['allow', 'allow', 'allow']);
    expect(await verdicts('ls', 22, 'endpoint:crm/delete')).toEqual(['asked', 'asked', 'asked']);
    const other = { ...skill('local'), name: 'other' };
    expect(await verdict(network('a.example', 443), { activeSkills, skill: other })).toBe('asked');
  });
});
