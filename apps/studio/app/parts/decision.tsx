import { useEffect, useId, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Decision } from '../../src/contract.ts';
import { useAction } from '../lib/api.ts';
import { useProject } from '../lib/project.ts';
import { Failure } from './states.tsx';

interface DecisionProps {
  /** On the button that opens the dialog, and on the one that confirms. */
  label: string;
  title: string;
  /** What will follow from it. */
  children: ReactNode;
  look?: 'primary' | 'danger';
  /** `null` asks for no text. */
  reason?: { label: string; required: boolean } | null;
  disabled?: boolean;
  /** Further controls. Their values join the decision, by name. */
  fields?: ReactNode;
  /** `signal` aborts when the dialog is closed, or its page is left. */
  onDecide: (decision: Decision, signal: AbortSignal, fields: Record<string, string>) => Promise<unknown>;
}

const actorKey = 'skillhelm-studio-actor';
const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

function DecisionDialog({ onClose, ...given }: DecisionProps & { onClose: () => void }): ReactNode {
  // The decision is about what was shown when it was asked for, whatever loads meanwhile.
  const [{ label, title, children, look, fields, onDecide, reason = { label: 'Reason', required: false } }] =
    useState(given);
  const { actor } = useProject();
  const working = useRef<AbortController>(undefined);
  useEffect(() => () => working.current?.abort(), []);
  const action = useAction(({ by = '', reason: text = '', ...rest }: Record<string, string>) => {
    localStorage.setItem(actorKey, by);
    return onDecide({ by, reason: text }, (working.current = new AbortController()).signal, rest);
  });
  const id = useId();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (action.isPending) return;
    const dialog = event.currentTarget.closest('dialog');
    action.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>, {
      onSuccess: () => dialog?.close(),
    });
  }

  return (
    <dialog ref={showModal} onClose={onClose} aria-labelledby={id}>
      <form className="stack" onSubmit={submit}>
        <div>
          <h2 id={id}>{title}</h2>
          <p className="sh-muted">{children}</p>
        </div>
        {reason && (
          <label className="field">
            {reason.required ? reason.label : `${reason.label} (optional)`}
            <textarea name="reason" className="sh-input" rows={3} required={reason.required} />
          </label>
        )}
        {fields}
        <label className="field">
          Your name, for the audit log
          <input name="by" className="sh-input" required defaultValue={localStorage.getItem(actorKey) ?? actor} />
        </label>
        {action.error && <Failure error={action.error} />}
        <div className="sh-actions">
          <button
            type="button"
            className="sh-button"
            onClick={(event) => event.currentTarget.closest('dialog')?.close()}
          >
            Cancel
          </button>
          <button type="submit" className={`sh-button sh-primary ${look ?? ''}`} aria-disabled={action.isPending}>
            {action.isPending ? 'Working…' : label}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** A button for what goes on record. It asks who decides, and why. */
export function DecisionButton(props: DecisionProps): ReactNode {
  const { label, look, disabled } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={look === 'primary' ? 'sh-button sh-primary' : 'sh-button'}
        aria-disabled={disabled}
        onClick={() => setOpen(!disabled)}
      >
        {label}
      </button>
      {isOpen && <DecisionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
