import { defaultLimits, memoryFiles } from '@skillhelm/core';
import { createBrowserSandbox } from '@skillhelm/sandbox-browser';
import { runProcess } from '@skillhelm/sandbox-core';

const workspace = { files: memoryFiles(), path: '/' };
const session = await createBrowserSandbox().open({ workspace, limits: defaultLimits });
const { stdout, stderr } = await runProcess(session, { kind: 'shell', command: 'echo hello | tr a-z A-Z' });

document.getElementById('result')!.textContent = stdout + stderr;
