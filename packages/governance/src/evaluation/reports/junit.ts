import { clip, escapeMarkup, oneLine } from '@skillhelm/core';
import { checkThresholds, type Thresholds } from '../threshold.ts';
import type { CaseResult, EvaluationReport } from '../types.ts';
import { percent } from './wording.ts';

interface TestCase {
  name: string;
  ms?: number;
  fault?: { kind: 'failure' | 'error'; message: string; details?: string };
}

// XML 1.0 has no way to write most control characters.
const xml = (text: string): string =>
  escapeMarkup(text.toWellFormed().replaceAll(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, '\ufffd'));

function fromCase({ id, prompt, trials, withSkill }: CaseResult): TestCase {
  const own = trials.filter((trial) => trial.withSkill);
  const test = {
    name: `${id}: ${clip(oneLine(prompt), 100)}`,
    ms: own.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
  const checks = own.flatMap((trial) => trial.checks);
  const error = own.find((trial) => trial.error)?.error ?? checks.find(({ passed }) => passed === null)?.evidence;
  if (error) return { ...test, fault: { kind: 'error', message: error } };
  const failed = checks
    .filter(({ passed }) => !passed)
    .map(({ method, text, evidence }) => `[${method}] ${text}: ${evidence}`);
  if (failed.length === 0) return test;
  return {
    ...test,
    fault: { kind: 'failure', message: `${percent(withSkill)} of the checks passed`, details: failed.join('\n') },
  };
}

function suite(name: string, tests: readonly TestCase[]): string[] {
  if (tests.length === 0) return [];
  const total = (kind: string): number => tests.filter(({ fault }) => fault?.kind === kind).length;
  return [
    `  <testsuite name="${xml(name)}" tests="${tests.length}" failures="${total('failure')}" errors="${total('error')}">`,
    ...tests.map(({ name: test, ms = 0, fault }) => {
      const inner = fault
        ? `<${fault.kind} message="${xml(fault.message)}">${xml(fault.details ?? '')}</${fault.kind}>`
        : '';
      return `    <testcase classname="${xml(name)}" name="${xml(test)}" time="${ms / 1000}">${inner}</testcase>`;
    }),
    '  </testsuite>',
  ];
}

/** A test for each case with the skill, each trigger query, and the thresholds. Runs without the skill fail nothing. */
export function toJUnit(report: EvaluationReport, thresholds: Thresholds = {}): string {
  const queries = report.queries.map(({ query, shouldTrigger, rate, passed }): TestCase => ({
    name: `${shouldTrigger ? 'triggers' : 'does not trigger'}: ${query}`,
    fault: passed ? undefined : { kind: 'failure', message: `It triggered in ${percent(rate)} of the runs` },
  }));
  const missed = checkThresholds(report, thresholds);
  const threshold: TestCase = {
    name: 'reaches its thresholds',
    fault: missed && { kind: 'failure', message: missed.message },
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${xml(report.skill)}" time="${report.totalMs / 1000}">`,
    ...suite(`${report.skill}.cases`, report.cases.map(fromCase)),
    ...suite(`${report.skill}.triggers`, queries),
    ...suite(`${report.skill}.thresholds`, thresholds.passRate || thresholds.triggers ? [threshold] : []),
    '</testsuites>\n',
  ].join('\n');
}
