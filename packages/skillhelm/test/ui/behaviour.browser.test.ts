// One suite over React, Vue and the DOM view.
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import { defineTool, type Question } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/browser';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { createRunStore, domPrompter, localClient } from '@skillhelm/ui-core';
import '@skillhelm/ui-core/styles.css';
import axe from 'axe-core';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { renderToString as renderVue } from 'vue/server-renderer';
import { hosts } from './hosts.ts';
import { authorization, blocks, longRun, manySkills, protectedFile, tripForm } from './samples.ts';
import { fullPages } from './server-rendering.ts';

let stage: HTMLElement;
const patience = { timeout: 60_000 };
const until = <Value>(read: () => Value) => expect.poll(read, patience);
const button = (name: string) => page.getByRole('button', { name, exact: true });
const text = () => stage.textContent;
const nodeCount = () => {
  const walker = document.createTreeWalker(stage);
  let nodes = 0;
  while (walker.nextNode()) nodes++;
  return nodes;
};

beforeEach(() => {
  stage = document.body.appendChild(document.createElement('main'));
  stage.style.background = 'var(--sh-background)';
  vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn');
});

afterEach(() => {
  const complaints = [...vi.mocked(console.error).mock.calls, ...vi.mocked(console.warn).mock.calls];
  vi.restoreAllMocks();
  stage.remove();
  expect(complaints).toEqual([]);
});

async function expectAccessible() {
  for (const scheme of ['dark', 'light']) {
    document.documentElement.style.colorScheme = scheme;
    const { violations } = await axe.run(stage, { resultTypes: ['violations'] });
    expect(violations.map(({ id, nodes }) => `${scheme} ${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
  expect(stage.scrollWidth).toBeLessThanOrEqual(stage.clientWidth);
}

function catchDownloads() {
  const made = vi.spyOn(URL, 'createObjectURL');
  const clicked = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  return async () => {
    await until(() => clicked.mock.contexts.length).toBe(1);
    const blob = made.mock.calls[0]![0] as Blob;
    const { download } = clicked.mock.contexts[0] as HTMLAnchorElement;
    made.mockClear();
    clicked.mockClear();
    return { name: download, type: blob.type, text: await blob.text() };
  };
}

async function mailAgent(options: { finishReply?: Promise<void> } = {}) {
  const journal = createJournal(memoryStore());
  const mail = defineTool({
    name: 'mail',
    description: 'Sends a mail.',
    effect: 'external',
    execute() {
      throw new Error('The connection closed.');
    },
  });
  const agent = createAgent({
    journal,
    catalog: await createCatalog({ sources: [] }),
    tools: [mail],
    policies: [{ decide: () => ({ verdict: 'ask' }) }],
    async model(request) {
      const last = request.messages.at(-1)!;
      if (last.role === 'user') return { toolCalls: [{ name: 'mail', input: { to: 'ada' } }] };
      request.onText('The mail ');
      await options.finishReply;
      const outcome = last.role === 'tool' && last.failed ? JSON.parse(last.text).error.code : last.text;
      return { text: `The mail says **${outcome}**` };
    },
  });
  return { ...agent, journal };
}

describe.each(hosts)('$name', (host) => {
  function show(...args: [string, object, Parameters<typeof host.show>[3]?]) {
    const shown = host.show(stage, ...args);
    onTestFinished(() => shown.unmount());
    return shown;
  }

  test('a chat shows reasoning, a child and, of a rewritten file, only the latest', async () => {
    const journal = createJournal(memoryStore());
    const save = defineTool<{ content: string }>({
      name: 'save',
      description: 'Saves.',
      effect: 'read',
      inputSchema: { type: 'object', properties: { content: { type: 'string' } } },
      execute: ({ content }, context) => context.saveArtifact({ name: 'note.md', content }).id,
    });
    const calls = [
      ['save', { content: 'Stale' }],
      ['delegate', { task: 'Count.' }],
      [],
      ['save', { content: '**Fresh**' }],
    ] as const;
    let step = 0;
    const agent = createAgent({
      journal,
      catalog: await createCatalog({ sources: [] }),
      tools: [save],
      async model(request) {
        const [name, input] = calls[step++] ?? [];
        if (step === 1) request.onReasoning?.('A note comes first.');
        return name ? { toolCalls: [{ name, input: input! }] } : { text: `Reply ${step}.` };
      },
    });
    const { runId } = await agent.run('Take a note');
    const shown = host.showRun(stage, { ...agent, journal }, runId);
    onTestFinished(() => shown.unmount());
    await until(text).toMatch(/A note comes first.*Reply 5/);
    await page.getByRole('button', { name: /^Subagent/ }).click();
    await until(text).toContain('Reply 3.');
    await button('Files').click();
    await page.getByRole('group', { name: 'Files' }).getByRole('button', { name: 'Preview note.md' }).click();
    await until(() => stage.querySelector('.sh-preview strong')?.textContent).toBe('Fresh');
    expect(stage.querySelectorAll('.sh-artifact')).toHaveLength(2);
    // This runtime has no checkpoints.
    expect(text()).not.toContain('Try again from here');
    await expectAccessible();
  });

  test('a runtime in the page shows its files and tries a turn again, and offers no undo', async () => {
    const runtime = await createRuntime({
      name: `test-${crypto.randomUUID()}`,
      async model({ messages }) {
        const last = messages.at(-1)!;
        if (last.role === 'tool') return { text: 'Written.' };
        return {
          toolCalls: [{ name: 'write_file', input: { path: `notes/${/\w+/.exec(last.text)![0]}.txt`, content: 'x' } }],
        };
      },
    });
    onTestFinished(() => runtime.close());
    const { runId } = await runtime.run('first');
    await runtime.send(runId, 'second');
    const shown = host.showRun(stage, runtime, runId);
    onTestFinished(() => shown.unmount());
    await until(() => button('Try again from here').elements().length).toBe(2);
    await button('Try again from here').last().click();
    await page.getByRole('textbox', { name: 'Message to try' }).fill('third');
    await button('Start the new run').click();
    await until(text).toMatch(/third\.txt.*Written/);
    await button('Files').click();
    await button('notes/').click();
    await until(() => stage.querySelector('.sh-files')?.textContent).toMatch(/first\.txt.*third\.txt/);
    expect(text()).not.toMatch(/second|Undo/);
    expect(stage.querySelector('.sh-changes-none:not([hidden])')).toBeNull();
  });

  test("a turn's changes are read again after an undo, and when their version changes", async () => {
    const files = [
      { path: 'a.txt', change: 'modified', kind: 'file', covered: true, patch: '--- a\n+++ b\n-old\n+new\n' },
    ];
    let undone: object | undefined;
    const undo = vi.fn(async () => ((undone = { canRedo: true }), { restored: [], removed: [], skipped: [] }));
    const inspector = { hasWorkspace: async () => true, diff: async () => ({ files, undone }), undo };
    const props = { inspector, turn: { revision: 4, end: 9 }, undoLabel: 'Undo' };
    const shown = show('Changes', props);
    await page.getByRole('button', { name: 'a.txt Changed +1 −1' }).click();
    expect(stage.querySelector('.sh-added')?.textContent).toBe('+new\n');
    await button('Undo').click();
    await until(text).toContain('UndoneRedo');
    expect(undo.mock.calls).toEqual([[{ to: 4 }]]);
    undone = undefined;
    await shown.update({ ...props, version: 11 });
    await until(text).not.toContain('Undone');
  });

  test('a form shows errors at their fields, keeps what was typed, and gives typed values', async () => {
    const onAnswer = vi.fn();
    show('InteractionForm', { question: tripForm, onAnswer, autoFocus: true });
    const field = (label: string) => page.getByLabelText(label, { exact: false });
    await until(() => document.activeElement).toBe(field('City').element());
    await userEvent.keyboard('{Tab}1,5{Enter}');
    await expect
      .element(field('Nights'), patience)
      .toHaveAccessibleDescription('Leave out commas, and use a point for decimals.');
    expect(field('Nights').element()).toHaveAttribute('aria-invalid', 'true');
    expect(field('Email').element()).toHaveAccessibleDescription('Fill this in.');
    expect(page.getByRole('alert').element()).toHaveTextContent('Check 4 fields.');
    expect(onAnswer).not.toHaveBeenCalled();
    await expectAccessible();

    await field('Nights').fill('3');
    await field('Start date').fill('2027-03-01');
    await field('window').click();
    await field('Meal').selectOptions('fish');
    await field('lounge').click();
    for (const [at, guest] of ['Ada', 'Bob'].entries()) {
      await button('Add to Guests').click();
      await until(() => document.activeElement).toBe(page.getByRole('textbox', { name: `Guests ${at + 1}` }).element());
      await userEvent.keyboard(guest);
    }
    await button('Remove Guests 1').click();
    await field('Email').fill('bob@example.com');
    await field('Passport').upload(new File(['scan'], 'passport.txt'));
    await button('Submit').click();
    await until(() => onAnswer.mock.calls).toEqual([
      [
        {
          city: 'Oslo',
          nights: 3,
          startDate: '2027-03-01',
          seat: 'window',
          meal: 'fish',
          extras: ['lounge'],
          insured: false,
          guests: ['Bob'],
          contact: { email: 'bob@example.com' },
          passport: btoa('scan'),
        },
      ],
    ]);
  });

  test('every other kind of question is answered by keyboard', async () => {
    const options = [
      { value: 'a', label: 'Apples' },
      { value: 'b', label: 'Beans' },
    ];
    const cases: [Question, string, unknown][] = [
      [{ kind: 'ask', message: 'Name?' }, 'Zoë{Enter}', 'Zoë'],
      [{ kind: 'ask', message: 'Age?' }, '{Tab}{Tab}{Enter}', null],
      [{ kind: 'confirm', message: 'Go on?' }, '{Enter}{Tab}{Tab}{Enter}', false],
      [{ kind: 'select', message: 'Which?', options }, '{ArrowDown}{Tab}{Enter}', 'b'],
      [{ kind: 'select', message: 'Which ones?', options, multiple: true }, ' {Tab} {Tab}{Enter}', ['a', 'b']],
      [authorization, '{Tab}{Enter}', true],
    ];
    const onAnswer = vi.fn();
    const shown = show('InteractionForm', { question: { kind: 'file', message: 'Data?', accept: ['.csv'] }, onAnswer });
    await page.getByLabelText('File').upload(new File(['a,b'], 'DATA.CSV', { type: 'text/csv' }));
    await button('Submit').click();
    await until(() => onAnswer.mock.calls).toEqual([[{ name: 'DATA.CSV', mimeType: 'text/csv', base64: btoa('a,b') }]]);

    for (const [question, keys, answer] of cases) {
      onAnswer.mockClear();
      await shown.update({ question, onAnswer, autoFocus: true });
      await until(() => stage.contains(document.activeElement)).toBe(true);
      await userEvent.keyboard(keys);
      await until(() => onAnswer.mock.calls).toEqual([[answer]]);
    }
    for (const shownFact of [
      'invoices (installed, acme/skills)',
      '3f9a'.repeat(16),
      'api.example.com:443',
      'does not keep it from the network',
      String.raw`report\u{202e}fdp.exe`,
    ]) {
      expect(text()).toContain(shownFact);
    }
    await expectAccessible();
  });

  test('an authorization offers its scopes, and shows a diff as text', async () => {
    const onAnswer = vi.fn();
    show('InteractionForm', { question: protectedFile, onAnswer });
    await button('Allow for this run').click();
    await until(() => onAnswer.mock.calls).toEqual([['run']]);
    const labels = Array.from(stage.querySelectorAll('button'), ({ textContent }) => textContent);
    expect(labels).toEqual(['Allow once', 'Allow for this run', 'Always allow in this project', 'Deny']);
    expect(text()).toContain('you ran.\n+Run <img src=x> pnpm test\\u{202e} before');
    await expectAccessible();
  });

  test('a form takes one answer at a time, and shows a refusal', async () => {
    const { promise, reject } = Promise.withResolvers();
    const onAnswer = vi.fn(() => promise);
    show('InteractionForm', { question: { kind: 'confirm', message: 'Go on?' }, onAnswer });
    await button('Yes').dblClick();
    reject(new Error('Too late.'));
    await until(text).toContain('Too late.');
    expect(onAnswer).toHaveBeenCalledOnce();
  });

  test('result blocks have text alternatives, pages and downloads', async () => {
    const nextDownload = catchDownloads();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>parent.ran = true</script></svg>';
    const artifacts = [{ id: '1', name: 'out/plot.svg', mimeType: 'image/svg+xml', size: svg.length }];
    show('ResultBlocks', { blocks, artifacts, readArtifact: async () => new TextEncoder().encode(svg) });
    expect(text()).toContain('Up 12% & rising');
    expect([...stage.querySelectorAll('svg[role=img]')].map((chart) => chart.ariaLabel)).toEqual([
      'Bar chart: Profit. 2025: lowest -300 (South), highest 1,200 (North). 2026: lowest 200 (South), highest 1,500 (North).',
      'Line chart: Visits. Web: lowest 20,000 (January), highest 33,300 (December).',
      'Pie chart: Costs. Rent 25%, Staff 60%, Travel 15%.',
    ]);
    expect([...stage.querySelector('.sh-axis-y')!.querySelectorAll('text')].map((tick) => tick.textContent)).toEqual([
      '-500',
      '0',
      '500',
      '1K',
      '1.5K',
    ]);
    expect(stage.querySelector<SVGPathElement>('.sh-bar')!.getBBox().height).toBe(75);
    await until(() => stage.querySelector('img')?.naturalWidth).toBe(9);
    expect('ran' in window).toBe(false);

    await button('Last rows').click();
    await until(text).toContain('51–60 of 60');
    await button('Download CSV').click();
    expect(await nextDownload()).toMatchObject({
      name: 'Orders.csv',
      text: expect.stringContaining("Item,Price\r\n'=1+1,-1.5\r\nItem 1,"),
    });
    await button('Download out/plot.svg').click();
    expect(await nextDownload()).toEqual({ name: 'plot.svg', type: 'application/octet-stream', text: svg });
    await button('Data').first().click();
    await expect.element(page.getByRole('cell', { name: '-300' }), patience).toBeVisible();
    await expectAccessible();
  });

  test('what a model wrote stays text', async () => {
    const image = `${location.origin}/pixel.png?secret=1`;
    const markup = '<img src=x onerror="window.ran=1"><b>bold</b>';
    const links =
      '[a](javascript:alert(1)) [b](JaVa&#115;cript:alert(1)) [c](data:text/html,x) [d](/logout) <javascript:alert(1)> [ok](https://example.com)';
    show('ResultBlocks', {
      blocks: [
        { type: 'markdown', text: `<script>window.ran=1</script>\n\nSee ${markup} ${links}\n\n![chart](${image})` },
        { type: 'table', title: markup, columns: [markup], rows: [[markup]] },
        { type: 'chart', kind: 'bar', title: markup, labels: [markup], series: [{ name: markup, values: [1] }] },
      ],
    });
    expect(stage.querySelector('script, img, b')).toBeNull();
    expect(text()).toContain(`<script>window.ran=1</script>See ${markup}`);
    expect([...stage.querySelectorAll('a')].map(({ href, rel }) => [href, rel])).toEqual([
      ['https://example.com/', 'noopener noreferrer nofollow'],
    ]);
    await page.getByRole('button', { name: `Load image from ${location.host}: chart` }).click();
    await until(() => stage.querySelector('img')?.src).toBe(image);
  });

  test('streamed text leaves finished blocks alone, and ends as it would have been rendered whole', async () => {
    const whole = '# Title\n\nFirst *one*.\n\n1. a\n\n2. b\n\n```js\nlet a;\n\nlet b;\n```\n\nLast.';
    const shown = show('StreamingText', { text: '', streaming: true });
    let heading: Element | null = null;
    for (let end = 1; end <= whole.length; end++) {
      await shown.update({ text: whole.slice(0, end), streaming: true });
      if (end === 30) heading = stage.querySelector('h3');
    }
    const outline = () =>
      [...stage.querySelectorAll('h3, p, ol, pre')].map(({ localName, textContent }) => [localName, textContent]);
    const streamed = outline();
    expect(heading?.isConnected).toBe(true);
    expect(stage.firstElementChild).toHaveAttribute('aria-busy', 'true');
    await shown.update({ text: whole });
    expect(streamed).toEqual(outline());
    expect(stage.firstElementChild).toHaveAttribute('aria-busy', 'false');
  });

  test('5,000 events stay small, and all can be reached', async () => {
    const events = longRun(5001);
    const shown = show('RunTimeline', { events: events.slice(0, 5000) });
    expect(text()).toContain('4,951–5,000 of 5,000');
    expect(nodeCount()).toBeLessThan(1000);
    await button('First events').click();
    await shown.update({ events });
    await until(text).toContain('1–50 of 5,001');
    await page.getByLabelText('Show').selectOptions('Problems');
    await page.getByRole('button', { name: /check failed/ }).click();
    await until(text).toContain('"code": "GONE"');
    await expectAccessible();
  });

  test('10,000 skills stay small, and one is picked by keyboard', async () => {
    const onSelect = vi.fn();
    show('SkillPicker', { source: manySkills(10_000), onSelect });
    await until(text).toContain('50 of 10,000 skills');
    expect(nodeCount()).toBeLessThan(500);
    const box = page.getByRole('combobox');
    await box.fill('skill-999');
    await until(text).toContain('11 skills');
    await userEvent.keyboard('{ArrowUp}{ArrowUp}{Enter}');
    expect(document.getElementById(box.element().getAttribute('aria-activedescendant')!)).toHaveTextContent(
      'skill-9998Does job number 9998.',
    );
    await expectAccessible();
    await box.fill('merges pdf');
    await page.getByRole('option', { name: /skill-9000/ }).click();
    expect(onSelect.mock.calls.map(([{ name }]) => name)).toEqual(['skill-9998', 'skill-9000']);
    await box.fill('zebra');
    await until(text).toContain('No skill matches “zebra”.');
  });

  test('a part is replaced at any depth, and the look comes from variables', async () => {
    stage.style.setProperty('--sh-accent', 'rgb(1, 2, 3)');
    const shown = show(
      'ResultBlocks',
      { blocks },
      { Code: ({ language }) => `Mine: ${language}`, Chart: ({ block }) => `Mine: ${block.kind}` },
    );
    const frames = () =>
      [...stage.querySelectorAll('section')].map((frame) => `${frame.ariaLabel} ${frame.firstElementChild?.localName}`);
    expect(frames()).toEqual([
      'Mine: python pre',
      'Mine: bar figure',
      'Mine: line figure',
      'Mine: pie figure',
      'Mine: json pre',
    ]);
    expect(getComputedStyle(stage.querySelector('a')!).color).toBe('rgb(1, 2, 3)');
    await shown.update({ blocks: blocks.with(2, blocks[4]!) });
    expect(frames()).toEqual([
      'Mine: python pre',
      'Mine: pie figure',
      'Mine: line figure',
      'Mine: pie figure',
      'Mine: json pre',
    ]);
  });

  test('a run is approved, reconciled and streamed', async () => {
    const reply = Promise.withResolvers<void>();
    const shown = host.showRun(stage, await mailAgent({ finishReply: reply.promise }));
    onTestFinished(() => shown.unmount());
    const box = page.getByRole('textbox', { name: 'Message' });
    await box.click();
    await userEvent.keyboard('Mail Ada{Enter}');
    await until(text).toContain('"to": "ada"');
    expect(box.element()).toHaveValue('');
    await until(() => document.activeElement?.localName).toBe('form');
    await userEvent.keyboard('{Tab}{Enter}');
    await until(text).toContain('Did mail take effect?');
    await until(() => document.activeElement).toBe(box.element());
    await expectAccessible();
    await page.getByLabelText(/^Its result/).fill('sent');
    await button('It happened').click();
    await until(() => stage.querySelector('.sh-streaming')?.textContent.trim()).toBe('The mail');
    reply.resolve();
    await until(() => stage.querySelector('.sh-assistant strong')?.textContent).toBe('sent');
    expect(stage.querySelector('.sh-streaming')).toBeNull();
  });

  test('the chat of a 5,000-event run stays small, and a missing run says so', async () => {
    const runtime = await mailAgent();
    const store = createRunStore(runtime, { events: longRun(5000) });
    const shown = host.show(stage, 'Chat', { run: { ...store.getSnapshot(), ...store.actions } });
    expect(text()).toContain('Order 1665 is next.');
    expect(nodeCount()).toBeLessThan(1000);
    shown.unmount();
    const missing = host.showRun(stage, runtime, 'nowhere');
    onTestFinished(() => missing.unmount());
    await until(text).toContain('There is no run "nowhere"');
  });
});

test('the DOM prompter answers and reconciles a live run, and leaves when it is cancelled', async () => {
  const agent = await mailAgent();
  const prompter = domPrompter(stage);
  const run = agent.run('Mail Ada', { prompter });
  await button('Allow').click();
  await button('It did not happen').click();
  expect(await run).toMatchObject({ status: 'completed', output: expect.stringContaining('TOOL_NOT_DONE') });

  const second = agent.run('Again', { prompter });
  await until(text).toContain('Approval needed');
  await agent.cancel(second.runId);
  expect(stage.childNodes).toHaveLength(0);
});

test.each(['React', 'Vue'])('%s takes over what a server rendered, without a mismatch', async (framework) => {
  const client = { ...localClient(await mailAgent()), searchSkills: async () => ({ skills: [], total: 7 }) };
  const onAnswer = vi.fn();
  const [served, live] = [fullPages(client), fullPages(client, onAnswer)];
  stage.innerHTML = framework === 'React' ? renderToString(served.reactPage) : await renderVue(served.vuePage);
  const form = stage.querySelector('.sh-form');
  const app = framework === 'React' ? hydrateRoot(stage, live.reactPage) : (live.vuePage.mount(stage), live.vuePage);
  onTestFinished(() => app.unmount());
  await until(text).toContain('7 found');
  await button('Deny').click();
  expect([form?.isConnected, onAnswer.mock.calls]).toEqual([true, [[false]]]);
});
