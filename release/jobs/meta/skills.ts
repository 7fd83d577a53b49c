// A skill is read, checked, installed, found, and put into a page.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createCatalog } from 'skillhelm/catalog';
import configSchema from 'skillhelm/config.schema.json' with { type: 'json' };
import { packSkills } from 'skillhelm/installer';
import { createNodeInstaller } from 'skillhelm/installer/node';
import { openCatalog } from 'skillhelm/node';
import { skillScript } from 'skillhelm/page-skills';
import { htmlSource } from 'skillhelm/page-skills/html';
import { parseSkill } from 'skillhelm/parser';
import { validateSkill } from 'skillhelm/validator';

const text = readFileSync('skills/greet/SKILL.md', 'utf8');
assert.equal(parseSkill(text, { folder: 'greet' }).skill?.name, 'greet');
assert.equal(validateSkill(text, { folder: 'greet', strict: true }).valid, true);

const { bytes } = await packSkills(await openCatalog({ roots: ['./skills'] }), ['greet']);
writeFileSync('greet.zip', bytes);
const { installed } = await createNodeInstaller({ dir: 'installed' }).add('./greet.zip');
assert.equal(installed[0]?.name, 'greet');

const ofPage = await createCatalog({ sources: [htmlSource(skillScript(text), { url: 'http://localhost/' })] });
assert.equal((await ofPage.search('say hello'))[0]?.name, 'greet');

assert.match(readFileSync(new URL(import.meta.resolve('skillhelm/page-skills/snippet.js')), 'utf8'), /agentSkills/);
assert.ok('model' in configSchema.properties);
