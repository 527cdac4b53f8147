import { inert } from '../terminal.js'
import { causeOf, detailsOf, tally, titleOf, type Outcome } from './outcome.js'

/** XML 1.0 cannot hold most control characters or U+FFFE and U+FFFF, even as references. */
function escape(text: string): string {
  return inert(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : ` ${name}="${escape(String(value))}"`))
    .join('')
}

function time(ms: number): string {
  return (ms / 1000).toFixed(3)
}

/** `unknown` is an error and never a skip, which CI systems would show as green. */
function testCase(outcome: Outcome): string[] {
  const { verdict, at, ms, error, screenshot } = outcome
  const file = at?.replace(/:\d+$/, '')
  const opening = `    <testcase${attributes({ name: titleOf(outcome), classname: 'reticle', file, time: time(ms) })}`
  if (verdict === 'pass' && !outcome.warnings?.length && !outcome.proof) return [`${opening}/>`]
  const tag = verdict === 'fail' ? 'failure' : 'error'
  const details = detailsOf(outcome).map(([label, text]) => escape(`${label}: ${text}`))
  if (verdict === 'pass')
    return [`${opening}>`, `      <system-out>${details.join('\n')}</system-out>`, '    </testcase>']
  return [
    `${opening}>`,
    `      <${tag}${attributes({ message: causeOf(outcome), type: error?.code ?? verdict })}>${details.join('\n')}</${tag}>`,
    ...(screenshot ? [`      <system-out>[[ATTACHMENT|${escape(screenshot)}]]</system-out>`] : []),
    '    </testcase>',
  ]
}

export function toJunit(outcomes: Outcome[], ms: number): string {
  const { failed, unknown } = tally(outcomes)
  const totals = attributes({
    name: 'reticle',
    tests: outcomes.length,
    failures: failed,
    errors: unknown,
    time: time(ms),
  })
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals}>`,
    `  <testsuite${totals}>`,
    ...outcomes.flatMap(testCase),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n')
}
