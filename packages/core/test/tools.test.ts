import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineTool } from '../src/index.ts';
import { checkSchema } from '../src/schema/index.ts';
import { isToolName, toToolName } from '../src/tool-names.ts';
import { resolveLimits } from '../src/limits.ts';

test('a tool is external unless it says otherwise', () => {
  expect(defineTool({ name: 'mail', description: '', execute() {} }).effect).toBe('external');
});

test('a name that providers refuse is refused at once', () => {
  expect(() => defineTool({ name: 'send mail', description: '', execute() {} })).toThrow('providers refuse');
});

test('a Standard Schema gives the JSON Schema, the check and the defaults', async () => {
  const inputSchema = z.object({ to: z.string(), copies: z.number().default(1) });
  const tool = defineTool({ name: 'mail', description: '', inputSchema, execute: ({ to }) => to.length });
  expect(tool.inputSchema).toMatchObject({ type: 'object', required: ['to'] });
  expect(await tool.parse?.({ to: 'a' })).toEqual({ to: 'a', copies: 1 });
  await expect(tool.parse?.({ to: 1 })).rejects.toMatchObject({
    code: 'INVALID_ARGUMENTS',
    message: expect.stringContaining('/to'),
  });
});

test('any two texts give two valid tool names', () => {
  const names = ['天气__run', '翻译__run', 'a'.repeat(80), `${'a'.repeat(79)}b`, 'a.b', 'a/b', 'a-b'].map(toToolName);
  expect(names.filter(isToolName)).toEqual([...new Set(names)]);
});

test('a misspelt or negative limit is refused', () => {
  expect(resolveLimits({ steps: 3, runTokens: undefined })).toMatchObject({ steps: 3, runTokens: Infinity });
  expect(() => resolveLimits({ step: 3 } as never)).toThrow('no limit named "step"');
  expect(() => resolveLimits({ steps: -1 })).toThrow('steps is -1');
});

test("a library's schema is refused where JSON Schema is meant, and what the library writes is taken", () => {
  const schema = z.object({ total: z.number() });
  expect(() => checkSchema(schema as never, { total: 'x' })).toThrow("not a schema library's object");
  expect(() => checkSchema({ '~standard': schema['~standard'] }, {})).toThrow("not a schema library's object");
  expect(checkSchema(z.toJSONSchema(schema), { total: 'x' })).toMatchObject([{ path: '/total' }]);
});
