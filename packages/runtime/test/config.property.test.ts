import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, damagedJson, seeded } from '../../../test-support/properties.ts';
import { parseConfig } from '../src/config/parse.ts';

const config = {
  model: 'ollama/qwen3',
  roots: ['skills', 'a//b/*c*/'],
  limits: { steps: 30 },
  modelSettings: { temperature: 0.5 },
  policy: { allowNet: ['api.example.test:443'], env: ['TOKEN'] },
  mcpServers: { files: { command: 'serve', args: ['--stdio'] } },
};

test('comments, line endings and trailing commas change no setting', async () => {
  const lines = JSON.stringify(config, undefined, 2).split('\n');
  const ending = fc.constantFrom('\n', '\r\n', '\r', '\t', ' // "model": }\n', '/* , */');
  const endings = fc.array(ending, { minLength: lines.length, maxLength: lines.length });
  await fc.assert(
    fc.property(endings, fc.boolean(), (chosen, commas) => {
      const typed = lines.map((line, at) => (commas ? line.replace(/^ .*[^,[{]$/, '$&,') : line) + chosen[at]!);
      expect(parseConfig(typed.join(''), 'config.json')).toEqual(config);
    }),
    seeded(200),
  );
});

test('a damaged file is refused with a code, or means what it means as plain JSON', async () => {
  await fc.assert(
    fc.asyncProperty(damagedJson(config), async (text) => {
      const { value, code } = await attempt(() => parseConfig(text, 'config.json'));
      if (!value) {
        expect(code).toBe('INVALID_CONFIG');
        return;
      }
      const plain = await Promise.resolve(text)
        .then(JSON.parse)
        .catch(() => value);
      expect(value).toEqual(plain ?? {});
    }),
    seeded(1500),
  );
});
