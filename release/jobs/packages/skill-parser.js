import assert from 'node:assert/strict';
import { parseSkill } from '@skillhelm/skill-parser';

const text = '---\nname: tax\ndescription: Sort receipts. Use for: taxes\n---\nSort them by year.';
const { skill, diagnostics } = parseSkill(text, { folder: 'tax' });

assert.equal(skill?.description, 'Sort receipts. Use for: taxes');
assert.equal(diagnostics[0]?.code, 'YAML_REPAIRED');
