import { httpClient } from '@skillhelm/ui-core';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { renderToString as renderVue } from 'vue/server-renderer';
import { fullPages } from './server-rendering.ts';

test('React and Vue render the same text on a server, and ask for nothing there', async () => {
  const fetch = vi.fn();
  const { reactPage, vuePage } = fullPages(httpClient('/api', { fetch }));
  const [fromReact, fromVue] = [renderToString(reactPage), await renderVue(vuePage)].map((html) =>
    html.replaceAll(/<[^>]*>/g, '').replaceAll('&#x27;', '&#39;'),
  );
  expect(fromVue).toBe(fromReact);
  for (const text of [
    'Order 1 is next.',
    'Plan the trip',
    'api.example.com:443',
    'Item 24',
    'So &lt;b&gt;far',
    '8 events',
    'Searching…',
  ]) {
    expect(fromReact).toContain(text);
  }
  expect(fetch).not.toHaveBeenCalled();
});
