import { memoryFiles } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { findUndeclaredImports } from '../src/requirements/undeclared.ts';

async function undeclared(tree: Record<string, string>) {
  const skill: any = { name: 'demo', folder: { files: memoryFiles(tree), path: '/' }, files: Object.keys(tree) };
  return (await findUndeclaredImports(skill)).map(
    ({ message, line }) => `${/imports (\S+),/.exec(message)![1]}:${line}`,
  );
}
const block = (...names: string[]) => `# /// script\n# dependencies = ${JSON.stringify(names)}\n# ///\n`;

test.each<[Record<string, string>, string[]]>([
  [{ 'a.py': '\uFEFFimport os, numpy as np\r\nfrom PIL.Image import open\r\nimport numpy' }, ['numpy:1', 'PIL:2']],
  [{ 'a.py': `${block('pypdf')}import pypdf\nimport requests`, 'requirements.txt': 'requests' }, ['requests:5']],
  [{ 'a.py': 'import pandas\nimport rare', 'requirements.txt': 'pandas>=2' }, ['rare:2']],
  [{ 'a.py': 'import requests', 'requirements.txt': 'openpyxl' }, ['requests:1']],
  [
    { 'a.ts': "import a, {\n b,\n} from '@x/y/z';\nimport 'side';\nexport * from 'all';" },
    ['@x/y:1', 'side:4', 'all:5'],
  ],
  [{ 'a.cjs': "const { a } = require('docx');", 'package.json': '{"devDependencies":{"docx":"1"}}' }, ['docx:1']],
])('%j lacks %j', async (tree, names) => expect(await undeclared(tree)).toEqual(names));

test.each<Record<string, string>>([
  { 'a.py': 'from __future__ import annotations\nimport os.path, tomllib\nfrom . import x\nfrom .y import z' },
  { 'scripts/a.py': 'import util\nfrom scripts.b import c\nimport lib', 'scripts/util.py': '', 'lib/x.py': '' },
  { 'a.py': 'import yaml, cv2, PIL, sklearn', 'requirements.txt': 'pyyaml\nopencv-python\nPillow\nscikit_learn' },
  { 'a.py': 'import skbio', 'requirements.txt': 'scikit-bio' },
  { 'a.py': '"""Use:\nimport numpy\n"""\n# import numpy\ntry:\n    import rich\nexcept ImportError:\n    pass' },
  { 'a.py': 'import sys\nsys.path.insert(0, "../shared")\nimport shared' },
  { 'a.py': `${block('numpy')}import b`, 'b.py': 'import numpy' },
  { 'a.py': 'import x', 'requirements.txt': 'git+https://example.com/x' },
  { 'assets/a.py': 'import numpy', 'scripts/test_a.py': 'import pytest' },
  { 'a.mjs': "import fs from 'fs/promises';\nimport 'node:test';\nimport './b.js';\nimport '#c';\nimport 'npm:d';" },
  { 'a.ts': "import type { A } from 'a';\nimport { type B } from 'b';\nconst t = `\nimport c from 'c';\n`;" },
  { 'a.js': "const url = 'http://x/*';\n/*\nimport a from 'a';\n*/" },
  { 'a.js': "import a from '@x/y/z';", 'package.json': '{"dependencies":{"@x/y":"^1"}}' },
])('%j lacks nothing', async (tree) => expect(await undeclared(tree)).toEqual([]));
