import {
  identityOf,
  notInvocable,
  openAsActivated,
  parseJson,
  SkillhelmError,
  type Json,
  type JsonObject,
  type OpenedSkill,
  type PlanScope,
  type RunLease,
  type Tool,
} from '@skillhelm/core';
import { checkArguments, invalidArguments } from '@skillhelm/core/schema';
import type { Program, TypedScript } from '../port.ts';
import { findScript, onlyTypedScripts } from '../scripts.ts';
import { closedArguments, coerceArguments } from './arguments.ts';
import { openIfThere } from './open-skills.ts';
import type { Settings } from './options.ts';
import { programPermissions } from './permissions.ts';
import { runProgram, type ProgramCall } from './run-program.ts';
import type { TypedScripts } from './typed-scripts.ts';

interface Prepared extends Pick<ProgramCall, 'program' | 'skills' | 'seconds'> {
  /** The skill that the policy is asked about. */
  subject?: OpenedSkill;
}

interface ShellRequest {
  command: string;
  stdin?: string;
  timeoutSeconds?: number;
}

// A command that hangs, such as a server started without `&`, should not hold the run for all of `scriptSeconds`.
const usualCommandSeconds = 300;

interface ScriptRequest {
  skill: string;
  script: string;
  args: string[];
  stdin?: string;
  input?: string;
}

/** The skills whose scripts a run has started. They stay mounted, so a command can reach them too. */
const startedSkills = new WeakMap<RunLease, Map<string, OpenedSkill>>();

const digestsOf = ({ skills }: Prepared): string => skills.map(({ digest }) => digest).join();

/** The parts that all tools which start a guest share. `prepare` runs twice, as a skill can change during a question. */
function startsGuest<Input extends object>(
  settings: Settings,
  prepare: (input: Input, scope: PlanScope) => Promise<Prepared>,
): Pick<Tool<Input>, 'effect' | 'standsFor' | 'timeoutSeconds' | 'plan' | 'execute'> {
  return {
    effect: 'workspace',
    // Other hosts run scripts through their shell, so a skill that rules it out means them too.
    standsFor: 'Bash',
    timeoutSeconds: Infinity,
    async plan(input, scope) {
      const prepared = await prepare(input, scope);
      const { subject, program } = prepared;
      await settings.check?.(program, scope);
      return {
        ...(subject && { skill: identityOf(subject) }),
        permissions: await programPermissions(settings, prepared, scope),
        // A typed script is written to be started again after its question.
        restartable: program.kind === 'typed',
        data: digestsOf(prepared),
      };
    },
    async execute(input, context) {
      const prepared = await prepare(input, context);
      if (context.plan && context.plan.data !== digestsOf(prepared)) {
        throw new SkillhelmError('SCRIPT_CHANGED', 'The skill changed between the approval and the start.', {
          remedy: 'Call the tool again.',
        });
      }
      const { program } = prepared;
      if (program.kind !== 'shell' && prepared.subject) {
        startedSkills.set(
          context.lease,
          new Map(startedSkills.get(context.lease)).set(program.skill.name, prepared.subject),
        );
      }
      if (program.kind === 'typed') program.operationId = context.operationId;
      return runProgram(settings, { ...prepared, input: input as JsonObject }, context);
    },
  };
}

function typedInput(tool: string, { script, args, stdin, input }: ScriptRequest, { inputSchema }: TypedScript): Json {
  const value = parseJson(input ?? (stdin || args.join(' ') || '{}'));
  if (value === undefined) {
    const message = `must be JSON for the typed script ${script}, matching ${JSON.stringify(inputSchema)}`;
    throw invalidArguments(tool, [{ path: '/input', keyword: 'type', message }]);
  }
  checkArguments(`${script}, whose input is ${JSON.stringify(inputSchema)},`, inputSchema, value);
  return value;
}

export function runScriptTool(settings: Settings, inspect: TypedScripts): Tool<ScriptRequest> {
  const name = settings.toolNames.run;
  const properties = {
    skill: { type: 'string', description: "The skill's name." },
    script: { type: 'string', description: 'Its path in the skill, such as scripts/count.py.' },
    args: { type: 'array', items: { type: 'string' }, description: 'Command-line arguments, one per item.' },
    stdin: { type: 'string', description: 'Standard input.' },
    input: { type: 'string', description: 'JSON input, only for a script that exports run().' },
  };
  return {
    ...closedArguments(name, properties, ['skill', 'script', 'args'], coerceArguments),
    description:
      "Run one of a skill's scripts (Python, shell, JavaScript or TypeScript) in a sandbox. It starts in the " +
      'workspace, so file arguments are relative to that. Gives its output, its exit code and the files that it wrote.',
    ...startsGuest<ScriptRequest>(settings, async (request, { activeSkills, direct }) => {
      if (request.args.some((arg) => arg.includes('\0'))) {
        throw invalidArguments(name, [{ path: '/args', keyword: 'pattern', message: 'must hold no NUL character' }]);
      }
      const skill = await openAsActivated(settings.catalog, request.skill, activeSkills);
      if (skill.skill.disableModelInvocation && !direct && !activeSkills.some((active) => active.name === skill.name)) {
        throw notInvocable(skill.name, 'model');
      }
      const { path, language } = await findScript(skill, request.script);
      const typed = await inspect(skill, path);
      // Here, so that nobody is asked to approve what cannot start.
      if (!typed && !settings.sandbox.runs.includes('script')) throw onlyTypedScripts(settings.sandbox.isolation.tier);
      const program: Program = typed
        ? { kind: 'typed', skill, path, input: typedInput(name, request, typed), operationId: '' }
        : { kind: 'script', skill, path, language, args: request.args, stdin: request.stdin ?? request.input };
      return { program, skills: [skill], subject: skill };
    }),
  };
}

export function typedTool(
  settings: Settings,
  { name, skillName, path, script }: { name: string; skillName: string; path: string; script: TypedScript },
): Tool<JsonObject> {
  return {
    name,
    description: script.description ?? `Run ${path} of the skill ${skillName}.`,
    inputSchema: script.inputSchema,
    via: { tool: settings.toolNames.run, skill: skillName, script: path },
    ...startsGuest<JsonObject>(settings, async (input, { activeSkills }) => {
      const skill = await openAsActivated(settings.catalog, skillName, activeSkills);
      await findScript(skill, path);
      return { program: { kind: 'typed', skill, path, input, operationId: '' }, skills: [skill], subject: skill };
    }),
  };
}

export function shellTool(settings: Settings): Tool<ShellRequest> {
  const name = settings.toolNames.shell;
  const usualSeconds = Math.min(usualCommandSeconds, settings.limits.scriptSeconds);
  const properties = {
    command: { type: 'string', description: 'A Bash command line.' },
    stdin: { type: 'string', description: 'Standard input.' },
    timeoutSeconds: { type: 'number', exclusiveMinimum: 0, description: `By default ${usualSeconds}.` },
  };
  return {
    ...closedArguments(name, properties, ['command']),
    description:
      "Run a Bash command on the run's sandboxed computer. The first starts in the workspace, and each keeps the " +
      'working folder and exported variables of the last. Gives its output, its exit code and the files that it changed.',
    allowedToolsEntry: 'Bash',
    ...startsGuest<ShellRequest>(settings, async ({ command, stdin, timeoutSeconds }, scope) => {
      if (command.includes('\0')) {
        throw invalidArguments(name, [{ path: '/command', keyword: 'pattern', message: 'must hold no NUL character' }]);
      }
      const started = [...(startedSkills.get(scope.lease)?.values() ?? [])];
      const skills = started.filter((skill) => !scope.activeSkills.some((active) => active.name === skill.name));
      let subject: OpenedSkill | undefined;
      for (const active of scope.activeSkills) {
        const skill = await openIfThere(settings, active.name);
        // A call can be approved for one skill that changed since its activation. Any other stays out of sight.
        if (skill && skill.digest !== active.digest) subject ??= skill;
        if (skill && (skill.digest === active.digest || skill === subject)) skills.push(skill);
      }
      // Children work at once, and a `cd` of one must not move the others.
      const shellId = scope.parentRunId === undefined ? undefined : scope.runId;
      return {
        program: { kind: 'shell', command, stdin, ...(shellId && { shellId }) },
        skills,
        subject,
        seconds: timeoutSeconds ?? usualSeconds,
      };
    }),
  };
}
