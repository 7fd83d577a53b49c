import { parseSkill } from 'skillhelm/parser';
import { validateSkill } from 'skillhelm/validator';

// Not plain enough for the parser's own reader, so the YAML library is used.
const text = '---\nname: tax\ndescription: Use for: taxes\n---\nSort.';
console.log(`${parseSkill(text).skill?.description} ${validateSkill(text, { strict: true }).valid}`);
