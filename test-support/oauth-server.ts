import { createHash, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { testServer } from './servers.ts';

interface OAuthServer {
  url: string;
  /** Those that are still good. */
  accessTokens: Set<string>;
  refreshTokens: Set<string>;
  /** The type of each grant that succeeded. */
  grants: string[];
}

/** An MCP server with one tool, `whoami`, behind its own authorization server. Each refresh token is good for one use. */
export async function oauthServer({ registers = true, consents = true } = {}): Promise<OAuthServer> {
  const clients = new Map<string, string[] | undefined>([['by-hand', undefined]]);
  const codes = new Map<string, URLSearchParams>();
  const accessTokens = new Set<string>();
  const refreshTokens = new Set<string>();
  const grants: string[] = [];

  function authorize(query: URLSearchParams): string | undefined {
    const [client, redirect] = [query.get('client_id') ?? '', query.get('redirect_uri') ?? ''];
    if (!clients.has(client) || clients.get(client)?.includes(redirect) === false) return undefined;
    const code = randomUUID();
    codes.set(code, query);
    const answer: Record<string, string> = consents ? { code } : { error: 'access_denied' };
    return `${redirect}?${new URLSearchParams({ ...answer, state: query.get('state') ?? '', iss: server.url })}`;
  }

  function issue(form: URLSearchParams): object | undefined {
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const isProved = codes.get(form.get('code') ?? '')?.get('code_challenge') === challenge;
    if (form.get('resource') !== url || !(isProved || refreshTokens.delete(form.get('refresh_token') ?? '')))
      return undefined;
    grants.push(form.get('grant_type') ?? '');
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    accessTokens.add(access_token);
    refreshTokens.add(refresh_token);
    return { access_token, refresh_token, token_type: 'Bearer' };
  }

  const results: Record<string, object> = {
    initialize: {
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'crm', version: '1' },
    },
    'tools/list': { tools: [{ name: 'whoami', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: 'You are Ada.' }] },
  };

  function answer(path: URL, body: string, token: string): [status: number, body?: object, headers?: object] {
    switch (path.pathname) {
      case '/resource':
        return [200, { resource: url, authorization_servers: [server.url] }];
      case '/.well-known/oauth-authorization-server':
        return [
          200,
          {
            issuer: server.url,
            authorization_endpoint: `${server.url}/authorize`,
            token_endpoint: `${server.url}/token`,
            ...(registers && { registration_endpoint: `${server.url}/register` }),
            response_types_supported: ['code'],
            code_challenge_methods_supported: ['S256'],
            authorization_response_iss_parameter_supported: true,
          },
        ];
      case '/register': {
        const client = { ...JSON.parse(body), client_id: randomUUID() };
        clients.set(client.client_id, client.redirect_uris);
        return [201, client];
      }
      case '/authorize': {
        const location = authorize(path.searchParams);
        return location ? [302, undefined, { location }] : [400];
      }
      case '/token': {
        const tokens = issue(new URLSearchParams(body));
        return tokens ? [200, tokens] : [400, { error: 'invalid_grant' }];
      }
      case '/mcp': {
        const challenge = `Bearer resource_metadata="${server.url}/resource", scope="read"`;
        if (!accessTokens.has(token)) return [401, undefined, { 'www-authenticate': challenge }];
        if (body === '') return [405];
        const { id, method } = JSON.parse(body);
        const outcome = results[method] ? { result: results[method] } : { error: { code: -32601, message: 'Unknown' } };
        return id === undefined ? [202] : [200, { jsonrpc: '2.0', id, ...outcome }];
      }
      default:
        return [404];
    }
  }

  const server = await testServer((request, response) => {
    void text(request).then((sent) => {
      const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
      const [status, body, headers] = answer(new URL(request.url ?? '', server.url), sent, token);
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    });
  });
  const url = `${server.url}/mcp`;
  return { url, accessTokens, refreshTokens, grants };
}
