import { existsSync } from 'node:fs';

type Manager = 'apt' | 'dnf' | 'brew';

/** One name for all three, or those of apt, dnf and brew. */
const table: [programs: string, packages: string][] = [
  ['soffice libreoffice', 'libreoffice'],
  ['pdftoppm pdftotext pdfimages pdfinfo pdftocairo', 'poppler-utils poppler-utils poppler'],
  ['tesseract', 'tesseract-ocr tesseract tesseract'],
  ['ffmpeg ffprobe', 'ffmpeg ffmpeg-free ffmpeg'],
  ['convert magick', 'imagemagick ImageMagick imagemagick'],
  ['chromium chromium-browser', 'chromium'],
  ['dot', 'graphviz'],
  ['gs', 'ghostscript'],
  ['rg', 'ripgrep'],
  ['java', 'default-jre java-latest-openjdk openjdk'],
  ['pdflatex', 'texlive-latex-base texlive-latex texlive'],
  ['pdftk', 'pdftk-java'],
  ['sqlite3', 'sqlite3 sqlite sqlite'],
  ['python python3 pip pip3', 'python3 python3 python'],
  ['npm npx', 'npm npm node'],
  ['g++', 'g++ gcc-c++ gcc'],
  ...'pandoc qpdf jq git gh curl wget zip unzip make cmake gcc bc tree sox tmux ruby'
    .split(' ')
    .map((name): [string, string] => [name, name]),
];

function findManager(): Manager | undefined {
  if (process.platform === 'darwin') return 'brew';
  return (['apt', 'dnf'] as const).find((name) => existsSync(`/usr/bin/${name}`));
}

export const isSystemProgram = (program: string): boolean =>
  table.some(([programs]) => programs.split(' ').includes(program));

/** What the user of this machine types to get a program, where that is known. */
export function installCommand(program: string, manager: Manager | undefined = findManager()): string | undefined {
  const names = table.find(([programs]) => programs.split(' ').includes(program))?.[1].split(' ');
  if (!names || !manager) return undefined;
  const name = names[['apt', 'dnf', 'brew'].indexOf(manager)] ?? names[0];
  return manager === 'brew' ? `brew install ${name}` : `sudo ${manager} install ${name}`;
}
