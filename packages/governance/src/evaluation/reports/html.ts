import { escapeMarkup as text } from '@skillhelm/core';
import type { CaseResult, CheckResult, Estimate, EvaluationReport, Trial } from '../types.ts';
import { caveats, conclusion, count, duration, percent, withInterval } from './wording.ts';

const style = `
:root { color-scheme: light dark; --with: #1f6feb; --without: #c2740a; --line: #8884; --dim: light-dark(#57606a, #9da7b3);
  --pass: light-dark(#116329, #56d364); --fail: light-dark(#b3261e, #ff8a80); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin: 0; } h2 { font-size: 1.05rem; margin: 2rem 0 .5rem; } h3 { font-size: 1rem; margin: 1rem 0 .25rem; }
.dim { color: var(--dim); } .lead { font-size: 1.2rem; } .pass { color: var(--pass); } .fail { color: var(--fail); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); gap: 0 3rem; }
.row { display: grid; grid-template-columns: 7.5rem 1fr 11rem; gap: .75rem; align-items: center; font-variant-numeric: tabular-nums; }
.pair .row { grid-template-columns: 7.5rem 1fr 4rem; }
svg { width: 100%; height: 22px; overflow: visible; } .track { fill: var(--line); } line { stroke: currentColor; stroke-width: 1.5; }
.with { fill: var(--with); } .without { fill: var(--without); }
details { border-top: 1px solid var(--line); padding: .6rem 0; } summary { cursor: pointer; } summary .row { color: var(--dim); }
table { border-collapse: collapse; width: 100%; } td, th { text-align: left; vertical-align: top; padding: .25rem .75rem .25rem 0; border-top: 1px solid var(--line); }
td:first-child, th, .word { white-space: nowrap; }
pre { white-space: pre-wrap; background: #8881; padding: .75rem; max-height: 16rem; overflow: auto; border-radius: 6px; }
@media (max-width: 34rem) { .row { grid-template-columns: 6.5rem 1fr 5rem; } }`;

type Arm = 'with' | 'without';

const armNames = { with: 'With the skill', without: 'Without' };
const place = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** One bar on a track from 0 to 1, with a whisker for its interval. The figure beside it says the same in words. */
function bar(
  name: string,
  arm: Arm,
  share: number | null | undefined,
  figure: string,
  interval?: Estimate | null,
): string {
  const line = (from: number, to: number, top: number, bottom: number): string =>
    `<line x1="${place(from)}" x2="${place(to)}" y1="${top}" y2="${bottom}"/>`;
  const { low = 0, high = 0 } = interval ?? {};
  const whisker = interval ? line(low, high, 11, 11) + line(low, low, 6, 16) + line(high, high, 6, 16) : '';
  const filled = `<rect class="${arm}" y="4" height="14" rx="2" width="${place(share ?? 0)}"/>`;
  const chart = `<svg aria-hidden="true"><rect class="track" y="4" height="14" rx="2" width="100%"/>${filled}${whisker}</svg>`;
  return `<span class="row"><span>${name}</span>${chart}<span>${figure}</span></span>`;
}

const estimateBar = (name: string, arm: Arm, estimate: Estimate | null): string =>
  bar(name, arm, estimate?.value, withInterval(estimate), estimate);

function overview({ withSkill, withoutSkill }: EvaluationReport): string {
  const arms = [
    { arm: 'with' as Arm, ...withSkill },
    ...(withoutSkill ? [{ arm: 'without' as Arm, ...withoutSkill }] : []),
  ];
  function cost(title: string, key: 'tokens' | 'durationMs', format: (value: number) => string): string {
    const most = Math.max(1, ...arms.map((summary) => summary[key]));
    const bars = arms.map((summary) =>
      bar(armNames[summary.arm], summary.arm, summary[key] / most, format(summary[key])),
    );
    return `<section><h2>${title}</h2>${bars.join('')}</section>`;
  }
  return `<h2>Pass rate, with its 95% interval</h2>${arms.map(({ arm, passRate }) => estimateBar(armNames[arm], arm, passRate)).join('')}
<div class="pair">${cost('Tokens a run', 'tokens', count)}${cost('Time a run', 'durationMs', duration)}</div>`;
}

function verdict(passed: boolean | null): string {
  if (passed === null) return '<td class="dim">no verdict</td>';
  return passed ? '<td class="pass">✓ passed</td>' : '<td class="fail">✗ failed</td>';
}

function checkRow({ passed, method, text: statement, evidence }: CheckResult): string {
  return `<tr>${verdict(passed)}<td class="dim word">${text(method)}</td><td>${text(statement)}<br><span class="dim">${text(evidence)}</span></td></tr>`;
}

function trialSection({ withSkill, error, output, toolsCalled, checks, tokens, durationMs }: Trial): string {
  const facts = [`${count(tokens)} tokens`, duration(durationMs), ...new Set(toolsCalled)].join(' · ');
  const answer = typeof output === 'string' ? output : JSON.stringify(output);
  const body = error
    ? `<p class="fail">${text(error)}</p>`
    : `<table>${checks.map(checkRow).join('')}</table><pre tabindex="0">${text(answer)}</pre>`;
  return `<h3>${armNames[withSkill ? 'with' : 'without']} <span class="dim">${text(facts)}</span></h3>${body}`;
}

function caseSection({ id, prompt, withSkill, withoutSkill, trials }: CaseResult): string {
  const without = trials.some((trial) => !trial.withSkill)
    ? bar(armNames.without, 'without', withoutSkill, percent(withoutSkill))
    : '';
  const bars = bar(armNames.with, 'with', withSkill, percent(withSkill)) + without;
  return `<details><summary><b>${text(id)}</b> ${text(prompt)}${bars}</summary>${trials.map(trialSection).join('')}</details>`;
}

function triggerSection({ triggers, queries }: EvaluationReport): string {
  if (!triggers) return '';
  const rows = queries.map(
    ({ query, shouldTrigger, rate, passed }) =>
      `<tr>${verdict(passed)}<td>${shouldTrigger ? 'yes' : 'no'}</td><td>${percent(rate)}</td><td>${text(query)}</td></tr>`,
  );
  return `<h2>Triggering</h2>${estimateBar('Precision', 'with', triggers.precision)}${estimateBar('Recall', 'with', triggers.recall)}
<br><table><tr><th>Result</th><th>Expected</th><th>Triggered</th><th>Query</th></tr>${rows.join('')}</table>`;
}

/** The report as one HTML file, with no script and no request. */
export function toHtml(report: EvaluationReport): string {
  const { skill, digest, model, at, repeats, cases } = report;
  const facts = [
    digest.slice(7, 19),
    model,
    `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    `repeats: ${repeats}`,
    `${count(report.totalTokens)} tokens and ${duration(report.totalMs)} in all`,
  ];
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Evaluation of ${text(skill)}</title><style>${style}</style></head>
<body><main><h1>${text(skill)}</h1><p class="dim">${text(facts.join(' · '))}</p>
<p class="lead">${conclusion(report)}</p>${caveats(report)
    .map((note) => `<p class="dim">${text(note)}</p>`)
    .join('')}
${cases.length > 0 ? `${overview(report)}<h2>Cases</h2>${cases.map(caseSection).join('\n')}` : ''}
${triggerSection(report)}
</main></body></html>
`;
}
