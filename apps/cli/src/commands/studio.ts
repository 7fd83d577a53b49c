import { once } from 'node:events';
import { toErrorInfo } from '@skillhelm/core';
import type { NodeRuntime, RunSettings } from '@skillhelm/runtime/node';
import type { Run } from '@skillhelm/state-journal';
import { startStudio } from '@skillhelm/studio';
import type { Command } from 'commander';
import open from 'open';
import { examples, type Cli } from '../cli.ts';
import { demoModel } from '../demo/model.ts';
import { demoFiles, demoProject, demoPrompt, demoRoot } from '../demo/setup.ts';
import { portNumber } from '../flags.ts';
import { actor } from '../governing/setup.ts';
import {
  addModelFlags,
  addSandboxFlags,
  addWorkspaceFlag,
  openRuntime,
  reopenRuntime,
  type RuntimeFlags,
} from '../runs/runtime.ts';

interface Flags extends RuntimeFlags {
  port?: number;
  open: boolean;
}

async function studio(cli: Cli, flags: Flags): Promise<void> {
  const stopped = once(cli.interruption(), 'abort');
  await using runtime = await openRuntime(cli, flags);
  const { project } = runtime;

  async function openDemo(): Promise<NodeRuntime> {
    const options = { project: await demoProject(project), model: demoModel(), mcpServers: {} };
    return openRuntime(cli, { sandbox: flags.sandbox, image: flags.image }, options);
  }

  function reopen({ id, start }: Run): Promise<NodeRuntime> {
    const { model, roots = [] } = (start.settings ?? {}) as RunSettings;
    if (model !== undefined) return reopenRuntime(cli, id, { accept: false });
    if (roots.includes(demoRoot(project))) return openDemo();
    return reopenRuntime(cli, id, { model: flags.model, baseUrl: flags.baseUrl, accept: false });
  }

  await using served = await startStudio(runtime, {
    port: flags.port,
    actor: actor(),
    reopen,
    demo: { open: openDemo, prompt: demoPrompt, files: demoFiles() },
    onError: (error) => cli.output.error(toErrorInfo(error)),
  });
  cli.output.note('Studio is running. Ctrl-C stops it. Keep its address to yourself, as it holds the token.');
  cli.output.result({ url: served.url }, () => served.url);
  if (flags.open)
    await open(served.url).catch(() => cli.output.warn('No browser could be started. Open the address yourself.'));
  await stopped;
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--port <port>', 'the port on 127.0.0.1 (default: a free one)', portNumber)
    .option('--no-open', 'print the address, and start no browser');
  addSandboxFlags(addWorkspaceFlag(addModelFlags(command)))
    .addHelpText('after', examples('studio', 'studio --model ollama/qwen3', 'studio --port 4400 --no-open --json'))
    .action((flags: Flags) => studio(cli, flags));
}
