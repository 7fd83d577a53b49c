// Seeded snippets of the kinds that public skills use. SHELL_SEED and SHELL_RUNS try others, and more.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { available } from '../../../test-support/programs.ts';
import { hasGnuTools, inBash, inPortableShell } from './shell-differential.ts';

type Text = fc.Arbitrary<string>;

/** A template whose parts are drawn at random. */
const from = (fixed: TemplateStringsArray, ...parts: Text[]): Text =>
  fc.tuple(...parts).map((values) => String.raw(fixed, ...values));
/** One of the choices between the commas. Backslashes stand as they are. */
const any = (choices: TemplateStringsArray): Text =>
  fc.constantFrom(...choices.raw[0]!.split(/,\s+/).map((each) => each.replaceAll('@{', '${')));
const several = (item: Text, glue: string, maxLength = 3): Text =>
  fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(glue));
const maybe = (item: Text): Text => fc.oneof(fc.constant(''), item);

const word = any`a, ab, Apple, token=1, v1.10, v1.9, 10, 9, -3, 2.5, 007, é, 完成, ---, a/b.txt, x,y, (z), #c`;
const input = from`${several(maybe(several(word, ' ')), '\n', 9)}${maybe(fc.constant('\n'))}`;

const atom = any`a, b, é, ., [a-z], [^ ], [0-9], [[:alpha:]], [[:space:]], [[:upper:]], \w, \s, \., =, 1, -`;
const basic = from`${maybe(any`^, \<`)}${several(from`${fc.oneof(atom, from`\(${atom}\|${atom}${atom}\)`)}${maybe(any`*, \+, \?, \{2\}`)}`, '', 2)}${maybe(any`$`)}`;
const extended = from`${maybe(any`^`)}${several(from`${fc.oneof(atom, from`(${atom}|${atom}${atom})`)}${maybe(any`*, +, ?, {1,2}`)}`, '', 2)}${maybe(any`$, |---`)}`;

function sedScript(pattern: Text): Text {
  const address = fc.oneof(any`1, 2, 4, $`, from`/${pattern}/`);
  const action = fc.oneof(
    any`p, d, q, =, G, h, x, N, n, y/ab/xy/, {p;d;}`,
    from`s/${pattern}/${any`X, [&], \U&, \n, é`}/${maybe(any`g, 2, p, I`)}`,
  );
  return several(from`${maybe(from`${address}${maybe(from`,${address}`)}${maybe(any`!`)}`)}${action}`, ';', 2);
}

const filter = fc.oneof(
  from`sed ${maybe(any`-n`)} '${sedScript(basic)}'`,
  from`sed -E '${sedScript(extended)}'`,
  from`grep ${maybe(any`-v, -c, -i, -n, -o, -x, -m1, -A1, -nB1`)} -e '${basic}'`,
  from`grep -E ${maybe(any`-v, -o, -in`)} -e '${extended}'`,
  from`sort ${maybe(any`-r, -n, -u, -f, -rn, -nu, -V, -s -k1,1`)} ${maybe(any`-k2, -k2,2n, -t= -k2, -k1.2,1.3r`)}`,
  from`cut ${any`-d' ' -f1, -d' ' -f2-, -d= -f2, -sd= -f1, -d' ' -f3,1, -c1-3`}`,
  any`tr a-z A-Z, tr -d '[:space:]', tr -cs 'a-z0-9' -, tr '\n' ' ', tr -s '\n', uniq, uniq -c, uniq -d, wc -l, wc -c, wc -w`,
  any`head -2, head -n -1, head -c 7, tail -1, tail -n +2, xargs, xargs -n2 echo, xargs -I{} echo '<{}>', base64, sha256sum, cat`,
  any`awk '{print $2}', awk 'NR>1{n+=NF} END{print n+0}', awk '!seen[$0]++', awk '/^---$/{i++; next} i>=1', jq -R .`,
);

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    any`0, 1, 7, 40, 010, 0xff, 4294967296, 9007199254740993, n, $n, octal, @{#s}, list[1], $(echo 3), -n, ~n, !n`,
    from`${tie('expression')} ${any`+, -, *, <<, >>, &, |, ^, <, ==, &&, ||`} ${tie('expression')}`,
    from`(${tie('expression')}) ${any`/ 7, % 5, ** 2`}`,
    from`(${tie('expression')} ? ${tie('expression')} : 2)`,
  ),
}));

const format = fc.oneof(
  from`'%${maybe(any`-, 0, +`)}${maybe(any`6`)}${any`d, x, o`}|' ${any`0, 42, -7, 010, 0x1f, 9007199254740993`}`,
  from`'%${maybe(any`-, 0`)}${maybe(any`8`)}${maybe(any`.0, .1, .2`)}${any`f, e, g`}|' ${any`0, 0.5, 2.5, 2.675, 1.005, -0.25, 99.95, 1234567.891, 1e-5`}`,
  from`'%${maybe(any`-5, 5, .2`)}s ${any`\xff, \0, \101, \t, \u2713, %%`}\n' ${several(from`'${word}'`, ' ')}`,
);

const simple = any`echo "at $?", true, false, n=$((n + 1)), echo "$n $s", s=@{s%a*}é, x=$(false; echo in), (exit 3), helper, exit 4, [ "$n" -gt 5 ], ((n -= 5)), grep -q a in, echo "$missing", mapfile -t list < in, read -ra list < in, echo "@{list[*]}" >> out`;
const { block } = fc.letrec<{ block: string }>((tie) => ({
  block: several(
    fc.oneof(
      { maxDepth: 2 },
      simple,
      from`${simple} ${any`&&, ||`} ${simple}`,
      from`if ${simple}; then ${tie('block')}; else ${simple}; fi`,
      from`for i in 1 2; do ${tie('block')}; done`,
      from`while IFS= read -r line; do echo "<$line>"; ${simple}; done < in`,
      from`( ${tie('block')} )`,
      from`eval '${simple}'`,
    ),
    '; ',
  ),
}));

const variables = 'n=5 octal=017 s=banana list=(3 4)';
const kinds = {
  pipelines: from`cat in | ${several(filter, ' | ', 2)} > out`,
  arithmetic: from`${fc.constant(variables)}; echo $((${expression})); ((n += ${expression})); echo $? $n`,
  formats: from`printf ${format} > out`,
  'control flow': from`${fc.constant(variables)}; helper() { false; echo helped; return 2; }
    ${maybe(any`set -e, set -eu, set -Eeo pipefail`)}
    ${maybe(any`trap 'echo "bye $?"' EXIT, trap 'echo "error $?"' ERR`)}
    ${block}`,
};

const settings = { seed: Number(process.env.SHELL_SEED ?? 18), numRuns: Number(process.env.SHELL_RUNS ?? 100) };

describe.runIf(available(hasGnuTools, 'Bash, GNU sed and coreutils'))(
  'the portable shell agrees with Bash, or stops,',
  () => {
    test.each(Object.entries(kinds))('on %s', { timeout: 3000 * settings.numRuns }, async (_kind, snippet) => {
      let stops = 0;
      const agrees = fc.asyncProperty(snippet, input, async (script, text) => {
        const { stderr, ...outcome } = await inPortableShell(script, { in: text });
        if (outcome.exitCode !== 0 && /The portable shell does not support|unbound variable/.test(stderr)) stops++;
        else expect(outcome).toEqual(inBash(script, { in: text }));
      });
      await fc.assert(agrees, settings);
      expect(stops).toBeLessThan(settings.numRuns / 10);
    });
  },
);
