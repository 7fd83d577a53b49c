// The best-known skills each do a job by their own instructions. The files stay in OUT/documents, to be looked at.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { emptyFolder, extract, play, saved, shell, write, type Call, type Settings } from './harness.ts';

const source = { repository: 'anthropics/skills', commit: '9d2f1ae' };

interface Job {
  calls: Call[];
  /** The last call prints this only if the document is right. */
  prints: RegExp;
  image: string;
}

const jobs: Record<string, Job> = {
  xlsx: {
    calls: [
      shell('pip install openpyxl'),
      write('sheet.py'),
      shell('python sheet.py && python /skills/xlsx/scripts/recalc.py sales.xlsx 120'),
      shell(
        'python /skills/xlsx/scripts/office/soffice.py --headless --convert-to pdf sales.xlsx && pdftoppm -png -r 60 sales.pdf page',
      ),
      shell(
        `python -c "import openpyxl; print(openpyxl.load_workbook('sales.xlsx', data_only=True).active['B5'].value)"`,
      ),
    ],
    prints: /\b4250\b/,
    image: 'page-1.png',
  },
  docx: {
    calls: [
      shell('npm install -g docx && pip install defusedxml lxml'),
      write('letter.cjs'),
      shell('node letter.cjs && python /skills/docx/scripts/office/validate.py letter.docx'),
      shell('python /skills/docx/scripts/office/unpack.py letter.docx unpacked/'),
      ['edit_file', { path: 'unpacked/word/document.xml', old: 'Monday', new: 'Friday' }],
      shell('python /skills/docx/scripts/office/pack.py unpacked/ edited.docx --original letter.docx'),
      shell('python /skills/docx/scripts/office/soffice.py --headless --convert-to pdf edited.docx'),
      shell('pdftoppm -jpeg -r 60 edited.pdf page && pdftotext edited.pdf -'),
    ],
    prints: /ships on Friday/,
    image: 'page-1.jpg',
  },
  pptx: {
    calls: [
      shell('npm install -g pptxgenjs && pip install Pillow defusedxml'),
      write('slides.cjs'),
      shell('node slides.cjs && python /skills/pptx/scripts/thumbnail.py slides.pptx'),
      shell(
        'python /skills/pptx/scripts/office/soffice.py --headless --convert-to pdf slides.pptx && pdftotext slides.pdf -',
      ),
    ],
    prints: /Sales by region/,
    image: 'thumbnails.jpg',
  },
  pdf: {
    calls: [
      shell('pip install reportlab pypdf pdf2image pytesseract'),
      write('form.py'),
      shell('python form.py && python /skills/pdf/scripts/extract_form_field_info.py form.pdf fields.json'),
      ['write_file', { path: 'values.json', content: '[{"field_id":"name","page":1,"value":"Ada Lovelace"}]' }],
      shell('python /skills/pdf/scripts/fill_fillable_fields.py form.pdf values.json filled.pdf'),
      shell('python /skills/pdf/scripts/convert_pdf_to_images.py filled.pdf .'),
      shell(`python -c "import pytesseract; print(pytesseract.image_to_string('page_1.png'))"`),
    ],
    prints: /Ada Lovelace/,
    image: 'page_1.png',
  },
  'webapp-testing': {
    calls: [
      shell('pip install playwright && playwright install chromium'),
      write('index.html'),
      write('screenshot.py'),
      shell('python -m http.server 5173 > /tmp/server.log 2>&1 &'),
      shell(
        'python /skills/webapp-testing/scripts/with_server.py --server "python -m http.server 5174" --port 5174 -- true',
      ),
      shell('python screenshot.py'),
    ],
    prints: /Clicked 1 time/,
    image: 'screenshot.png',
  },
};

export async function documents(settings: Settings): Promise<void> {
  for (const [name, { calls, prints, image }] of Object.entries(jobs)) {
    if (!settings.only.test(name)) continue;
    const scratch = join(settings.out, 'scratch', name);
    const workspace = join(settings.out, 'documents', name);
    const { results, questions } = await saved(settings, `documents/${name}.${settings.tier}`, () => {
      extract(settings, source, `skills/${name}`, join(scratch, 'skills', name));
      const place = { scratch, roots: [join(scratch, 'skills')], workspace: emptyFolder(workspace) };
      return play(settings, place, [['activate_skill', { name }], ...calls]);
    });
    const failures = results.filter(({ failed, text }) => failed || text.startsWith('{"ok":false')).length;
    const hasImage = statSync(join(workspace, image), { throwIfNoEntry: false })?.isFile() === true;
    const passes = failures === 0 && hasImage && prints.test(results.at(-1)?.text ?? '') && questions.length <= 1;
    console.log(`${name}: ${passes ? 'passes' : 'FAILS'}, ${failures} failed call(s), ${questions.length} question(s)`);
  }
}
