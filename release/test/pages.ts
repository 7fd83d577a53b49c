import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { chromium, type Page } from 'playwright';
import { expect } from 'vitest';
import { chromiumLaunchOptions } from '../../test-support/programs.ts';
import type { Consumer } from './consumer.ts';

type Visit = (page: Page) => Promise<void>;

/** Starts an installed command, and gives `use` the first loopback address that it prints. */
export async function withServer(
  { folder: cwd, env }: Pick<Consumer, 'folder' | 'env'>,
  [command = '', ...args]: string[],
  use: (url: string) => Promise<void>,
): Promise<void> {
  const server = spawn(join(cwd, 'node_modules/.bin', command), args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\/\/127\.0\.0\.1:[^\s"]+/.exec(stripVTControlCharacters(line))?.[0];
      if (url) break;
    }
    if (!url) throw new Error(`${command} ended before it printed an address.`);
    server.stdout.resume();
    await use(url);
  } finally {
    server.kill();
    await closed;
  }
}

/** Visits that address. The page may report no error. */
export async function visitServer(consumer: Consumer, command: string[], visit: Visit): Promise<void> {
  await withServer(consumer, command, async (url) => {
    await using browser = await chromium.launch(chromiumLaunchOptions);
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(url);
    // What the page reported explains a failed visit better than the time-out does.
    await visit(page).finally(() => expect(problems).toEqual([]));
  });
}

/** Checks the types of one of the jobs' apps, builds it with the consumer's Vite, and visits the build. */
export async function visitViteApp(consumer: Consumer, app: string, visit: Visit): Promise<void> {
  await consumer.typeCheck(`${app}/main.ts`, `${app}/vite.config.ts`);
  await consumer.run('node_modules/.bin/vite', 'build', app);
  await visitServer(consumer, ['vite', 'preview', app, '--host', '127.0.0.1', '--port', '0'], visit);
}
