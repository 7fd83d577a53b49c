import assert from 'node:assert/strict';
import { openCatalog } from '@skillhelm/catalog/node';

const catalog = await openCatalog({ roots: ['./skills'] });
const [best] = await catalog.search('say hello to a person');

assert.equal(best?.name, 'greet');
assert.match(catalog.render().text, /Greets a person/);
