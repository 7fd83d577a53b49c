// `npm run test:mcp [SCENARIO…]`: the official conformance suite and the Inspector, against the real command.
import { spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

// The suite's other server scenarios call tools, prompts and resources that only its own sample server has.
const serverScenarios = [
  'sep-2640-skills-enumeration',
  'sep-2640-skills-manifest',
  'sep-2640-skills-directory',
  'server-initialize',
  'server-stateless',
  'server-session-lifecycle',
  'server-sse-multiple-streams',
  'ping',
  'tools-list',
  'resources-list',
  'prompts-list',
  'sep-2164-resource-not-found',
  'dns-rebinding-protection',
  'caching',
  'http-header-validation',
];
// So do these checks of server-stateless, which are counted as skipped.
const needSampleTools = new Set([
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
  'sep-2575-server-sends-prompts-list-changed-on-subscription',
  'sep-2575-server-sends-tools-list-changed-on-subscription',
]);
const clientScenarios = [
  'sep-2640-client-no-prefetch',
  'sep-2640-client-verify-digest',
  'sep-2640-client-verify-size',
  'sep-2640-client-verify-frontmatter',
  'initialize',
  'tools_call',
  'elicitation-sep1034-client-defaults',
  'auth/client-credentials-basic',
  'request-metadata',
  'sep-2322-client-request-state',
  'json-schema-ref-no-deref',
];

const here = import.meta.dirname;
const skillhelm = join(here, '../packages/skillhelm/bin/skillhelm.js');
const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-mcp-'));
const options = { cwd: scratch, env: { PATH: process.env.PATH, HOME: scratch, DO_NOT_TRACK: '1', NO_COLOR: '1' } };
const chosen = process.argv.slice(2);
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);

/** The examples, and skills that are served only once normalised. */
function writeSkills(): void {
  cpSync(join(here, '../examples/skills'), join(scratch, 'skills'), { recursive: true });
  const files = {
    'colon/SKILL.md': '---\nname: a-colon\ndescription: Use when: asked\ncompatibility: [node, git]\n---\nBody.\n',
    'colon/references/a b.md': 'Spaced.',
    'colon/assets/bytes.bin': Uint8Array.from([0, 255, 128]),
    'typed/SKILL.md':
      '\uFEFF---\r\nname: Typed Values\r\ndescription: D.\r\nmetadata:\r\n  v: 1.0\r\n  on: true\r\n---\r\nBody.\r\n',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, 'skills', path)), { recursive: true });
    writeFileSync(join(scratch, 'skills', path), content);
  }
}

function runChecker(name: string, args: string[]): SpawnSyncReturns<string> {
  return spawnSync(join(here, 'node_modules/.bin', name), args, { ...options, encoding: 'utf8', timeout: 300_000 });
}

function report(name: string, passed: boolean, detail: string, { stdout, stderr }: SpawnSyncReturns<string>): void {
  console.log(`${passed ? 'pass' : 'FAIL'}  ${name}: ${detail}`);
  if (passed) return;
  console.log(stdout, stderr);
  process.exitCode = 1;
}

/** The suite exits with 0 when every check was skipped, so the checks themselves are counted. */
function runScenario(side: 'server' | 'client', scenario: string, target: string[]): void {
  const results = mkdtempSync(join(scratch, 'results-'));
  const run = runChecker('conformance', [
    side,
    ...target,
    '--scenario',
    scenario,
    '--timeout',
    '120000',
    '-o',
    results,
  ]);
  const checks = globSync(`${results}/**/checks.json`).flatMap(
    (path) => JSON.parse(readFileSync(path, 'utf8')) as { id: string; status: string }[],
  );
  const [passed = 0, failed = 0, warned = 0, skipped = 0] = ['SUCCESS', 'FAILURE', 'WARNING', 'SKIPPED'].map(
    (wanted) => checks.filter(({ id, status }) => (needSampleTools.has(id) ? 'SKIPPED' : status) === wanted).length,
  );
  const endedWell = run.status === 0 || checks.some(({ id }) => needSampleTools.has(id));
  const detail = `${passed} passed, ${failed} failed, ${warned} warnings, ${skipped} skipped`;
  report(`${side} ${scenario}`, endedWell && passed > 0 && failed + warned === 0, detail, run);
}

async function checkServer(): Promise<void> {
  // The suite has no way to send a token.
  const server = spawn(process.execPath, [skillhelm, 'serve', '--http', '0', '--no-token', '--json'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    const { url } = JSON.parse(String(await Promise.race([once(server.stdout, 'data'), ended]))) as { url: string };
    for (const scenario of serverScenarios.filter(isChosen)) runScenario('server', scenario, ['--url', url]);
  } finally {
    server.kill();
    await ended;
  }
}

try {
  writeSkills();
  await checkServer();
  const client = `"${process.execPath}" "${join(here, 'client.ts')}"`;
  for (const scenario of clientScenarios.filter(isChosen)) runScenario('client', scenario, ['--command', client]);
  if (isChosen('inspector')) {
    const run = runChecker('mcp-inspector', [
      '--cli',
      process.execPath,
      skillhelm,
      'serve',
      '--method',
      'skills/list',
      '--verify',
    ]);
    const sawNormalised = ['a-colon', 'typed-values', 'csv-summary'].every((name) => run.stdout.includes(name));
    report('inspector', run.status === 0 && sawNormalised, 'skills/list --verify', run);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
