import assert from 'node:assert/strict';
import { fixSkill, validateSkill } from '@skillhelm/validator';

const text = '---\nname: tax\ndescription: Sort receipts. Use for: taxes\n---\nSort them by year.\n';
const options = { folder: 'tax', strict: true };

assert.equal(validateSkill(text, options).valid, false);
assert.equal(validateSkill(fixSkill(text, { folder: 'tax' }).text, options).valid, true);
