import type { GrantScope } from './policy.ts';
import type { Question } from './questions.ts';

const labels: Record<GrantScope, string> = {
  once: 'Allow once',
  run: 'Allow for this run',
  always: 'Always allow in this project',
};

/** The answers to an `authorize` question as every interface words them. The refusal comes last. */
export function approvalChoices({ scopes = [] }: Question & { kind: 'authorize' }): {
  answer: GrantScope | boolean;
  label: string;
}[] {
  const allowing = scopes.map((scope) => ({ answer: scope, label: labels[scope] }));
  return [...(allowing.length > 0 ? allowing : [{ answer: true, label: 'Allow' }]), { answer: false, label: 'Deny' }];
}

/** Why a command's changes could not be undone, where the question's message does not say it already. */
export function irreversibleReasons({ message, permissions }: Question & { kind: 'authorize' }): string[] {
  return permissions
    .flatMap((permission) => (permission.kind === 'script' && permission.irreversible) || [])
    .filter((reason) => !message.includes(reason));
}

/** The diffs of the protected files that a question is about. */
export function protectedDiffs({ permissions }: Question & { kind: 'authorize' }): string[] {
  // The CR of a CRLF would be spelt out on every line of a file from Windows.
  return permissions.flatMap((permission) =>
    permission.kind === 'protected-file' ? permission.diff.replaceAll('\r\n', '\n').replace(/\n$/, '') : [],
  );
}

/** Spells out the characters that are invisible or that reorder text, for what a person is asked to approve. */
export function reveal(text: string): string {
  return text.replaceAll(
    /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}

/** Whether a call's error is a denial by a person or a policy. */
export function isDenial({ code }: { code: string }): boolean {
  // Only stored runs have SCRIPT_DECLINED.
  return /^(PERMISSION_(DENIED|REFUSED)|SCRIPT_DECLINED|NETWORK_DENIED|SANDBOX_TOO_WEAK)$/.test(code);
}
