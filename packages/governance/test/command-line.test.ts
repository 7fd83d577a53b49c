import { expect, test } from 'vitest';
import { programsIn } from '../src/evaluation/command-line.ts';

test.each([
  ['python3 -u "/my skills/a.py" b.py', ['/my skills/a.py']],
  ['cd scripts && A=1 timeout 5 ./a.sh | tee log', ['cd', 'a.sh', 'tee']],
  ['cat scripts/a.py # python b.py', ['cat']],
  ['echo "python a.py; b.sh"', ['echo']],
  ['uv run --with pypdf a.py', ['a.py']],
  ['python -m scripts.a', ['scripts/a.py']],
  ["bash -c 'node a.mjs'", ['a.mjs']],
  ['if true; then x="$(python a.py)"; fi', ['true', 'fi', 'a.py']],
  ["cat > notes <<'E'\npython a.py\nE\nsh b.sh", ['cat', 'b.sh']],
])('%j starts %j', (command, programs) => {
  expect(programsIn(command)).toEqual(programs);
});
