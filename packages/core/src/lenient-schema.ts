import { isRecord, type JsonSchema } from './json.ts';
import type { Tool } from './tools.ts';

/** Our schemas suit strict model providers, where what is optional is required and takes null. Hosts want it optional. */
function withOptionalNulls(schema: JsonSchema): JsonSchema {
  const { properties, required } = schema;
  if (!isRecord(properties) || !Array.isArray(required)) return schema;
  const optional = new Set<unknown>();
  const entries = Object.entries(properties).map(([key, property]) => {
    const types: unknown[] = isRecord(property) && Array.isArray(property.type) ? property.type : [];
    if (types.length !== 2 || types[1] !== 'null') return [key, property];
    optional.add(key);
    return [key, { ...(property as JsonSchema), type: types[0] }];
  });
  return { ...schema, properties: Object.fromEntries(entries), required: required.filter((key) => !optional.has(key)) };
}

/** A tool's schema for another host. `parse` marks a tool that reads its own arguments, and takes a missing one for null. */
export function lenientSchema(tool: Pick<Tool, 'inputSchema' | 'parse'>): JsonSchema {
  return tool.parse ? withOptionalNulls(tool.inputSchema) : tool.inputSchema;
}
