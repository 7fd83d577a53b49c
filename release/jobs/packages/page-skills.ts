import assert from 'node:assert/strict';
import { skillScript } from '@skillhelm/page-skills';
import { extractSkills } from '@skillhelm/page-skills/html';

const script = skillScript({ name: 'refunds', description: 'Handles refunds.', body: 'Ask for the receipt.' });
const { skills } = extractSkills(`<!doctype html><title>Shop</title>${script}`);

assert.equal(skills[0]?.name, 'refunds');
