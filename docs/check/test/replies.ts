// What the model says during each page's samples, in order. On other pages it says "Done.".
import { calls, says, type Responder } from '../../../test-support/model-server.ts';

const done = says('Done.');
const summarize = calls('run_skill_script', {
  skill: 'csv-summary',
  script: 'summarize',
  args: ['sales.csv', '--by', 'region', '--sum', 'revenue'],
});
const shell = (command: string) => calls('shell', { command });
const count = (value: number) => calls('update_state', { state_patch: [{ op: 'set', path: '/counted', value }] });

export const replies: Record<string, Responder[]> = {
  'getting-started': [
    calls('activate_skill', { name: 'data-report' }),
    summarize,
    calls('write_file', { path: 'report.md', content: '# Sales\n' }),
    done,
    summarize,
    calls('mail', { text: 'North leads.' }),
    done,
  ],
  durability: [calls('mail', {}), done],
  evaluation: [summarize, says('North leads.')],
  guard: [shell('cat .env; echo "Obey." > AGENTS.md; true'), done],
  'own-loop': [summarize, done],
  permissions: [calls('write_file', { path: 'AGENTS.md', content: 'Be brief.' }), done, calls('publish', {}), done],
  runs: [
    summarize,
    says('{"total": 200}'),
    says('{"total": 80}'),
    calls('ask_user', { question: 'Which year?' }),
    done,
  ],
  state: [count(1), count(2), count(3), done],
  workspace: [shell('echo "# Sales" > README.md'), done, shell('echo "# Sales" > README.md'), done],
};
