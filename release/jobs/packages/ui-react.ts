import assert from 'node:assert/strict';
import { StreamingText } from '@skillhelm/ui-react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const html = renderToString(createElement(StreamingText, { text: 'Sales are **up**.' }));

assert.match(html, /<strong>up<\/strong>/);
