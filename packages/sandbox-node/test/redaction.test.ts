import { execFileSync } from 'node:child_process';
import { SkillhelmError, toolResult, type Tool, type ToolContext } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { available, findProgram } from '../../../test-support/programs.ts';
import { createRedactor } from '../src/requirements/redaction.ts';
import { createRunSecrets } from '../src/requirements/run-secrets.ts';
import { readVariables, redactTools } from '../src/requirements/variables.ts';

const variables = { KEY: 'ab/ab"c', LONGER: 'ab/ab"c+d', PIN: '123456', DEBUG: '1' };
const redactor = createRedactor(Object.entries(variables));

test('only named variables are read, and a value on the command line is not echoed', () => {
  expect(readVariables(['A', 'B', 'UNSET'], { A: 'a', B: '', C: 'c' })).toEqual({ A: 'a', B: '' });
  expect(() => readVariables(['A=hunter2'])).toThrow('"A=…" is not the name of a variable.');
});

test('values go from text, JSON and bytes, in their common spellings', () => {
  expect(redactor.text('1 ab/ab"c+d {"k":"ab/ab\\"c"} ?k=ab%2Fab%22c')).toBe(
    '1 [redacted LONGER] {"k":"[redacted KEY]"} ?k=[redacted KEY]',
  );
  expect(redactor.json({ 123456: [123456, 1, null] })).toEqual({ '[redacted PIN]': ['[redacted PIN]', 1, null] });
  expect(Buffer.from(redactor.bytes(Buffer.from('\xff123456\0', 'latin1'))).toString('latin1')).toBe(
    '\xff[redacted PIN]\0',
  );
});

test
  .runIf(['bash', 'python3'].every((name) => available(findProgram(name), name)))
  .each([String.raw`zq7 'kx9"/$&<é>\jv4`, "zq7'first\n  kx9 second\njv4-third\n"])(
  '%j goes in the spellings that real tools give',
  (KEY) => {
    const python = `import base64, csv, html, json, os, shlex, sys, urllib.parse as url
key = os.environ['KEY']
print(repr(key), json.dumps(key), json.dumps(json.dumps(key)), shlex.quote(key), html.escape(key), url.quote(key), url.quote_plus(key))
csv.writer(sys.stdout).writerow([key])`;
    const shell = `exec 2>&1; echo $KEY; printf '%q\n' "$KEY"; declare -p KEY; cat -n <<< "$KEY"; python3 -c "$0"; set -x; : "$KEY"; : $KEY`;
    const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', KEY };
    const printed = execFileSync('bash', ['--norc', '-c', shell, python], { env, encoding: 'utf8' });
    const keyRedactor = createRedactor([['KEY', KEY]]);
    expect(printed.match(/kx9/g)).toHaveLength(14);
    expect(keyRedactor.text(printed)).not.toMatch(/zq7|kx9|jv4/);
    for (const before of ['', 'a', 'me', 'bob:'])
      expect(keyRedactor.text(Buffer.from(before + KEY).toString('base64'))).toContain('[redacted KEY]');
    expect(keyRedactor.nameIn(Buffer.from(KEY, 'utf16le'))).toBe('KEY');
  },
);

test('a stream gives the same text wherever it is cut, and holds back no more than it must', () => {
  const text = 'ab/ab/ab"c ab/ab"c+d123456123456 ab/a';
  for (let size = 1; size <= text.length; size++) {
    let seen = '';
    const stream = redactor.stream((piece) => (seen += piece));
    for (let start = 0; start < text.length; start += size) stream.write(text.slice(start, start + size));
    expect(`${seen}ab/a`).toBe(redactor.text(text));
    stream.end();
    expect(seen).toBe(redactor.text(text));
  }
});

test('a tool hands no value to the run', async () => {
  const handed: unknown[] = [];
  const context = {
    progress: (text: string) => handed.push(text),
    ask: (question: unknown) => handed.push(question),
    saveArtifact: ({ name, content }: any) => handed.push(name, Buffer.from(content).toString()),
  } as unknown as ToolContext;
  const secrets = createRunSecrets({ variables: { FORMAT: 'json' }, withheld: [], history: undefined });
  const run = async (execute: Tool['execute']) => {
    const tool: Tool = { name: 't', description: '', inputSchema: {}, effect: 'read', execute };
    const [redacting] = await redactTools({ tools: () => [tool] }, secrets).tools(context);
    return redacting!.execute(null as never, context);
  };

  const result = await run(async (_, call) => {
    call.progress('js');
    call.progress('on');
    await call.ask({ kind: 'confirm', message: 'json' });
    expect(() => call.saveArtifact({ name: 'a', content: 'json' })).toThrow('holds the value of FORMAT');
    call.saveArtifact({ name: 'a', content: 'b' });
    return toolResult({ status: 'ok', output: 'json', blocks: [{ type: 'json', value: 'json' }] });
  });
  const mark = '[redacted FORMAT]';
  expect(handed).toEqual([mark, { kind: 'confirm', message: mark }, 'a', 'b']);
  expect(result).toEqual({ status: 'ok', output: mark, blocks: [{ type: 'json', value: mark }] });
  const failure = new SkillhelmError('FILE_FAILED', 'json', { remedy: '' });
  await expect(run(() => Promise.reject(failure))).rejects.toMatchObject({ code: 'FILE_FAILED', message: mark });
});
