import { shellWord } from '@skillhelm/core';
import type { Cases } from './scene.ts';
import { need } from './subject.ts';

export const packageCases: Cases = {
  async 'the gateway serves a package once allowed, refuses an upload and hides the token'({ open, registry }, expect) {
    const { token, name, requests } = need(registry, 'registry');
    let allowed = false;
    const scene = await open({ network: { authorize: async () => false, authorizePackages: async () => allowed } });
    const address = (await scene.shell('npm config get registry')).stdout.trim().replace(/\/$/, '');
    const url = shellWord(`${address}/${name}`);
    const before = requests().length;
    expect((await scene.shell(`curl -fsS ${url}`)).exitCode).not.toBe(0);
    expect(requests().length).toBe(before);

    allowed = true;
    const read = await scene.shell(`curl -fsSi ${url}`);
    expect(read.stdout).toContain('"versions"');
    for (const method of ['PUT', 'POST', 'DELETE']) {
      const { stdout } = await scene.shell(`curl -sS -o /dev/null -w '%{http_code}' -X ${method} -d '{}' ${url}`);
      expect(stdout).toMatch(/^4\d\d$/);
    }
    expect([...new Set(requests().map(({ method }) => method))]).toEqual(['GET']);

    const seen = await scene.shell('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; grep -rh "" ~ /etc/npmrc');
    expect(seen.stdout).toContain('PATH=');
    expect(`${address}${read.stdout}${seen.stdout}`).not.toContain(token);
  },
};
