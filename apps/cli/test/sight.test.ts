import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { slidePdf } from '../../../test-support/media.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { protocolNames, strictServer } from '../../../test-support/strict-server.ts';

const files = {
  'skills/slides/SKILL.md': skillText('slides'),
  'skills/slides/assets/deck.pdf': slidePdf(),
  'out/notes.txt': '',
};

const calls = [
  { name: 'activate_skill', input: { name: 'slides' } },
  { name: 'shell', input: { command: 'pdftoppm -png -r 72 -singlefile /skills/slides/assets/deck.pdf slide' } },
  { name: 'read_file', input: { path: 'slide.png' } },
];

describe.runIf(available(findProgram('bwrap') && findProgram('pdftoppm'), 'bubblewrap and Poppler'))('a slide', () => {
  test.for(protocolNames)('that a job renders is in the next request to %s', async (protocol) => {
    const server = await strictServer(protocol, (_, step) =>
      calls[step] ? { calls: [calls[step]] } : { text: 'A blue box.' },
    );
    const project = testProject(files);
    const flags = ['--workspace', 'out', '--json', ...server.flags];
    const { json } = await project.run(['run', 'Check the slide', ...flags], { env: server.env });

    expect(server.refusals).toEqual([]);
    expect(json).toMatchObject({ status: 'completed', output: 'A blue box.' });
    const bytes = readFileSync(join(project.folder, 'out/slide.png'));
    expect(server.accepted.map(({ media }) => media)).toEqual([[], [], [], [{ mimeType: 'image/png', bytes }]]);
    // Once as the image, and not again as text.
    expect(server.accepted[3]?.text.split(bytes.toString('base64'))).toHaveLength(2);
  });
});
