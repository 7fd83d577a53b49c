// Below a conversation: its files, its grants and what it has used.
import type { Grant } from '../client/inspector.ts';
import { describeUsage, reveal } from '../format.ts';
import { createStore, type WritableStore } from '../store.ts';
import { alertLine, button, runTask, scrollable } from '../view/controls.ts';
import { createLoader, type Loader } from '../view/loading.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const scopes = { run: 'For this run', always: 'Always in this project' };

export const Grants: Part<PartProps['Grants'], Loader<Grant[]>> = {
  identity: ({ source }) => source,
  model: ({ source }) => createLoader(source.listGrants),
  view({ source, version, readOnly }, loader) {
    loader.follow(version);
    const { value: grants, failure, pending } = loader.getSnapshot();
    // A grant can end for the project and still fail to end for a busy run.
    const revoke = (grant: Grant): Promise<void> =>
      runTask(loader, () => source.revokeGrant(grant).finally(loader.reload));
    const rows = grants?.map((grant) =>
      h(
        'li',
        { key: `${grant.kind} ${grant.name}` },
        h('div', {}, reveal(grant.summary), h('div', { class: 'sh-hint' }, scopes[grant.scope])),
        !readOnly &&
          button('Take back', pending ? undefined : (event) => (event as MouseEvent).detail > 1 || revoke(grant), {
            'aria-label': `Take back: ${reveal(grant.summary)}`,
          }),
      ),
    );
    return h(
      'div',
      { class: 'sh sh-grants' },
      grants?.length === 0 && h('p', { class: 'sh-hint' }, 'No answer has granted anything beyond a single call.'),
      h('ul', {}, rows),
      alertLine(failure),
    );
  },
};

type Panel = 'Files' | 'Permissions';

export const RunBar: Part<PartProps['RunBar'], WritableStore<{ panel?: Panel }>> = {
  identity: ({ run }) => run.runId,
  model: () => createStore({}),
  view({ run, readOnly }, store) {
    const { panel } = store.getSnapshot();
    const tab = (name: Panel): Child =>
      button(name, () => store.update({ panel: panel === name ? undefined : name }), {
        class: 'sh-button sh-quiet',
        'aria-expanded': String(panel === name),
      });
    const content =
      panel === 'Files'
        ? part('RunFiles', { run })
        : part('Grants', { source: run.inspector, version: run.grantsRevision, readOnly });
    return h(
      'div',
      { class: 'sh-run-bar' },
      h(
        'div',
        { class: 'sh-toolbar' },
        h('div', {}, tab('Files'), tab('Permissions')),
        h('span', { class: 'sh-usage' }, describeUsage(run.usage)),
      ),
      panel && scrollable('div', 'sh-card sh-panel', panel, content),
    );
  },
};
