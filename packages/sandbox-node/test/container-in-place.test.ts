import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { becomePlainUser, hasPodman, smallImage } from '../../../test-support/images.ts';
import { createNodeSandbox, namedWorkspace } from '../src/index.ts';
import { containerSuite } from './container-suite.ts';

const image = hasPodman() && smallImage();

describe.runIf(image && (await becomePlainUser()))('container, in place', () => {
  containerSuite('in place', image);

  test("works in the user's own files, as the user", async () => {
    const sandbox = await createNodeSandbox({ image });
    onTestFinished(() => sandbox.close());
    const folder = join(tempFolder({ 'my "a,b"/log.txt': 'one\n' }), 'my "a,b"');
    const { ino } = statSync(join(folder, 'log.txt'));
    const session = await sandbox.open({ workspace: namedWorkspace(folder), limits: defaultLimits });
    const { stdout } = await runProcess(session, { kind: 'shell', command: 'echo two >> log.txt; mkdir new; id -u' });
    expect(Number(stdout)).toBe(process.getuid!());
    expect(readFileSync(join(folder, 'log.txt'), 'utf8')).toBe('one\ntwo\n');
    expect(statSync(join(folder, 'log.txt')).ino).toBe(ino);
    expect(statSync(join(folder, 'new')).uid).toBe(process.getuid!());
  });
});
