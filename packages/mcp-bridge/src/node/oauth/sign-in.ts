import type { OAuthClientProvider } from '@modelcontextprotocol/client';
import { SkillhelmError, toErrorInfo, untilAborted } from '@skillhelm/core';
import type { Callback } from './callback.ts';
import type { CredentialFile, Credentials } from './credential-file.ts';

export interface SignInOptions {
  headers?: Record<string, string>;
  /** A client that was registered by hand. Without one, a client is registered on the spot. */
  client?: Credentials['client'];
  /** Asked for beside what the server says that it needs. */
  scope?: string;
  /** By default any free one. */
  callbackPort?: number;
  /** Takes the person to the page where they sign in. */
  visit(url: string): void | Promise<void>;
  signal: AbortSignal;
}

function checkSecure(url: URL): void {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback)) return;
  throw new Error(`${url.protocol}//${url.host} is not an https address.`);
}

/** The server's 401, which says where its metadata is. One that asks only when a tool is called gives none. */
async function challengeOf(url: string, headers?: Record<string, string>): Promise<Response | undefined> {
  const { openLink } = await import('../../endpoints/link.ts');
  let challenge: Response | undefined;
  const authProvider = {
    token: async () => undefined,
    onUnauthorized: async ({ response }: { response: Response }) => void (challenge = response),
  };
  const events = { onChange() {}, onClose() {}, onDeaf() {}, onForm: async () => ({ action: 'decline' as const }) };
  try {
    await (await openLink({ url, headers, authProvider }, events)).close();
  } catch (error) {
    if (!challenge) throw error;
  }
  return challenge;
}

async function authorize(file: CredentialFile, callback: Callback, options: SignInOptions): Promise<void> {
  const sdk = await import('@modelcontextprotocol/client');
  const challenge = await challengeOf(file.url, options.headers);
  const { resourceMetadataUrl, scope: needed } = challenge ? sdk.extractWWWAuthenticateParams(challenge) : {};
  let { client } = options;
  let discovery: Credentials['discovery'];
  let verifier = '';
  const provider: OAuthClientProvider = {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: 'Skillhelm',
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    sdkLogger: {},
    state: () => callback.state,
    clientInformation: () => client,
    saveClientInformation: (given) => void (client = given),
    discoveryState: () => discovery,
    saveDiscoveryState: (given) => void (discovery = given),
    codeVerifier: () => verifier,
    saveCodeVerifier: (given) => void (verifier = given),
    // An earlier sign-in stays as it is until this one has succeeded.
    tokens: () => undefined,
    saveTokens: async (tokens) => client && file.write({ client, tokens, discovery }),
    redirectToAuthorization(url) {
      checkSecure(url);
      return options.visit(url.href);
    },
  };
  const scope = [needed, options.scope].filter(Boolean).join(' ') || undefined;
  await sdk.auth(provider, { serverUrl: file.url, resourceMetadataUrl, scope });
  const transport = new sdk.StreamableHTTPClientTransport(new URL(file.url), { authProvider: provider });
  await transport.finishAuth(await callback.answer);
}

/** MCP's OAuth flow with a person in a browser. It stores the tokens in `file`. */
export async function signIn(name: string, file: CredentialFile, options: SignInOptions): Promise<void> {
  await file.read();
  let callback: Callback | undefined;
  try {
    checkSecure(new URL(file.url));
    callback = await (await import('./callback.ts')).listenForCallback(options.callbackPort ?? 0);
    await untilAborted(authorize(file, callback, options), options.signal);
  } catch (cause) {
    throw new SkillhelmError('SIGN_IN_FAILED', `The sign-in to ${name} failed: ${toErrorInfo(cause).message}`, {
      remedy: 'Check its url, and try again. If it registers no clients, give --client-id and --callback-port.',
      cause,
    });
  } finally {
    callback?.close();
  }
}
