import type { CommandModule } from '../cli.ts';

type CommandEntry = [name: string, summary: string, load: () => Promise<CommandModule>];

/** What `--help` leads with. Only the module of the command that runs is loaded. */
export const firstCommands: CommandEntry[] = [
  ['demo', 'Turn a sample CSV into a report with a chart; needs no key', () => import('./demo.ts')],
  ['add', 'Install skills from a folder, an archive, git, npm or a site', () => import('./add.ts')],
  ['list', 'List the skills, and why any did not load', () => import('./list.ts')],
  ['run', 'Let a model carry out a request with the skills', () => import('./run.ts')],
  ['chat', 'Hold a conversation with the skills', () => import('./chat.ts')],
  ['new', 'Start a skill', () => import('./new.ts')],
  ['validate', 'Check skills, and apply the unambiguous fixes', () => import('./validate.ts')],
  ['studio', 'Open a local web app for skills, runs and governance', () => import('./studio.ts')],
];

export const commandGroups: Record<string, CommandEntry[]> = {
  Skills: [
    ['show', "Show a skill's instructions, fields and files", () => import('./show.ts')],
    ['search', 'Find the skills that suit a task', () => import('./search.ts')],
    ['eval', "Run a skill's cases with and without it, and its trigger queries", () => import('./eval.ts')],
    ['prepare', "Install the packages that a skill's scripts need", () => import('./prepare.ts')],
  ],
  Installed: [
    ['update', 'Take the present version of installed skills', () => import('./update.ts')],
    ['remove', 'Remove installed skills', () => import('./remove.ts')],
    ['install', 'Restore the skills that the lock file lists', () => import('./install.ts')],
    ['verify', 'Compare installed skills with the lock file', () => import('./verify.ts')],
  ],
  Runs: [
    ['exec', "Run one of a skill's scripts in the sandbox, without a model", () => import('./exec.ts')],
    ['runs', 'List, export, delete or prune runs', () => import('./runs.ts')],
    ['trace', "Show a run's steps, with tokens and durations", () => import('./trace.ts')],
    ['diff', 'Show what a run changed, or how two versions of a skill differ', () => import('./diff.ts')],
    ['undo', "Take back a run's changes to its files", () => import('./undo.ts')],
    ['resume', 'Go on with a run that stopped, or answer its question', () => import('./resume.ts')],
    ['cancel', 'End a run, wherever it is being worked on', () => import('./cancel.ts')],
    ['reconcile', 'Say what became of the call that blocks a run', () => import('./reconcile.ts')],
    ['state', 'Make and check state skills; show or hand over a run', () => import('./state.ts')],
  ],
  'Other agents': [
    ['connect', 'Set up Claude Code, Codex, Cursor or another agent to use Skillhelm', () => import('./connect.ts')],
    ['disconnect', 'Undo connect, and keep the runs', () => import('./disconnect.ts')],
    ['serve', 'Serve the skills, their scripts and state tools over MCP', () => import('./serve.ts')],
    ['login', 'Sign in to an MCP server of the configuration, with OAuth', () => import('./login.ts')],
    ['logout', 'Forget the sign-in to an MCP server', () => import('./logout.ts')],
  ],
  Publishing: [
    ['pack', 'Put skills and their dependencies into one zip', () => import('./pack.ts')],
    ['index', 'Write a static site that skills can be installed from', () => import('./site-index.ts')],
    ['keygen', 'Make a key for signing packs', () => import('./keygen.ts')],
  ],
  Trust: [
    ['trust', "Trust a skill, or the project's configuration, as it is now", () => import('./trust.ts')],
    ['untrust', 'Take trust away again', () => import('./untrust.ts')],
    ['scan', 'Point out what a reviewer of a skill should read', () => import('./scan.ts')],
    ['quarantine', 'Stop a skill everywhere at once, or list those that are stopped', () => import('./quarantine.ts')],
    ['release', "End a skill's quarantine", () => import('./release.ts')],
    ['audit', 'Show, export or verify the audit log', () => import('./audit.ts')],
  ],
  Review: [
    ['propose', 'Have a model draft a skill, as a candidate for review', () => import('./propose.ts')],
    ['review', 'List the candidates, or show one with its diff, findings and scores', () => import('./review.ts')],
    ['approve', 'Approve a candidate as it is now', () => import('./approve.ts')],
    ['reject', 'Turn a candidate down', () => import('./reject.ts')],
    ['score', 'Score a skill from validation, evaluations and real runs', () => import('./score.ts')],
    ['versions', "List a skill's versions", () => import('./versions.ts')],
    ['rollback', 'Go back to an earlier version of a skill', () => import('./rollback.ts')],
    ['graph', 'Show which skills depend on which', () => import('./graph.ts')],
  ],
  Servers: [
    ['worker', 'Execute the runs that are submitted to Temporal', () => import('./worker.ts')],
    ['journal', 'Copy the SQLite journal to PostgreSQL', () => import('./journal.ts')],
  ],
  Setup: [
    ['doctor', 'Say which sandboxes start here, and what each enforces', () => import('./doctor.ts')],
    ['config', 'Show the project, its roots and its folders', () => import('./config.ts')],
    ['image', "Build the container sandbox's image, with what document skills need", () => import('./image.ts')],
    ['completion', 'Print the script that completes commands in your shell', () => import('./completion.ts')],
  ],
};

export const commands: CommandEntry[] = [firstCommands, ...Object.values(commandGroups)].flat();
