import { defaultLimits, memoryFiles } from '@skillhelm/core';
import { createBrowserSandbox } from '@skillhelm/sandbox-browser';

const { stdout, stderr } = await createBrowserSandbox().run({
  program: { kind: 'shell', command: 'echo hello | tr a-z A-Z', skills: [] },
  workspace: { files: memoryFiles(), path: '/' },
  limits: defaultLimits,
});

document.getElementById('result')!.textContent = stdout + stderr;
