import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog } from '@skillhelm/catalog';
import {
  escapeMarkup,
  fileFailed,
  isSkillhelmError,
  listSkillFiles,
  sha256,
  SkillhelmError,
  type Limits,
  type Skill,
} from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { openModel } from '@skillhelm/models/providers';
import { checkName, parseSkill, writeSkill } from '@skillhelm/skill-parser';
import { createJournal, memoryStore, stateFileName, type StateDefinition } from '@skillhelm/state-journal';
import { usageError, type Cli } from '../cli.ts';
import { readJsonObject } from '../files.ts';
import { generateStateDefinition, stateProposalSchema } from './proposal.ts';

export interface GenerateFlags {
  model?: string;
  baseUrl?: string;
  name?: string;
  install?: boolean;
  prepare?: boolean;
  proposal?: string;
  sourceHash?: string;
}

interface Source {
  path: string;
  text: string;
  hash: string;
  skill: Skill;
}

const files = nodeFiles();
const proposalTries = 3;
const task =
  'A model will follow the procedure below seeing only a JSON state and its last result. The state already has the fields ' +
  'status, step, finished and facts. Propose the few further fields that this procedure needs. Do not carry it out.';

async function readSource(given: string, limits: Limits): Promise<Source> {
  const path = resolve((await files.stat(given))?.kind === 'folder' ? join(given, 'SKILL.md') : given);
  const bytes = await files.read(path, { length: limits.skillFileBytes + 1 });
  const { skill, diagnostics } = parseSkill(bytes, { folder: basename(dirname(path)), limits });
  if (skill) return { path, skill, text: new TextDecoder().decode(bytes), hash: await sha256(bytes) };
  const { message, remedy = '' } = diagnostics.find(({ severity }) => severity === 'error') ?? {};
  throw new SkillhelmError('INVALID_SKILL', `${given}: ${message}`, { remedy });
}

/** The model gets no skill and no tool, so nothing can run. A proposal that is refused goes back to it with the reason. */
async function proposeWithModel(
  cli: Cli,
  flags: GenerateFlags,
  source: Source,
  define: (proposal: unknown) => StateDefinition,
): Promise<StateDefinition> {
  const agent = createAgent({
    model: await openModel(flags.model ?? '', { baseUrl: flags.baseUrl, env: process.env }),
    catalog: await createCatalog({ sources: [] }),
    journal: createJournal(memoryStore()),
    askUser: false,
  });
  const options = { outputSchema: stateProposalSchema, signal: cli.interruption() };
  let result = await agent.run(`${task}\n\n<procedure>\n${escapeMarkup(source.skill.body)}\n</procedure>`, options);
  for (let tries = 1; ; tries++) {
    const { code = 'RUN_CANCELLED', message = 'Interrupted.' } = result.error ?? {};
    if (result.status !== 'completed')
      throw new SkillhelmError(code, message, { remedy: 'Try again, or leave out --model.' });
    try {
      return define(result.output);
    } catch (error) {
      if (!isSkillhelmError(error) || tries === proposalTries) throw error;
      result = await agent.send(result.runId, `${error.message} ${error.remedy}`, options);
    }
  }
}

async function readProposal({ proposal, sourceHash }: GenerateFlags, source: Source): Promise<unknown> {
  if (proposal === undefined) return undefined;
  if (sourceHash === undefined)
    throw usageError('--proposal needs --source-hash.', 'Pass the hash that --prepare printed.');
  if (sourceHash !== source.hash) {
    throw new SkillhelmError('SOURCE_CHANGED', `${source.path} is not the text that the proposal was made for.`, {
      remedy: 'Run --prepare again, and check the proposal against the new text.',
    });
  }
  return readJsonObject(proposal, 'a proposal');
}

/** Copies the skill under its new name. `SKILL.md` comes last, so a copy that is cut short is no skill. */
async function install(folder: string, source: Source, definition: StateDefinition, limits: Limits): Promise<void> {
  if (await files.stat(folder)) throw fileFailed(folder, 'exists already, so choose another --name');
  const origin = dirname(source.path);
  for (const { path, executable } of await listSkillFiles({ files, path: origin }, limits)) {
    if (path !== basename(source.path))
      await files.write(join(folder, path), await files.read(join(origin, path)), { executable });
  }
  await files.write(join(folder, stateFileName), `${JSON.stringify(definition, undefined, 2)}\n`);
  await files.write(join(folder, 'SKILL.md'), writeSkill({ ...source.skill, name: definition.name }));
}

export async function generate(cli: Cli, path: string, flags: GenerateFlags): Promise<void> {
  const { limits, folder: projectFolder } = await cli.project();
  const source = await readSource(path, limits);
  if (flags.prepare) {
    const prepared = { task, source: source.text, sourceHash: source.hash, proposalSchema: stateProposalSchema };
    return cli.output.result(prepared, () => JSON.stringify(prepared, undefined, 2));
  }

  const name = flags.name ?? `${source.skill.name}-state`;
  if (checkName(name).length > 0)
    throw usageError(
      `${JSON.stringify(name)} is not a valid name for a skill.`,
      'Pass --name with lower-case letters, digits and hyphens.',
    );
  const from = { path: relative(projectFolder, source.path).replaceAll(sep, '/'), digest: source.hash };
  const define = (proposal: unknown): StateDefinition =>
    generateStateDefinition({ name, source: from, stateBytes: limits.stateBytes }, proposal);
  const definition = flags.model
    ? await proposeWithModel(cli, flags, source, define)
    : define(await readProposal(flags, source));

  if (!flags.install) return cli.output.result({ name, definition }, () => JSON.stringify(definition, undefined, 2));
  const folder = join(projectFolder, '.agents/skills', name);
  await install(folder, source, definition, limits);
  cli.output.result(
    { name, definition, path: folder },
    () => `Wrote ${folder}\nStart it with: ${cli.commandLine('run', `/${name} …`)}`,
  );
}
