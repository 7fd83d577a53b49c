import type { PartProps } from '@skillhelm/ui-core';
import { Grants } from '@skillhelm/ui-react';
import type { ReactNode } from 'react';
import { call } from '../lib/api.ts';

const source: PartProps['Grants']['source'] = {
  listGrants: () => call('grants', {}),
  revokeGrant: ({ kind, name }) => call('revokeGrant', { kind, name }),
};

export function Permissions(): ReactNode {
  return (
    <>
      <p className="sh-muted">
        What is always allowed in this project, and the skills that it trusts. A run that was given one of these answers
        keeps it until you take it back on that run’s page.
      </p>
      <div className="card padded">
        <Grants source={source} />
      </div>
    </>
  );
}
