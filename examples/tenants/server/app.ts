import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { isSkillhelmError, type NodeRuntime } from 'skillhelm/node';
import { createRunHandler, type RuntimeLike } from 'skillhelm/ui';
import { signedIn, type User } from './accounts.ts';

/** `runs` carries out the conversations: the runtime itself, or Temporal's workers. */
export function createApp(runtime: NodeRuntime, runs: RuntimeLike): Hono {
  const chat = createRunHandler(runs, {
    authorize(request) {
      const user = signedIn(request);
      return user && { tenant: user.company, owner: user.id };
    },
  });

  const account = new Hono<{ Variables: { user: User } }>()
    .use(async (context, next) => {
      const user = signedIn(context.req.raw);
      if (!user || (context.req.path.startsWith('/account/company') && !user.isAdmin))
        return context.json({ message: 'You may not do this.' }, 403);
      context.set('user', user);
      return next();
    })
    .delete('/me', async ({ var: { user }, json }) => {
      await (await runtime.forTenant(user.company)).eraseOwner(user.id);
      return json({ message: 'Your conversations are erased.' });
    })
    .post('/company/skills', bodyLimit({ maxSize: 10 * 1024 * 1024 }), async ({ var: { user }, req, json }) => {
      const tenant = await runtime.forTenant(user.company);
      try {
        // Bytes, never a string, which would be taken for a path or an address.
        const { installed } = await tenant.facade.install(await req.arrayBuffer());
        return json({ message: `Installed ${installed.map(({ name }) => name).join(', ')}.` });
      } catch (error) {
        if (!isSkillhelmError(error) || error.code.startsWith('JOURNAL_')) throw error;
        return json({ message: `The upload was refused. ${error.message}` }, 422);
      }
    })
    .delete('/company', async ({ var: { user }, json }) => {
      await (await runtime.forTenant(user.company)).erase();
      return json({ message: "Your company's data is erased." });
    });

  return new Hono().all('/api/*', ({ req }) => chat(req.raw)).route('/account', account);
}
