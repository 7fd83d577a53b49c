/** Keeps a run's id and the address's fragment the same, whichever changes. */
export interface AddressLink {
  show(runId: string | undefined): void;
  close(): void;
}

export function linkAddress(open: (runId?: string) => void): AddressLink {
  const named = (): string | undefined => location.hash.slice(1) || undefined;
  const follow = (): void => open(named());
  addEventListener('hashchange', follow);
  if (named()) follow();
  return {
    show(runId) {
      if (runId === named()) return;
      const address = `${location.pathname}${location.search}${runId ? `#${runId}` : ''}`;
      // Back then leads to the run that was left, and never to the empty page before a run began.
      if (named()) history.pushState(history.state, '', address);
      else history.replaceState(history.state, '', address);
    },
    close: () => removeEventListener('hashchange', follow),
  };
}
