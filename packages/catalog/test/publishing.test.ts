import { generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, createLogger } from 'vite';
import { afterEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { repository, snapshot, write } from '../../../test-support/sources.ts';
import { openCatalog } from '../src/node.ts';
import { publishableFiles } from '../src/site/publishable.ts';
import { skillsPlugin } from '../src/vite.ts';

const skill = { 'skills/a/SKILL.md': skillText('a') };
const inSkill = (paths: string[]) => Object.fromEntries(paths.map((path) => [`skills/a/${path}`, 'Text.']));
const publish = async (top: string) =>
  publishableFiles(await (await openCatalog({ roots: [join(top, 'skills')] })).open('a'));

afterEach(() => void vi.unstubAllEnvs());

test('leaves out credentials by name, by content and through a link, and keeps their look-alikes', async () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const secrets = ['.env', 'prod.env', '.npmrc', '.aws/config', 'conf/credentials.json', 'token.json', 'id_rsa'];
  const harmless = ['.env.example', 'ca.pem', 'credentials.example.json', 'id_rsa.pub', 'secrets.md', 'tokens.json'];
  const top = tempFolder({
    ...skill,
    ...inSkill([...secrets, ...harmless]),
    'skills/a/signing.pem': key,
    'skills/a/project-1234.json': JSON.stringify({ private_key: key }),
    'skills/a/usage.md': '-----BEGIN PRIVATE KEY-----\nMIIE...\n-----END PRIVATE KEY-----',
  });
  symlinkSync('.env', join(top, 'skills/a/settings.txt'));
  expect(await publish(top)).toMatchObject({
    files: [...harmless, 'usage.md'],
    diagnostics: [{ code: 'SECRET_FILE', message: expect.stringContaining('conf/credentials.json') }],
  });
});

test('leaves out just what git ignores, wherever the rule is', async () => {
  const settings = tempFolder({ ignore: '*.mine\n' });
  write(settings, { config: `[core]\nexcludesFile = ${settings}/ignore\n` });
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(settings, 'config'));
  const repo = repository(skill);
  write(repo.folder, {
    '.git/info/exclude': 'scratch\n',
    '.gitignore': '\uFEFF*.log\r\n/skills/a/out/\r\n/top.txt\r\n',
    'skills/a/.gitignore': '!keep*.log\n',
    'skills/a/data/.gitignore': '*.csv\n',
    ...inSkill(['x.mine', 'scratch/x', 'x.log', 'keep.log', 'out/x', 'top.txt', 'data/x.csv', 'x.csv', 'X.LOG']),
  });
  const { files, diagnostics } = await publish(repo.folder);
  expect(files).toEqual(repo.git('-C', 'skills/a', 'ls-files', '--others', '--exclude-standard').split('\n'));
  expect(diagnostics).toMatchObject([
    { code: 'IGNORED_FILE', message: expect.stringContaining('data/x.csv, out/x, scratch/x, x.log, x.mine') },
  ]);
});

test.each(['skills/*/', '/skills'])(
  'a skill that %s keeps out of git keeps its files, less the others',
  async (rule) => {
    const top = tempFolder({ ...skill, '.gitignore': `*.log\n${rule}\n`, ...inSkill(['scripts/run.py', 'x.log']) });
    expect((await publish(top)).files).toEqual(['scripts/run.py']);
  },
);

test("a line of the skill's .gitignore publishes the file that it names, but no pattern does, and never a .env", async () => {
  const rules = { 'skills/a/.gitignore': '!tests/fake.key\n!*.json\n!.env\n' };
  const top = tempFolder({ ...skill, ...rules, ...inSkill(['tests/fake.key', 'credentials.json', '.env']) });
  expect((await publish(top)).files).toEqual(['.gitignore', 'tests/fake.key']);
});

test("neither Vite's bundle nor its site holds such a file, and the build says so", async () => {
  const root = tempFolder({
    ...skill,
    '.gitignore': '*.local\n',
    'skills/a/guide.md': 'for everybody',
    'skills/a/credentials.json': 'hunter2',
    'skills/a/notes.local': 'hunter2',
    'index.html': '<script type="module">import skills from "virtual:skillhelm/skills"; console.log(skills)</script>',
  });
  const warn = vi.fn();
  const customLogger = { ...createLogger('silent'), warn };
  await build({ root, configFile: false, customLogger, plugins: [skillsPlugin({ site: 'site' })] });
  const output = Object.values(snapshot(join(root, 'dist'))).join('\n');
  const found = (text: string) => [output.includes(text), output.includes(btoa(text))];
  expect([found('for everybody'), found('hunter2')]).toEqual([
    [true, true],
    [false, false],
  ]);
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining('without credentials.json')],
    [expect.stringContaining('without notes.local')],
  ]);
});
