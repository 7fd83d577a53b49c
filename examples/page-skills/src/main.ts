import type { AgentSkills } from '@skillhelm/page-skills';
import { freeze, showBoard } from './board.ts';
import { byId, element } from '../../shared/dom.ts';
import { registerBoardTools, teachFreeze } from './teach.ts';

declare const agentSkills: AgentSkills;

function showSkills(): void {
  const views = Object.values(agentSkills.reload()).map(({ name, description, body, default: isDefault }) => {
    const title = element('strong', {}, name, ...(isDefault ? [element('mark', {}, 'read first')] : []));
    return element(
      'details',
      { open: !isDefault },
      element('summary', {}, title, element('p', {}, description)),
      element('pre', {}, body),
    );
  });
  byId('skills').replaceChildren(...views);
}

async function showTools(): Promise<void> {
  const tools = (await document.modelContext?.getTools()) ?? [];
  byId('tools').replaceChildren(
    ...tools.flatMap(({ name, description }) => [element('dt', {}, name), element('dd', {}, description)]),
  );
}

function update(): void {
  teachFreeze(freeze.checked);
  showBoard();
  showSkills();
}

const runButton = byId('run') as HTMLButtonElement;
runButton.addEventListener('click', () => {
  runButton.disabled = true;
  // A page that only teaches needs no runtime, so this one loads it on demand.
  void import('./agent.ts')
    .then(({ runAgent }) => runAgent('Clear the review column.'))
    .finally(() => (runButton.disabled = false));
});
freeze.addEventListener('change', update);

update();
await registerBoardTools();
await showTools();
