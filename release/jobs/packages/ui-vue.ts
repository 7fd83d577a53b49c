import assert from 'node:assert/strict';
import { StreamingText } from '@skillhelm/ui-vue';
import { h } from 'vue';
import { renderToString } from 'vue/server-renderer';

const html = await renderToString(h(StreamingText, { text: 'Sales are **up**.' }));

assert.match(html, /<strong>up<\/strong>/);
