// An entry of its own, which loads the SDK only when a command is started.
import type { StartCommand } from '../endpoints/link.ts';

const wordsKept = 600;

/** Starts a server on its standard input and output. What else it prints is kept only to say why it did not start. */
export const startCommand: StartCommand = async ({ command, args, env, cwd }) => {
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'pipe' });
  const secrets = Object.values(env ?? {}).filter((value) => value.length >= 8);
  let printed = '';
  transport.stderr?.on('data', (chunk: Buffer) => (printed = (printed + chunk.toString()).slice(-8 * wordsKept)));
  const lastWords = (): string =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, '[redacted]'), printed)
      .trim()
      .slice(-wordsKept);
  return Object.assign(transport, { lastWords });
};
