// Jobs that the portable engines can do, with packages installed on demand. CPython judges the files that they leave.
import { join } from 'node:path';
import {
  control,
  emptyFolder,
  extract,
  play,
  quote,
  saved,
  shell,
  write,
  type Call,
  type Settings,
} from './harness.ts';

const source = { repository: 'anthropics/skills', commit: '9d2f1ae' };

interface Job {
  skill?: string;
  packages: string;
  calls: Call[];
  /** Exits with 0 in the workspace only if the result is right. */
  check: string;
}

const jobs: Record<string, Job> = {
  xlsx: {
    skill: 'xlsx',
    packages: 'openpyxl',
    calls: [write('sheet.py'), shell('python sheet.py')],
    check: `python -c "import openpyxl; cell = openpyxl.load_workbook('sales.xlsx').active['B5']; assert cell.font.b and cell.value == '=SUM(B2:B4)'"`,
  },
  pdf: {
    skill: 'pdf',
    packages: 'pypdf',
    calls: [
      write('merge.py'),
      shell('python merge.py'),
      ['run_skill_script', { skill: 'pdf', script: 'scripts/check_fillable_fields.py', args: ['merged.pdf'] }],
    ],
    check: `python -c "import pypdf; assert len(pypdf.PdfReader('merged.pdf', strict=True).pages) == 5"`,
  },
  numpy: {
    packages: 'numpy',
    calls: [write('fit.py'), shell('python fit.py')],
    check:
      'cp fit.txt /tmp && cp fit.py /tmp/again.py && cd /tmp && mv fit.txt ours && python again.py && cmp ours fit.txt',
  },
};

export async function portableJobs(settings: Settings): Promise<void> {
  for (const [name, { skill, packages, calls, check }] of Object.entries(jobs)) {
    if (!settings.only.test(name)) continue;
    const scratch = join(settings.out, 'scratch', name);
    const workspace = join(settings.out, 'portable', settings.tier, name);
    const { results, questions } = await saved(settings, `portable/${name}.${settings.tier}`, () => {
      const root = emptyFolder(join(scratch, 'skills'));
      if (skill) extract(settings, source, `skills/${skill}`, join(root, skill));
      const activate: Call[] = skill ? [['activate_skill', { name: skill }]] : [];
      const place = { scratch, roots: [root], workspace: emptyFolder(workspace) };
      return play(settings, place, [...activate, shell(`pip install ${packages}`), ...calls]);
    });
    const install = `uv venv -q --clear ${quote(join(scratch, 'venv'))} && uv pip install -q ${packages}`;
    control(settings, install, { cwd: scratch, scratch, registries: true });
    const { exitCode, output } = control(settings, check, { cwd: workspace, scratch });
    const failures = results.filter(({ failed, text }) => failed || text.startsWith('{"ok":false')).length;
    const verdict = failures === 0 && exitCode === 0 ? 'passes' : `FAILS ${output}`;
    console.log(`${name}: ${verdict}, ${failures} failed call(s), ${questions.length} question(s)`);
  }
}
