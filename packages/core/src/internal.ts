// For Skillhelm's own packages. No part of the API: any release may change it.
export { jsonSyntaxProblem } from './json.ts';
export { characterStart, decodeBytes, encodeText, textFormatOf, toByteString } from './text-content.ts';
export { notUtf8Note, widenRange } from './text-range.ts';
export { parseRule } from './tool-rules.ts';
export { journalOrigin } from './versions.ts';
