import { createCatalog } from '@skillhelm/catalog';
import { skillSourceSuite } from '@skillhelm/catalog/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import snippet from '../dist/snippet.js?raw';
import { pageSource, skillScript } from '../src/index.ts';
import { pages } from './pages.ts';

async function openFrame(html = '') {
  const frame = document.createElement('iframe');
  frame.srcdoc = `<!doctype html><body>${html}`;
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  onTestFinished(() => frame.remove());
  return { frame, page: frame.contentDocument! };
}

async function withSnippet(html: string) {
  const { frame, page } = await openFrame(html);
  page.head.append(Object.assign(page.createElement('script'), { text: snippet }));
  return { page, agentSkills: (frame.contentWindow as any).agentSkills };
}

describe('as a source', () => {
  const noFiles = "a page's skill is its SKILL.md alone";
  skillSourceSuite(
    { test, expect },
    {
      async create() {
        const { page } = await openFrame();
        return {
          source: pageSource({ document: page }),
          setSkills: (skills) => void (page.body.innerHTML = skills.map(({ text }) => skillScript(text)).join('')),
        };
      },
      exclude: {
        'opens the whole text, and lists the other files in order': noFiles,
        'keeps the bytes of a file intact': noFiles,
        "gives the digest that the skill's folder has anywhere": noFiles,
      },
    },
  );

  test('follows an edit, and goes with the page', async () => {
    const { frame, page } = await openFrame(skillScript({ name: 'A b', description: 'One.' }));
    const catalog = await createCatalog({ sources: [pageSource({ document: page })] });
    onTestFinished(catalog.watch(() => {}));
    expect(catalog.list()).toMatchObject([{ name: 'A b', origin: { kind: 'page', label: location.origin } }]);
    const patience = { timeout: 60_000 };
    const text = page.querySelector('script')!.firstChild as Text;
    text.data = text.data.replace('One', 'Two');
    await vi.waitFor(() => expect(catalog.list()[0]?.description).toBe('Two.'), patience);
    frame.srcdoc = 'Elsewhere';
    await vi.waitFor(() => expect(catalog.list()).toEqual([]), patience);
  });
});

describe('the snippet', () => {
  test.each(pages)('$title', async ({ html, skills }) => {
    const { agentSkills } = await withSnippet(html);
    expect(Object.values(agentSkills.reload())).toMatchObject(skills);
  });

  test('has the four synchronous methods, which see later changes', async () => {
    const body = '</script><img src=x><!--<script>';
    const { page, agentSkills } = await withSnippet(skillScript({ name: 'a', description: 'D.', body }));
    expect(page.querySelector('img')).toBeNull();
    expect(agentSkills.list()).toEqual([{ name: 'a', description: 'D.', default: false }]);
    const record = {
      name: 'a',
      description: 'D.',
      default: false,
      body,
      markdown: `---\nname: a\ndescription: D.\n---\n\n${body}`,
    };
    expect([agentSkills.read('a'), agentSkills.read('toString'), agentSkills.readDefault()]).toEqual([
      record,
      null,
      [],
    ]);
    page.querySelector('body script')!.setAttribute('data-default', 'true');
    expect(agentSkills.readDefault()).toEqual([{ ...record, default: true }]);
    page.body.replaceChildren();
    expect(agentSkills.reload()).toEqual({});
  });
});
