import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { shellWord, SkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { Project } from '@skillhelm/runtime/node';
import { checkName, writeSkill } from '@skillhelm/skill-parser';
import { validateSkill } from '@skillhelm/validator';
import { Option, type Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { displayPath } from '../skill-paths.ts';

const scripts = {
  python: {
    path: 'scripts/main.py',
    text: '#!/usr/bin/env python3\nimport sys\n\nprint("Arguments:", *sys.argv[1:])\n',
  },
  shell: { path: 'scripts/main.sh', text: '#!/usr/bin/env bash\nset -euo pipefail\n\necho "Arguments: $*"\n' },
  javascript: {
    path: 'scripts/main.mjs',
    text: "#!/usr/bin/env node\nconsole.log('Arguments:', ...process.argv.slice(2));\n",
  },
};

const evalsPath = 'evals/evals.json';

interface Flags {
  description?: string;
  dir?: string;
  script?: keyof typeof scripts;
}

export function define(command: Command, cli: Cli): void {
  command
    .argument('<name>', 'lower-case letters and digits, with hyphens between words')
    .option('--description <text>', 'what the skill does, and when to use it')
    .option('--dir <dir>', "where its folder goes (default: the project's first root, or .agents/skills)")
    .addOption(new Option('--script <language>', 'add a first script').choices(Object.keys(scripts)))
    .addHelpText(
      'after',
      examples('new meeting-notes', 'new csv-report --script python --description "Sums a CSV file. Use for totals."'),
    )
    .action(async (name: string, flags: Flags) => {
      refuseBadName(name);
      const script = flags.script && scripts[flags.script];
      const text = skillText(name, flags.description, script?.path);
      const { diagnostics } = validateSkill(text, { folder: name, strict: true });
      const fault = diagnostics.find(({ severity }) => severity === 'error');
      if (fault) throw usageError(fault.message, fault.remedy);

      const isRootGiven = command.optsWithGlobals<{ root?: string[] }>().root !== undefined;
      const folder = resolve(flags.dir ?? defaultParent(await cli.project(), isRootGiven), name);
      const files = nodeFiles();
      const existing = await files.stat(folder);
      if (existing && (existing.kind === 'file' || readdirSync(folder).length > 0)) {
        throw new SkillhelmError('FOLDER_EXISTS', `${displayPath(folder)} exists already.`, {
          remedy: 'Choose another name, or another place with --dir.',
        });
      }
      const path = join(folder, 'SKILL.md');
      await files.write(path, text);
      if (script) await files.write(join(folder, script.path), script.text, { executable: true });
      await files.write(join(folder, evalsPath), evalsText(name, script?.path));

      for (const { message } of diagnostics.filter(({ severity }) => severity === 'warning')) cli.output.warn(message);
      const beside = [...(script ? [script.path] : []), evalsPath];
      const root = flags.dir !== undefined || isRootGiven ? ` --root ${shellWord(displayPath(dirname(folder)))}` : '';
      cli.output.result({ name, path, files: ['SKILL.md', ...beside] }, () =>
        [
          `Created ${displayPath(path)}, with ${beside.join(' and ')} beside it`,
          `Write its ${flags.description ? '' : 'description, '}steps and cases, then run:`,
          `  skillhelm validate ${shellWord(displayPath(folder))}`,
          `  skillhelm eval ${name}${root} --model PROVIDER/ID`,
        ].join('\n'),
      );
    });
}

function refuseBadName(name: string): void {
  const [fault] = checkName(name);
  if (!fault) return;
  const words = name
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const tidy = words?.join('-') ?? '';
  if (/[/\\]/.test(name)) throw usageError(fault.message, 'Give the name alone, and its place with --dir.');
  throw usageError(fault.message, checkName(tidy).length === 0 ? `Try: skillhelm new ${tidy}` : fault.remedy);
}

/** A root in the home folder is used only when it was asked for. */
function defaultParent({ folder, roots, config }: Project, isRootGiven: boolean): string {
  const userRoots = ['.agents', '.claude'].map((agent) => join(homedir(), agent, 'skills'));
  const isOwn = (root: string): boolean => (root + sep).startsWith(folder + sep) && !userRoots.includes(root);
  const holdsSkills = (root: string): boolean => !existsSync(join(root, 'SKILL.md'));
  const candidates = isRootGiven || config.roots ? roots : roots.filter(isOwn);
  return candidates.find(holdsSkills) ?? join(folder, '.agents', 'skills');
}

function skillText(name: string, description: string | undefined, scriptPath: string | undefined): string {
  const topic = name.replaceAll('-', ' ');
  const steps = [
    'Say what to find out first, and what to ask the user.',
    scriptPath
      ? `Run \`${scriptPath}\` with the input as its arguments.`
      : 'Say how to do the work, one step at a time.',
    'Say what the result looks like, and how to check it.',
  ];
  const title = topic.replace(/^./u, (first) => first.toUpperCase());
  return writeSkill({
    name,
    description:
      description ?? `Helps with ${topic}. Use when the user asks about ${topic}, or for a task that needs it.`,
    body: [`# ${title}`, '', ...steps.map((step, index) => `${index + 1}. ${step}`)].join('\n'),
  });
}

function evalsText(name: string, scriptPath: string | undefined): string {
  const topic = name.replaceAll('-', ' ');
  const assertions = [
    scriptPath ? { type: 'tool_called', value: scriptPath } : { type: 'completed' },
    `The answer is about ${topic}`,
  ];
  const suite = {
    evals: [{ id: 1, prompt: `Help me with ${topic}. Make up a small example as the input.`, assertions }],
    triggers: [
      { query: `I need help with ${topic}.`, should_trigger: true },
      { query: 'What is the capital of Peru?', should_trigger: false },
    ],
  };
  return `${JSON.stringify(suite, undefined, 2)}\n`;
}
