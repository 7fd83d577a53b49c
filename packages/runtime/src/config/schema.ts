import { defaultLimits, type JsonSchema, type Limits } from '@skillhelm/core';
import type { GovernanceSettings } from '@skillhelm/governance';
import type { ModelSettings } from '@skillhelm/models';

export const configFileName = 'skillhelm.config.json';

/** The values of the setting `sandbox`. */
export const sandboxChoices = ['auto', 'os', 'container', 'process', 'worker', 'inline'] as const;
export type SandboxChoice = (typeof sandboxChoices)[number];

/** The values of the setting `reasoning`. */
export const reasoningChoices = [
  'provider-default',
  'none',
  'minimal',
  'low',
  'medium',
  'high',
  'xhigh',
  'max',
] as const;

// Keep it in step with `configSchema` and docs/configuration.md.
/** `skillhelm.config.json`. */
export interface Config {
  model?: string;
  baseUrl?: string;
  modelSettings?: Omit<ModelSettings, 'providerOptions'>;
  /** Apart from the other settings, since it needs trust: it can name servers for the provider to call. */
  providerOptions?: ModelSettings['providerOptions'];
  roots?: string[];
  limits?: Partial<Limits>;
  sandbox?: SandboxChoice;
  image?: string;
  policy?: {
    allowNet?: string[];
    repeatableNet?: string[];
    allowPackages?: boolean;
    allowGit?: boolean;
    env?: string[];
    setEnv?: Record<string, string>;
  };
  search?: { bodies?: boolean; embedder?: string };
  governance?: Partial<GovernanceSettings>;
  mcpServers?: Record<string, McpServerSettings>;
}

/** An MCP server's entry, in the form that other hosts use. Text may hold `${NAME}` and `${NAME:-default}`. */
export interface McpServerSettings {
  type?: string;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  url?: string;
  /** Gemini CLI's and Antigravity's names for `url`. */
  httpUrl?: string;
  serverUrl?: string;
  headers?: Record<string, string>;
  disabled?: boolean;
  trustHints?: boolean;
  timeoutSeconds?: number;
  connectSeconds?: number;
  skills?: boolean;
}

/** The settings that need no trust, since they give a script nothing and name no endpoint. Any other, even a new one, needs it. */
export const harmlessSettings: ReadonlySet<string> = new Set(['model', 'modelSettings', 'roots', 'limits']);

const text = { type: 'string', minLength: 1 };
const texts = (description: string): JsonSchema => ({ description, type: 'array', items: text });

function settings(description: string, properties: Record<string, JsonSchema>): JsonSchema {
  return { description, type: 'object', properties, additionalProperties: false };
}

const limits = Object.entries(defaultLimits).map(([name, value]): [string, JsonSchema] => [
  name,
  { type: 'number', minimum: 0, ...(Number.isFinite(value) && { default: value }) },
]);

const price = { type: 'number', minimum: 0 };

const modelFacts = settings('They replace what the price list says.', {
  contextWindow: { description: 'In tokens, for a request and its reply.', type: 'integer', minimum: 1 },
  prices: {
    ...settings('US dollars for a million tokens.', {
      input: price,
      output: price,
      cachedInput: price,
      cacheWrite: price,
    }),
    required: ['input', 'output'],
  },
  media: { description: 'What the model can look at.', type: 'array', items: { enum: ['image', 'pdf'] } },
});

const textsByName = { type: 'object', additionalProperties: { type: 'string' } };

// Other hosts add settings of their own, which are let through.
const mcpServer: JsonSchema = {
  type: 'object',
  properties: {
    type: text,
    command: { ...text, description: 'The program to start. Give this or url.' },
    args: { type: 'array', items: { type: 'string' } },
    env: textsByName,
    cwd: { ...text, description: 'Relative to this file.' },
    url: { ...text, description: 'A Streamable HTTP endpoint.' },
    httpUrl: text,
    serverUrl: text,
    headers: textsByName,
    disabled: { type: 'boolean' },
    trustHints: { type: 'boolean', description: 'Believe a tool that calls itself read-only or idempotent.' },
    timeoutSeconds: { type: 'number', exclusiveMinimum: 0, description: 'For one call of a tool.' },
    connectSeconds: { type: 'number', exclusiveMinimum: 0, default: 30 },
    skills: { type: 'boolean', description: 'false ignores the skills that the server declares.' },
  },
};

/** The JSON Schema of a project's configuration file. */
export const configSchema: JsonSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: configFileName,
  ...settings("A project's settings for Skillhelm. Flags and environment variables override them.", {
    $schema: text,
    model: { ...text, description: 'PROVIDER/ID, such as ollama/qwen3.' },
    baseUrl: { ...text, description: "The model's endpoint. Needs trust." },
    modelSettings: settings('Sent with each request to the model.', {
      maxOutputTokens: { type: 'integer', minimum: 1 },
      temperature: { type: 'number', minimum: 0 },
      topP: { type: 'number', minimum: 0, maximum: 1 },
      seed: { type: 'integer' },
      reasoning: { enum: reasoningChoices },
      models: { description: 'Your own figures, by PROVIDER/ID.', type: 'object', additionalProperties: modelFacts },
    }),
    providerOptions: {
      description: "The AI SDK's options, by provider. Needs trust.",
      type: 'object',
      additionalProperties: { type: 'object' },
    },
    roots: texts('Folders of skills, relative to this file, in order of precedence. They replace the default roots.'),
    limits: settings('Replace the default limits.', Object.fromEntries(limits)),
    sandbox: { description: 'The sandbox tier. Needs trust.', enum: sandboxChoices },
    image: { ...text, description: 'The image of the container tier: any that has a shell. Needs trust.' },
    policy: settings('What scripts may do without approval. Needs trust.', {
      allowNet: texts('HOST[:PORT] entries that scripts may reach.'),
      repeatableNet: texts('The same, for hosts where a repeated request does no harm.'),
      allowPackages: { description: 'Download Python and npm packages.', type: 'boolean', default: false },
      allowGit: { description: "Write Git's history in a named workspace.", type: 'boolean', default: false },
      env: texts('The names of the secrets that scripts get from the environment. Their values are redacted.'),
      setEnv: { ...textsByName, description: 'Plain variables that every script gets. They are not redacted.' },
    }),
    search: settings('How skills are found. Needs trust.', {
      bodies: { description: 'Whether the instructions are searched too.', type: 'boolean' },
      embedder: {
        description: 'Adds matching by meaning: local, local/MODEL or none.',
        type: 'string',
        pattern: '^(none|local(/.+)?)$',
      },
    }),
    governance: settings('The rules of review and quarantine. Without trust, they can only become stricter.', {
      approvers: { description: 'How many people must approve a candidate.', type: 'integer', minimum: 1, default: 1 },
      selfApproval: {
        description: "Whether an author's approval counts. By default, only where one is enough.",
        type: 'boolean',
      },
      reviewInstalls: { description: 'Whether installs and updates need approval.', type: 'boolean', default: false },
      minPassRate: {
        description: 'The pass rate that approval needs.',
        type: 'number',
        minimum: 0,
        maximum: 1,
        default: 0,
      },
      quarantineAfterFailures: {
        description: 'Failed runs in a row that quarantine a skill. 0 is never.',
        type: 'integer',
        minimum: 0,
        default: 10,
      },
    }),
    mcpServers: {
      description: 'MCP servers, by name. Needs trust.',
      type: 'object',
      additionalProperties: mcpServer,
    },
  }),
};
