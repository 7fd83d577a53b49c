import type { AuthProvider, OAuthClientProvider } from '@modelcontextprotocol/client';
import { isSkillhelmError, shellWord, SkillhelmError } from '@skillhelm/core';
import type { CredentialFile } from './credential-file.ts';

/** Sends the stored token, and refreshes it when the server refuses it. It never starts a sign-in: nobody may be there. */
export function storedSignIn(name: string, file: CredentialFile): AuthProvider {
  let refreshing: Promise<void> | undefined;

  function signInRequired(problem: string, cause?: unknown): SkillhelmError {
    return new SkillhelmError('SIGN_IN_REQUIRED', `The MCP server ${name} ${problem}.`, {
      remedy: `The user can run: skillhelm login ${shellWord(name)}`,
      cause,
    });
  }

  async function refresh(): Promise<void> {
    const stored = await file.read();
    if (!stored) throw signInRequired('needs a sign-in, or a key in its headers');
    const expired = 'no longer takes the sign-in, which could not be renewed';
    const refuse = (): never => {
      throw signInRequired(expired);
    };
    const provider: OAuthClientProvider = {
      // Never visited. Without one the SDK would try a grant that needs no person.
      redirectUrl: 'http://127.0.0.1/callback',
      clientMetadata: { redirect_uris: [] },
      sdkLogger: {},
      clientInformation: () => stored.client,
      discoveryState: () => stored.discovery,
      // Read for each try: another process may have used the refresh token, and stored the next.
      tokens: async () => (await file.read())?.tokens,
      saveTokens: (tokens) => file.write({ ...stored, tokens }),
      saveCodeVerifier: refuse,
      codeVerifier: refuse,
      redirectToAuthorization: refuse,
    };
    const { auth } = await import('@modelcontextprotocol/client');
    await auth(provider, { serverUrl: file.url }).catch((error: unknown) => {
      throw isSkillhelmError(error) ? error : signInRequired(expired, error);
    });
  }

  return {
    token: async () => (await file.read())?.tokens.access_token,
    // A refresh token may be good for one use, so calls that are refused together share one refresh.
    onUnauthorized: () => (refreshing ??= refresh().finally(() => (refreshing = undefined))),
  };
}
