// One job that gets media from every source, for Node and for the browser.
import { memorySource } from '@skillhelm/catalog';
import { defineTool, toBase64, toolResult, type Json, type Model } from '@skillhelm/core';
import { expect } from 'vitest';
import { png, slidePdf } from '../../../test-support/media.ts';
import type { Runtime } from '../src/assemble.ts';

const draw = `export async function run(input, context) {
  const chart = await context.writeArtifact('chart.dat', await context.readAsset('logo.txt', 'bytes'));
  return { output: 'Drawn.', media: [chart, await context.writeArtifact('fake.png', 'words')] };
}`;

const files = {
  'assets/logo.txt': png,
  'assets/form.pdf': slidePdf(),
  'assets/font.png': new Uint8Array([0, 1, 0, 0, 9, 9, 9, 9, 9]),
  'scripts/draw.js': draw,
  'scripts/list.js': `export const run = () => ({ media: ['radio'] })`,
};

const camera = defineTool({
  name: 'camera',
  description: 'Takes a photo.',
  execute: (_, context) =>
    toolResult({ status: 'ok', output: 'Taken.', media: [context.saveArtifact({ name: 'photo.png', content: png })] }),
});

const image = [['image/png', toBase64(png)]];
const pdf = [['application/pdf', btoa(slidePdf())]];
const steps: [tool: string, input: Json, text: string, media: string[][]][] = [
  ['activate_skill', { name: 'art' }, 'art', []],
  ['read_skill_file', { name: 'art', path: 'assets/logo.txt', length: 5 }, '"mimeType":"image/png"', image],
  ['read_skill_file', { name: 'art', path: 'assets/form.pdf' }, 'application/pdf', pdf],
  ['read_skill_file', { name: 'art', path: 'assets/font.png' }, '"size":9,"note":"This is not text', []],
  ['read_file', { path: '/skills/art/assets/logo.txt' }, 'image/png', image],
  ['write_file', { path: 'deck', content: slidePdf() }, 'deck', []],
  ['read_file', { path: 'deck' }, 'application/pdf', pdf],
  ['write_file', { path: 'notes.png', content: 'GIF89a is a format' }, 'notes', []],
  ['read_file', { path: 'notes.png' }, 'is a format', []],
  ['art__draw', {}, 'fake.png is not shown', image],
  ['art__list', {}, '{"media":["radio"]}', []],
  ['camera', {}, 'Taken.', image],
];

export function mediaJob() {
  const seen: { text: string; media: string[][] }[] = [];
  const model: Model['reply'] = async (request) => {
    const last = request.messages.at(-1);
    if (last?.role === 'tool') {
      const media = (last.media ?? []).map(async (item) => [item.mimeType, toBase64(await request.readMedia!(item))]);
      seen.push({ text: last.text, media: await Promise.all(media) });
    }
    const step = steps[seen.length];
    return step ? { toolCalls: [{ name: step[0], input: step[1] }] } : { text: 'Done.' };
  };
  return {
    options: { model, sources: [memorySource({ name: 'art', description: 'Draws.', files })], tools: [camera] },
    async check(runtime: Pick<Runtime, 'run'>) {
      const { output, error } = await runtime.run('Draw', { prompter: { ask: async () => true } });
      expect(error ?? output).toBe('Done.');
      expect(seen).toEqual(steps.map(([, , text, media]) => ({ text: expect.stringContaining(text), media })));
      expect(seen.map(({ text }) => text).join()).not.toMatch(/iVBOR|JVBER|AAEAAAkJ/);
    },
  };
}
