import { randomBytes } from 'node:crypto';
import { PhotonImage } from '@cf-wasm/photon/node';
import { describe, expect, test } from 'vitest';
import { modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { imageSize, mediaIn } from '../../../test-support/provider-rules.ts';
import { protocolNames } from '../../../test-support/strict-server.ts';
import { openModel } from '../src/providers.ts';
import { asksForWeather, conversation, strictConversation } from './conversation.ts';
import { png, withOrientation } from './images.ts';

const slide = png(40, 30);
const pdf = Buffer.from('%PDF-1.4\n%%EOF');

describe.each(protocolNames)('%s', (protocol) => {
  test('gets the media of a user, of a result among several, and of a failed result', async () => {
    const calls = [...asksForWeather.calls, ...asksForWeather.calls];
    const { server, step, file, messages, last } = await strictConversation(protocol, () => ({ calls }));
    messages.push({ role: 'user', text: 'See this.', media: [file('a.png', slide)] });
    await step([file('b.png', slide), file('c.pdf', pdf, 'application/pdf')]);
    Object.assign(messages.at(-1)!, { failed: true, media: [file('d.png', slide)] });
    await step();
    await step();
    expect(last().media.map(({ bytes }) => bytes)).toEqual([slide, slide, pdf, slide]);
    expect(server.refusals).toEqual([]);
  });
});

async function sent(bytes: Uint8Array, mimeType?: string) {
  const { step, file, messages, last, server } = await strictConversation('anthropic');
  messages.push({ role: 'user', text: 'See.', media: [file('picture', bytes, mimeType)] });
  await step();
  expect(server.refusals).toEqual([]);
  return { ...last(), image: last().media[0] };
}

test('a long image is scaled down, to the same bytes each time, and the model is told', async () => {
  const [first, second] = [await sent(png(9000, 90)), await sent(png(9000, 90))];
  expect(imageSize(first.image!.bytes)).toEqual([2000, 20]);
  expect(first.text).toContain('scaled from 9000x90 to 2000x20');
  expect(second.text).toBe(first.text);
});

test('a heavy image becomes a JPEG', async () => {
  expect((await sent(png(1300, 1100, randomBytes(1300 * 1100 * 3)))).image?.mimeType).toBe('image/jpeg');
});

test('a photo is turned upright, and is sent as what it is', async () => {
  const leftIsWhite = Buffer.alloc(32 * 16 * 3).map((_, index) => (index % 96 < 48 ? 255 : 0)) as Buffer<ArrayBuffer>;
  const jpeg = PhotonImage.new_from_byteslice(png(32, 16, leftIsWhite)).get_bytes_jpeg(90);
  const { image } = await sent(withOrientation(jpeg, 6), 'image/png');
  expect([image?.mimeType, imageSize(image!.bytes)]).toEqual(['image/jpeg', [16, 32]]);
  const pixels = PhotonImage.new_from_byteslice(image!.bytes).get_raw_pixels();
  expect([pixels[15 * 4]! > 200, pixels[31 * 16 * 4]! > 200]).toEqual([true, false]);
});

test('a GIF and a WebP, which some providers refuse, become PNGs', async () => {
  const webp = Buffer.from('UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA', 'base64');
  expect((await sent(webp, 'image/webp')).image?.mimeType).toBe('image/png');
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
  expect((await sent(gif, 'image/gif')).image?.mimeType).toBe('image/png');
});

test.each([
  [Buffer.from('not an image'), 'image/png', 'it is damaged'],
  [png(9000, 90).subarray(0, 60), 'image/png', 'it is damaged'],
  [png(60_000, 1).fill(0x7f, 21, 24), 'image/png', 'too large to scale down'],
  [Buffer.from('<html>'), 'application/pdf', 'it is not a PDF'],
])('bad file %# becomes a note', async (bytes, mimeType, note) => {
  expect(await sent(bytes, mimeType)).toMatchObject({ media: [], text: expect.stringContaining(note) });
});

test('at the limit on count the older half goes at once, and the thinking after it', async () => {
  const { server, step, file } = await strictConversation('anthropic');
  for (let count = 0; count < 7; count++) await step(Array.from({ length: 25 }, () => file('slide.png', slide)));
  expect(server.accepted.map(({ media }) => media.length)).toEqual([0, 25, 50, 75, 100, 74, 99]);
  expect(server.refusals).toEqual([]);
});

test("a request stays within the provider's size", async () => {
  const { server, step, file, last } = await strictConversation('gemini');
  const large = Buffer.concat([pdf, Buffer.alloc(8e6)]);
  await step(['a.pdf', 'b.pdf'].map((name) => file(name, large, 'application/pdf')));
  await step();
  expect([last().media.length, server.refusals]).toEqual([1, []]);
  expect(last().text).toContain('a.pdf is not shown');
});

test.each([
  [500, 'image input is not supported - hint: if this is unexpected, you may need to provide the mmproj', 1],
  [404, 'No endpoints found that support image input', 1],
  [400, 'Invalid content type. image_url is only supported by certain models.', 1],
  [400, 'content must be a string', 2],
])('a model that answers an image with %i "%s" gets a note', async (status, reason, refusals) => {
  const { url, requests } = await modelServer((response, request) =>
    (mediaIn(request.body).length > 0 ? refuses(status, reason) : says('Fine.'))(response, request),
  );
  const { step, file, messages, warnings } = conversation(() => openModel('openai-compatible/x', { baseUrl: url }));
  for (const name of ['a.png', 'b.png']) {
    messages.push({ role: 'user', text: 'See.', media: [file(name, slide)] });
    expect((await step()).text).toBe('Fine.');
  }
  expect([requests.length, warnings.length]).toEqual([2 + refusals, refusals]);
  expect(requests.at(-1)?.body.messages.at(-1).content).toContain('[b.png is not shown: ');
});

test.each(['A maximum of 100 PDF pages may be provided.', 'prompt is too long'])(
  'a PDF that is refused with "%s" becomes a note, and images and other PDFs still go',
  async (refusal) => {
    const long = Buffer.concat([pdf, pdf]);
    const { server, step, file, last } = await strictConversation('anthropic', ({ media }) =>
      media.some(({ bytes }) => bytes.equals(long)) ? { refusal } : asksForWeather,
    );
    await step([file('long.pdf', long, 'application/pdf'), file('a.png', slide)]);
    await step([file('short.pdf', pdf, 'application/pdf')]);
    await step();
    expect(last().media.map(({ bytes }) => bytes)).toEqual([slide, pdf]);
    expect(server.refusals).toEqual([refusal]);
  },
);

test.each([
  [400, 'At most 1 image(s) may be provided in one request.'],
  [413, 'Request Entity Too Large'],
])('a server that answers a second image with %i gets the newest', async (status, reason) => {
  const { url, requests } = await modelServer((response, request) =>
    (mediaIn(request.body).length > 1 ? refuses(status, reason) : says('Fine.'))(response, request),
  );
  const { step, file, messages } = conversation(() => openModel('openai-compatible/x', { baseUrl: url }));
  for (const media of [[file('a.png', png(4, 4))], [file('b.png', png(5, 5)), file('c.png', slide)]]) {
    messages.push({ role: 'user', text: 'See.', media });
    await step();
  }
  expect(mediaIn(requests.at(-1)?.body).map(({ bytes }) => bytes)).toEqual([slide]);
});

test('a refusal with another cause is reported, without a word about the media', async () => {
  const { step, file, messages, warnings } = await strictConversation('chat', () => ({ refusal: 'Unknown parameter' }));
  messages.push({ role: 'user', text: 'See.', media: [file('a.png', slide)] });
  await expect(step()).rejects.toThrow('Unknown parameter');
  expect(warnings).toEqual([]);
});

test('a model that the user knows to be without vision is sent no image', async () => {
  const settings = { models: { 'openai-compatible/test': { media: [] } } };
  const { step, file, last } = await strictConversation('chat', undefined, { settings });
  await step([file('a.png', slide)]);
  await step();
  expect(last()).toMatchObject({ media: [], text: expect.stringContaining('this model cannot see images') });
});
