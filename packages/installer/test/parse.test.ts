import { expect, test } from 'vitest';
import { checkSource, parseSource } from '../src/sources/parse.ts';

const github = 'https://github.com/acme/tools.git';

test.each<[string, object, string?]>([
  ['acme/tools', { type: 'git', url: github }],
  ['acme/tools@pdf', { type: 'git', url: github }, 'pdf'],
  ['acme/tools#v2@pdf', { type: 'git', url: github, ref: 'v2' }, 'pdf'],
  ['acme/tools/skills/pdf', { type: 'git', url: github, folder: 'skills/pdf' }],
  ['acme/tools#feature/x:skills', { type: 'git', url: github, ref: 'feature/x', folder: 'skills' }],
  [' github:acme/tools.git ', { type: 'git', url: github }],
  ['gitlab:acme/team/tools', { type: 'git', url: 'https://gitlab.com/acme/team/tools.git' }],
  ['https://github.com/acme/tools/?tab=readme', { type: 'git', url: github }],
  [
    'https://github.com/acme/tools/tree/main/my%20skills',
    { type: 'git', url: github, ref: 'main', folder: 'my skills' },
  ],
  ['https://github.com/acme/tools/blob/main/pdf/SKILL.md', { type: 'git', url: github, ref: 'main', folder: 'pdf' }],
  [
    'https://git.example.com/a/b/-/tree/v1/x',
    { type: 'git', url: 'https://git.example.com/a/b.git', ref: 'v1', folder: 'x' },
  ],
  [
    'https://codeberg.org/acme/tools/src/branch/main/pdf',
    { type: 'git', url: 'https://codeberg.org/acme/tools.git', ref: 'main', folder: 'pdf' },
  ],
  ['git@example.com:acme/tools.git#v1', { type: 'git', url: 'git@example.com:acme/tools.git', ref: 'v1' }],
  ['git+https://example.com/tools', { type: 'git', url: 'https://example.com/tools' }],
  [
    'https://github.com/acme/tools/archive/main.zip',
    { type: 'url', url: 'https://github.com/acme/tools/archive/main.zip' },
  ],
  ['https://example.com', { type: 'url', url: 'https://example.com' }],
  ['npm:@acme/skills@^2', { type: 'npm', package: '@acme/skills', range: '^2' }],
  ['downloads/pdf.zip', { type: 'path', path: 'downloads/pdf.zip' }],
  ['file:///tmp/my%20pdf.skill', { type: 'path', path: '/tmp/my pdf.skill' }],
  ['C:\\skills\\pdf', { type: 'path', path: 'C:\\skills\\pdf' }],
])('reads %s', (text, source, skill) => {
  const parsed = parseSource(text);
  expect([parsed.source, parsed.skill]).toEqual([source, skill]);
});

test.each([
  '--upload-pack=false',
  'git+--upload-pack=false',
  'acme/tools#--upload-pack=false',
  'acme/tools#%2d%2dforce',
  'ssh://-oProxyCommand=false/x',
  'ssh://git@-oProxyCommand=false/x',
  'git@example.com:-x',
  'ext::false',
  'git+ext::false',
  'acme/tools#+refs/heads/*',
  'npm:--registry=x',
  'npm:x@git+https://example.com/x.git',
  'npm:x@../x',
  'npm:x@x.tgz',
  'example.com/skills',
  '',
])('refuses %j', (text) => {
  expect(() => parseSource(text)).toThrow(expect.objectContaining({ code: 'SOURCE_INVALID' }));
});

test('refuses a folder that climbs out, and never repeats a password', () => {
  expect(() => parseSource('acme/tools#main:../x')).toThrow(expect.objectContaining({ code: 'PATH_OUTSIDE' }));
  expect(() => checkSource({ type: 'url', url: 'https://me:secret@example.com/x.zip' })).toThrow(
    'The source "https://example.com/x.zip" holds a password.',
  );
});
