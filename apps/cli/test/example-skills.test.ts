import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { run as draw } from '../../../examples/skills/svg-chart/scripts/draw.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';

describe.runIf(available(findProgram('python3'), 'Python 3'))('csv-summary', () => {
  const script = fileURLToPath(new URL('../../../examples/skills/csv-summary/scripts/summarize.py', import.meta.url));
  const summarize = (csv: string | Uint8Array, ...args: string[]) =>
    spawnSync('python3', ['-B', script, 'a.csv', '--by', 'city', '--sum', 'amount', ...args], {
      cwd: tempFolder({ 'a.csv': csv }),
      encoding: 'utf8',
    });

  test.each([
    'city,amount\nOslo,1200.5\nBern,-3\nOslo,0.1\n',
    '\ufeffsep=;\r\nCity;Amount\r\nOslo;1.200,50 €\r\n;\r\nBern;(3)\r\noslo ;0,1\r\nTotal;1.197,60\r\n',
    'Sales in June\n\ncity\tamount\n\t(USD)\nOslo\t$1,200.50\nBern\t−3\nＯｓｌｏ\t.1\n',
  ])('gives the same totals for %j', (csv) => {
    expect(JSON.parse(summarize(csv).stdout)).toMatchObject({
      rows: 3,
      labels: ['Oslo', 'Bern'],
      values: [1200.6, -3],
    });
  });

  test.each([
    ['city;amount\nOslo;1.234\n', /Line 2: "1.234" may be 1.234 or 1234. Pass --decimal/],
    ['city,amount\n01/02/2025,1\n', /Line 2: .* Pass --dates/],
    ['city,amount\nOslo,1\nBern,about 2\n', /Line 3 has "about 2"/],
    ['city,amount\nOslo,1\nBern,2,5\n', /Line 3 has 3 cells/],
    ['town,amount\nOslo,1\n', /The columns are: town, amount/],
    ['city,amount\nOslo,$5\nOslo,¥500\n', /mixes USD \(line 2\) and JPY \(line 3\)/],
    ['city,amount\nOslo,5%\nOslo,0.05\n', /mixes % \(line 2\) and plain numbers/],
    ['city,amount\nOslo,10²\n', /Line 2 has "10²"/],
    [Buffer.from('city,amount\nMalmö,1\n', 'latin1'), /Pass --encoding/],
  ])('names what is wrong with file %#', (csv, message) => {
    expect(summarize(csv)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });

  const summaryOf = (rows: string, ...args: string[]) =>
    JSON.parse(summarize(`city,amount\n${rows}\n`, ...args).stdout);

  test.each([
    'Oslo,10\nBern,25\nTotal revenue,35',
    'Oslo,10\nBern,25\n,35',
    'Oslo,10\nBern,25\nGesamt,35',
    'All cities,35\nOslo,10\nBern,25',
    'Oslo,4\nOslo,6\nOslo Total,10\nBern,25\nBern Total,25\nGrand Total,35',
    'Oslo,4\nOslo,6\n,10\nBern,20\nBern,5\n,25\n,35',
  ])('leaves out the totals in %j, and says so', (rows) => {
    expect(summaryOf(rows)).toMatchObject({
      labels: ['Bern', 'Oslo'],
      total: 35,
      notes: expect.arrayContaining([expect.stringMatching(/is a total of other rows/)]),
    });
  });

  test.each([
    ['Oslo,10\nBern,25\nEurope,35', 70, '--skip', 35],
    ['Oslo,10\nBern,25\nTotal revenue,40', 75, '--skip', 35],
    ['Oslo,10\nBern,25\nTotal,7', 35, '--keep', 42],
  ])('names the doubt in %j, and the flag that settles it', (rows, total, flag, settled) => {
    expect(summaryOf(rows)).toMatchObject({ total, notes: [expect.stringContaining(`${flag} 4`)] });
    expect(summaryOf(rows, flag, '4')).toMatchObject({ total: settled, notes: [] });
  });

  test('counts a label that only holds the word total', () => {
    expect(summaryOf('Oslo,10\nTotal Wine,7\nBern,25')).toMatchObject({ total: 42, notes: [] });
  });

  test('gives no total across currencies', () => {
    expect(summaryOf('Oslo,$5\nOslo,6 USD\nKobe,¥500')).toMatchObject({
      values: [500, 11],
      total: null,
      notes: [expect.stringContaining('mixes USD')],
    });
    const { notes } = JSON.parse(summarize('city,amount,currency\nOslo,5,NOK\nOslo,9,SEK\n').stdout);
    expect(notes).toEqual([expect.stringContaining('Rows differ in currency (NOK, SEK)')]);
  });

  test.each([[['007', '7', '1.10', '1.1', '1e3', '(3)', '1,000']], [['NA', 'None', 'null', '-', 'EU', 'm²']]])(
    'keeps the labels %j as they are typed',
    (labels) => {
      const rows = labels.map((label, index) => `"${label}",${100 - index}`).join('\n');
      expect(summaryOf(rows)).toMatchObject({ labels, notes: [] });
    },
  );

  test('groups dates by month, once told their order', () => {
    const { stdout } = summarize('city,amount\n01/02/2025,1\n03/02/2025,2\n03/01/2025,4\n', '--dates', 'day-first');
    expect(JSON.parse(stdout)).toMatchObject({ labels: ['2025-01', '2025-02'], values: [4, 3] });
  });
});

describe('svg-chart', () => {
  async function svgOf(labels: string[], values: number[]) {
    let svg = '';
    await draw({ title: 'T', labels, values }, { writeFile: async (_, content) => void (svg = content) });
    return svg;
  }

  test('bars start at zero and are in proportion, and labels stay text', async () => {
    const svg = await svgOf(['<script>', 'b'], [40, -10]);
    const [up = 0, down = 0] = Array.from(
      svg.matchAll(/d="M\d+ (\d+)V(\d+)"/g),
      ([, from, to]) => Number(from) - Number(to),
    );
    expect(up / down).toBeCloseTo(-4, 1);
    expect(svg).not.toContain('<script>');
  });

  test('draws zeros, and refuses a label without a value', async () => {
    expect(await svgOf(['a'], [0])).not.toContain('NaN');
    await expect(svgOf(['a', 'b'], [1])).rejects.toThrow('2 labels and 1 values');
  });
});
