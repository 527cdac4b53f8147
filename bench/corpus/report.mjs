const RESULTS = ['caught', 'unknown', 'missed', 'false pass', 'unexplained']

function table([head, ...rows]) {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function describeBug({ bug, result, outcome, step, said }) {
  const ending = outcome === 'pass' ? 'the flow passed' : `${outcome} at step ${step}: ${said}`
  const due = result === 'caught' || bug.beyond ? '' : ` (due at step ${bug.step})`
  return `${result.padEnd(11)} ${bug.id} [${bug.flow}]${due}: ${ending}`
}

export function describeAlarm({ app, flow, outcome, step, said }) {
  return `false alarm ${flow} [${app}]: ${outcome} at step ${step}: ${said}`
}

export function summarizeBugs(results) {
  const rowOf = (title, some) => [
    title,
    some.length,
    ...RESULTS.map((wanted) => some.filter(({ result }) => result === wanted).length),
  ]
  const kinds = [...new Set(results.map(({ bug }) => bug.kind))]
  const notCaught = results
    .filter(({ result }) => result !== 'caught')
    .map(({ bug, result }) => `- ${result}: ${bug.id}. ${bug.what} ${bug.beyond ?? ''}`.trim())
  return [
    table([
      ['kind', 'bugs', ...RESULTS],
      ...kinds.map((kind) =>
        rowOf(
          kind,
          results.filter(({ bug }) => bug.kind === kind),
        ),
      ),
      rowOf('All', results),
    ]),
    '',
    ...notCaught,
  ].join('\n')
}
