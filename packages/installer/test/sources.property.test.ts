import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, piecesOf, seeded } from '../../../test-support/properties.ts';
import { assertDistinctPaths, folderNameFor } from '../src/names.ts';
import { checkSource, describeSource, parseSource } from '../src/sources/parse.ts';

const start = fc.constantFrom(
  ...'owner/repo github:owner/repo gitlab:group/repo npm: npm:@scope/name git@host.test: git+ ./ C:\\ -'.split(' '),
  ...'https://github.com/owner/repo https://host.test/ git+https://host.test/ ssh:// file:///'.split(' '),
  '',
);
const rest = piecesOf(
  [...'a b / / # : @ - . .. % %2d %0a ? .git .zip /tree/ /-/blob/ SKILL.md ^1'.split(' '), ' ', '\n', '\\'],
  6,
);

test('any text is a coded error, or a source that a lock file can hold and git cannot take for an option', async () => {
  await fc.assert(
    fc.asyncProperty(start, rest, async (first, second) => {
      const { value, code } = await attempt(() => parseSource(first + second));
      if (!value) {
        expect(code).toMatch(/^(SOURCE_INVALID|PATH_OUTSIDE)$/);
        return;
      }
      const { source } = value;
      expect(checkSource(JSON.parse(JSON.stringify(source)))).toEqual(source);
      if (source.type !== 'git') return;
      expect(`${source.url}\n${source.ref}`).not.toMatch(/^-|^ssh:\/\/-/m);
      expect(source.folder ?? '').not.toMatch(/^\/|(^|\/)\.\.(\/|$)/);
    }),
    seeded(5000),
  );
});

test('every way to write a repository, a branch and a folder gives that source, and so does its description', async () => {
  const word = fc.constantFrom('a', 'a-b', 'a_1', 'tree', 'blob', 'git', '2');
  const ref = fc.constantFrom('main', 'v1.2', 'fix/one', '1a2b3c4', 'größe', 'a#1', '50%', 'name@1.0');
  const folder = fc.array(fc.oneof(word, fc.constantFrom('.claude', 'my skills', '天气')), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.property(word, word, ref, folder, (owner, repository, branch, segments) => {
      const page = `https://github.com/${owner}/${repository}`;
      const [escaped, path] = [encodeURIComponent(branch), segments.join('/')];
      const source = { type: 'git', url: `${page}.git`, ref: branch, folder: path } as const;
      const forms = [
        `${owner}/${repository}/${path}#${escaped}`,
        `github:${owner}/${repository}#${escaped}:${path}`,
        `git+${page}.git#${escaped}:${path}`,
        `${page}/tree/${escaped}/${encodeURI(path)}/`,
        ` ${page}/blob/${escaped}/${encodeURI(path)}/SKILL.md?plain=1\n`,
        describeSource(source),
      ];
      for (const form of forms) expect([form, parseSource(form).source]).toEqual([form, source]);
    }),
    seeded(500),
  );
});

test('a password in an address shows in no description and no error', async () => {
  const scheme = fc.constantFrom('https://', 'http://', 'git+https://', 'HTTPS://', 'Https://');
  await fc.assert(
    fc.property(scheme, fc.constantFrom('', 'user:', 'me@home:'), rest, (first, user, path) => {
      let shown: string;
      try {
        shown = describeSource(parseSource(`${first}${user}hunter2@host.test/${path}`).source);
      } catch (error) {
        shown = JSON.stringify([(error as Error).message, error]);
      }
      expect(shown).not.toContain('hunter2');
    }),
    seeded(1000),
  );
});

test('a token in a query shows in no description and no error', async () => {
  const name = fc.constantFrom('private_token=', 'ref=main&t=', 'ref=main;X-Amz-Signature=', '');
  const address = fc.constantFrom(
    'https://host.test/a b.zip',
    'git+https://host.test/a',
    'host.test/a',
    'ftp://a/b',
    'https://',
  );
  await fc.assert(
    fc.property(address, name, rest, (first, parameter, more) => {
      let shown: string;
      try {
        shown = describeSource(parseSource(`${first}?${parameter}hunter2${more}`).source);
      } catch (error) {
        shown = JSON.stringify([(error as Error).message, error]);
      }
      expect(shown).not.toContain('hunter2');
    }),
    seeded(1000),
  );
});

test('any name gives one plain folder that every system can hold', async () => {
  const name = piecesOf(
    ['a', 'e', '\u0301', '.', '..', '/', '\\', '-', ' ', ':', '\0', '\u200B', 'con', 'NUL', '天'],
    5,
  );
  await fc.assert(
    fc.property(name, (text) => {
      const folder = folderNameFor(text);
      expect(folder).not.toMatch(/^$|^[.-]|[. ]$|[/\\:\0]|^(con|nul)(\.|$)/i);
      expect(folderNameFor(folder)).toBe(folder);
    }),
    seeded(2000),
  );
});

test('paths pass just when a disk that ignores case and Unicode form would keep them all apart', async () => {
  const path = fc.array(fc.constantFrom('a', 'A', 'é', 'e\u0301', 'b'), { minLength: 1, maxLength: 2 });
  const fold = (name: string) => name.normalize('NFD').toUpperCase();
  const clash = ([a, ...belowA]: string[], [b, ...belowB]: string[]): boolean => {
    if (a === undefined || b === undefined) return a !== b;
    return a === b ? clash(belowA, belowB) : fold(a) === fold(b);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(path, { maxLength: 4 }), async (paths) => {
      const { code } = await attempt(() => assertDistinctPaths(paths.map((segments) => segments.join('/'))));
      expect(code).toBe(paths.some((a) => paths.some((b) => clash(a, b))) ? 'NAME_CLASH' : undefined);
    }),
    seeded(1000),
  );
});
