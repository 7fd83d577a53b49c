import { fromErrorInfo, SkillhelmError, type ErrorInfo } from '@skillhelm/core';
import { httpClient } from '@skillhelm/ui-core';
import { focusManager, keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { StudioApi } from '../../src/contract.ts';

type Method = keyof StudioApi;
type Input<Name extends Method> = Parameters<StudioApi[Name]>[0];
type Output<Name extends Method> = Awaited<ReturnType<StudioApi[Name]>>;

const tokenKey = 'skillhelm-studio-token';
const pollMs = 2000;

// The token leaves the address bar, where it would be shown and shared. Unlike a cookie, storage is kept apart by port.
const givenToken = new URLSearchParams(location.search).get('token');
if (givenToken !== null) {
  localStorage.setItem(tokenKey, givenToken);
  history.replaceState(null, '', location.pathname + location.hash);
}

const headers = (): Record<string, string> => ({ authorization: `Bearer ${localStorage.getItem(tokenKey) ?? ''}` });

export const runClient = httpClient('/api', { headers });

// The server is on this machine, so it does not matter whether the browser is online.
const defaults = { retry: false, networkMode: 'always' } as const;
export const queryClient = new QueryClient({ defaultOptions: { queries: defaults, mutations: defaults } });

// Someone who comes back from an editor beside the browser expects to see the edit.
focusManager.setEventListener((onFocus) => {
  const listener = (): void => onFocus();
  addEventListener('focus', listener);
  document.addEventListener('visibilitychange', listener);
  return undefined;
});

export async function call<Name extends Method>(
  method: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  const response = await fetch(`/api/studio/${method}`, {
    method: 'POST',
    headers: { ...headers(), 'content-type': 'application/json' },
    body: JSON.stringify(input),
    signal,
  }).catch((cause: unknown) => {
    throw new SkillhelmError('SERVER_UNREACHABLE', 'Studio’s server does not answer.', {
      remedy: 'Run "skillhelm studio" again, and open the address that it prints.',
      cause,
    });
  });
  const body: unknown = await response.json();
  if (!response.ok) throw fromErrorInfo((body as { error: ErrorInfo }).error);
  return body as Output<Name>;
}

/** `live` asks again every few seconds. `paged` keeps the last answer on show while the next one loads. */
export function useApi<Name extends Method>(
  method: Name,
  input: Input<Name>,
  { live = false, paged = false } = {},
): UseQueryResult<Output<Name>> {
  return useQuery({
    queryKey: [method, input],
    queryFn: () => call(method, input),
    refetchInterval: live && pollMs,
    placeholderData: paged ? keepPreviousData : undefined,
  });
}

/** Afterwards, all that is on show is read again. */
export function useAction<Result, Given = void>(
  act: (given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  return useMutation({ mutationFn: act, onSettled: () => void queryClient.invalidateQueries() });
}
