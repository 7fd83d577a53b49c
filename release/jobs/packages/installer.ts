import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { createNodeInstaller } from '@skillhelm/installer/node';

const installer = createNodeInstaller({ dir: '.agents/skills' });
await installer.add('./skills/greet');
assert.equal((await installer.verify()).ok, true);

appendFileSync('.agents/skills/greet/SKILL.md', 'Then wave.');
assert.equal((await installer.verify()).ok, false);
