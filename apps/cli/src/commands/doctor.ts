import { diagnoseTiers, type TierReport } from '@skillhelm/sandbox-node';
import { findPython } from '@skillhelm/sandbox-node/internal';
import { Option, type Command } from 'commander';
import { examples, exitCodes, type Cli } from '../cli.ts';
import { table } from '../terminal.ts';

const words = { enforced: 'enforced', patched: 'patched only', none: 'not enforced' };

function row(report: TierReport): string[] {
  if (!report.starts) return [report.tier, 'no', '-', '-', '-'];
  const runs = report.runs.includes('script') ? 'all scripts' : 'typed scripts, on request';
  return [report.tier, 'yes', words[report.files], words[report.network], runs];
}

/** Why a tier does not start, and how to get more than this machine has. */
function adviceFor(tiers: TierReport[], auto: TierReport | undefined, python: string | null): string[] {
  // Beside os, a container is only a choice.
  const wanted = tiers.filter(({ tier }) => tier !== 'container' || auto?.tier !== 'os');
  const advice = wanted.flatMap((report) => (report.starts ? [] : `${report.reason} ${report.remedy ?? ''}`.trim()));
  if (auto?.starts && auto.network !== 'enforced') {
    advice.push('Node 26 or later enforces network rules in the process tier too.');
  }
  if (auto?.tier === 'process' || python === null) {
    advice.push(
      'Python scripts use the portable engine, without subprocesses, and with only pure and WebAssembly packages. For those, have both the os tier and Python 3.',
    );
  }
  return advice;
}

async function checkSandboxes(cli: Cli): Promise<void> {
  const tiers = await diagnoseTiers();
  const auto = tiers.find((report) => report.starts && report.files === 'enforced');
  const python = (await findPython())?.executable ?? null;
  const advice = adviceFor(tiers, auto, python);
  if (!auto) cli.exitCode = exitCodes.failed;

  const machine = { platform: process.platform, node: process.versions.node, python };
  cli.output.result({ ok: auto !== undefined, auto: auto?.tier ?? null, tiers, ...machine, advice }, () =>
    [
      table([['Tier', 'Starts', 'Files', 'Network', 'Runs'], ...tiers.map(row)]),
      table([
        ['Default tier', auto?.tier ?? 'none'],
        ['Node', `${machine.node} on ${machine.platform}`],
        ['Python', python ?? 'not found'],
      ]),
      advice.join('\n') || 'This machine has the strongest tier.',
    ].join('\n\n'),
  );
}

export function define(command: Command, cli: Cli): void {
  command
    .option('--mcp', 'start the MCP servers that connect set up, and those of the configuration, and call them')
    .addOption(
      new Option('--host-config <file>', "with --mcp: try the entry in this host's file as it is").implies({
        mcp: true,
      }),
    )
    .addHelpText('after', examples('doctor', 'doctor --json', 'doctor --mcp'))
    .action(async ({ mcp, hostConfig }: { mcp?: true; hostConfig?: string }) =>
      mcp ? (await import('../hosts/doctor.ts')).checkMcp(cli, hostConfig) : checkSandboxes(cli),
    );
}
