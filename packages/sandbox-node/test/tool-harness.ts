import { join } from 'node:path';
import { digestSkillFolder, listSkillFiles, SkillhelmError, toBytes } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { scriptTools } from '@skillhelm/sandbox-core';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { listingChanges } from '../../agent-loop/src/listing-changes.ts';
import { createNodeSandbox, freshWorkspace } from '../src/index.ts';

/** The script tools over one skill named `demo`, called as the loop calls them. `log` holds what reached the context. */
export async function toolHarness(files, settings: any = {}) {
  const { allowedTools = [], sandbox: sandboxOptions, context: overrides, workspace: given, ...options } = settings;
  const folder = { files: nodeFiles(), path: settings.skillFolder ?? tempFolder({ 'SKILL.md': 'Text.', ...files }) };
  const workspace = given ?? freshWorkspace(tempFolder({ 'notes.txt': 'three short words' }));
  const sandbox = await createNodeSandbox(sandboxOptions);
  onTestFinished(() => sandbox.close());

  async function open(name): Promise<any> {
    if (name !== 'demo') throw new SkillhelmError('SKILL_NOT_FOUND', 'No such skill.', { remedy: 'Use demo.' });
    const paths = (await listSkillFiles(folder)).map(({ path }) => path).filter((path) => path !== 'SKILL.md');
    const digest = await digestSkillFolder(folder);
    return {
      name,
      digest,
      origin: { kind: 'local' },
      folder,
      files: paths,
      text: '',
      skill: { allowedTools },
      allowedTools,
    };
  }
  const entries: any[] = [{ name: 'demo', origin: { kind: 'local' } }];
  const source = scriptTools({ sandbox, catalog: { list: () => entries, open }, ...options });

  const log = {
    artifacts: [] as any[],
    progress: '',
    questions: [] as any[],
    permissions: [] as any[],
    lapsed: [] as any[],
    external: 0,
  };
  const record = listingChanges(workspace);
  const context: any = {
    runId: 'run-1',
    operationId: 'op-1',
    activeSkills: [],
    signal: new AbortController().signal,
    workspace: async () => workspace,
    lease: { onRelease: onTestFinished, isGranted: async () => false, async recordConnection() {} },
    changes: () => record({ revision: 0, working: false }),
    lapse: (permission) => log.lapsed.push(permission),
    progress: (text) => (log.progress += text),
    becomeExternal: async () => log.external++,
    saveArtifact({ name, content, mimeType }) {
      log.artifacts.push({ name, text: new TextDecoder().decode(toBytes(content)), mimeType });
      return { id: `a${log.artifacts.length}`, name, mimeType, size: content.length };
    },
    async ask(question) {
      log.questions.push(question);
      return overrides?.ask ? overrides.ask(question) : true;
    },
    async authorize(permission) {
      log.permissions.push(permission);
      return overrides?.decision ?? { verdict: 'deny', reason: 'Not listed.' };
    },
  };

  const tools = async (): Promise<any[]> => [...(await source.tools(context))];
  async function plan(name, raw) {
    const tool = (await tools()).find((other) => other.name === name);
    const input = tool.parse ? await tool.parse(raw) : raw;
    const planned = await tool.plan?.(input, context);
    return {
      plan: planned,
      execute: () =>
        record({ revision: 0, working: true }).then(() => tool.execute(input, { ...context, plan: planned })),
    };
  }
  const call = async (name, input) => (await plan(name, input)).execute();
  return {
    log,
    tools,
    plan,
    call,
    sandbox,
    skillPath: (path) => join(folder.path, path),
    workspacePath: (path) => join(workspace.path, path),
    run: (script, rest = {}) => call('run_skill_script', { skill: 'demo', script, ...rest }),
    activate: async () => context.activeSkills.push(await open('demo')),
  };
}
