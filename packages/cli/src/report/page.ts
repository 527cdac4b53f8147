// One HTML file with no script and nothing to load, which says first what did not pass.
import { basename } from 'node:path'
import {
  VERSION,
  type AppEvidence,
  type Evidence,
  type ChangeSummary,
  type ReportedVerdict,
  type VerdictLine,
  type VerdictRecord,
} from '@reticle/core'
import { Html, html } from './html.js'
import { STYLES } from './styles.js'

/** More failures than this would push the rest out of sight, so the others are folded. */
const OPEN_FAILURES = 3

export interface Report extends Evidence<ReportedVerdict> {
  /** Which verdicts it holds, as a sentence. */
  scope: string
  /** What it calls the saved flows that have none of them. */
  notRun: 'never run' | 'not run'
  /** Why the run that it tells of broke off. */
  error?: string
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ')
const didNotPass = ({ outcome }: VerdictLine): boolean => outcome !== 'pass' && outcome !== 'unchecked'

/** A pass on code that has changed since is told apart from the rest. */
const groupOf = ({ outcome, isOutdated }: ReportedVerdict): string =>
  outcome === 'pass' && isOutdated ? 'outdated' : outcome

/** In UTC, since its reader may be anywhere. */
export function timeOf(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
}

/** The counts that are not zero, worst first, each with its tone. */
export function tallyOf({ apps, notRun, error }: Report): [tone: string, text: string][] {
  const verdicts = apps.flatMap((app) => app.verdicts)
  const having = (wanted: string): number => verdicts.filter((verdict) => groupOf(verdict) === wanted).length
  const counts: [string, number, string][] = [
    ['fail', verdicts.filter(didNotPass).length, 'did not pass'],
    ['pass', having('pass'), 'passed'],
    ['unknown', having('outdated'), 'passed on older code'],
    ['unchecked', having('unchecked'), 'unchecked'],
    ['unknown', apps.flatMap((app) => app.neverRun).length, notRun],
  ]
  const told = counts.flatMap(([tone, count, name]): [string, string][] =>
    count ? [[tone, `${count} ${name}`]] : [],
  )
  if (error) return [['fail', 'The run broke off'], ...told]
  return told.length ? told : [['unknown', 'Nothing was verified']]
}

function badge({ outcome, notRun }: Pick<VerdictLine, 'outcome' | 'notRun'>): Html {
  return html`<span class="badge" data-tone="${outcome}">${notRun ? 'did not start' : outcome}</span>`
}

function facts(given: Record<string, string | undefined>): Html[] {
  return Object.entries(given).flatMap(([term, text]) =>
    text
      ? html`<dt>${term}</dt>
          <dd>${text}</dd>`
      : [],
  )
}

function codes(names: string[]): Html[] {
  return names.map((name) => html`<code>${name}</code> `)
}

function changeOf({ ran, of, neverRan, notSeen, reason }: ChangeSummary): Html {
  const count = of ? `${ran} of ${counted(of, 'changed line')} ran under a pass.` : undefined
  return html`<p>${count ?? reason ?? 'No changed line can run in a page.'}</p>
    ${neverRan && html`<p><span class="muted">Never ran</span> ${codes(neverRan)}</p>`}
    ${notSeen && html`<p><span class="muted">Not seen in a page</span> ${codes(notSeen)}</p>`}`
}

function stepsOf({ steps, earlierSteps, unreachedSteps }: VerdictRecord): Html {
  const rows = steps.map(
    ({ number, text, checks = [], outcome }) =>
      html`<li data-tone="${outcome}">
        ${number !== undefined && html`<span class="number">${number}</span>`}
        <div>${text && html`<p>${text}</p>`}${checks.map((check) => html`<p>expect ${check}</p>`)}</div>
        ${outcome && badge({ outcome })}
      </li>`,
  )
  return html`${!!earlierSteps && html`<p class="muted">${counted(earlierSteps, 'earlier step')} not kept</p>`}
  ${
    rows.length > 0 &&
    html`<ul class="steps">
      ${rows}
    </ul>`
  }
  ${!!unreachedSteps && html`<p class="muted">${counted(unreachedSteps, 'step')} not reached</p>`}`
}

function aboutOf({ record, others }: ReportedVerdict): Html[] {
  const { outcome, steps, file, by, sessionId, at, branch, commit, isDirty, url, isPictureWithheld } = record
  const step = outcome === 'pass' ? undefined : steps.find((each) => each.outcome === outcome)?.number
  return facts({
    [step === undefined ? 'Flow' : `Step ${step}`]: file,
    By: dotted(by === 'agent' ? 'an agent' : 'a command', sessionId, timeOf(at)),
    Code: dotted(branch, commit?.slice(0, 7), isDirty && 'with uncommitted edits'),
    Page: url,
    History: others.map((other) => other.outcome).join(', '),
    Picture: isPictureWithheld ? 'The last screen showed a secret, so none was kept.' : undefined,
  })
}

function verdictOf(verdict: ReportedVerdict, isOpen: boolean): Html {
  const { record, name, kind, gist, marks, picture } = verdict
  const toneOf = (isGood?: boolean): string => (isGood ? 'pass' : 'unknown')
  const chips = [...new Map(marks.map(({ text, isGood }) => [text, isGood]))].map(
    ([text, isGood]) => html` <span class="mark" data-tone="${toneOf(isGood)}">${text}</span>`,
  )
  const problems = record.problems.map(({ expected, observed, source, hint }) => {
    const told = facts({ Expected: expected, Observed: observed, Source: source, Hint: hint })
    return html`<dl class="tinted" data-tone="${record.outcome}">${told}</dl>`
  })
  return html`<details ${isOpen && 'open'}>
    <summary>
      ${badge(verdict)}
      <span><b>${name}</b> <span class="muted">${kind}</span>${chips} <span class="gist">${gist}</span></span>
    </summary>
    <div class="body">
      <div>
        ${problems}
        ${marks.map(({ detail, isGood }) => html`<p class="tinted" data-tone="${toneOf(isGood)}">${detail}</p>`)}
        <dl>${aboutOf(verdict)}</dl>
        ${record.change && changeOf(record.change)} ${stepsOf(record)}
      </div>
      ${picture && html`<img alt="The last screen" src="data:image/jpeg;base64,${picture}" />`}
    </div>
  </details>`
}

function section(title: string, content: Html | Html[] | undefined): Html | false {
  const isEmpty = [content ?? []].flat().length === 0
  return (
    !isEmpty &&
    html`<section aria-label="${title}">
      <h3>${title}</h3>
      <div class="box">${content}</div>
    </section>`
  )
}

function appOf(app: AppEvidence<ReportedVerdict>, { notRun }: Report): Html {
  const { projectId, checkout, verdicts, neverRun, change } = app
  const folded = (wanted: string): Html[] =>
    verdicts.filter((verdict) => groupOf(verdict) === wanted).map((verdict) => verdictOf(verdict, false))
  const failures = verdicts
    .filter(didNotPass)
    .map((verdict, index) => verdictOf(verdict, index < OPEN_FAILURES))
  const [newest] = verdicts.map(({ record }) => record).sort((a, b) => b.at - a.at)
  return html`<h2>${projectId ?? basename(checkout)}</h2>
    <p class="muted">${dotted(basename(checkout), newest?.branch, newest?.commit?.slice(0, 7))}</p>
    ${section('Did not pass', failures)} ${section('The change', change && changeOf(change))}
    ${section(`Flows ${notRun}`, neverRun.length ? html`<p>${codes(neverRun)}</p>` : undefined)}
    ${section('Acted or looked, and checked nothing', folded('unchecked'))}
    ${section('Passed on older code', folded('outdated'))} ${section('Passed', folded('pass'))}`
}

export function toPage(report: Report): string {
  const tally = tallyOf(report)
  const hasFailure = ({ verdicts }: AppEvidence): number => Number(verdicts.some(didNotPass))
  const apps = report.apps.toSorted((a, b) => hasFailure(b) - hasFailure(a))
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="content-security-policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
        />
        <title>Reticle: ${tally.map(([, text]) => text).join(', ')}</title>
        ${new Html(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <header>
          <p class="muted">Reticle report</p>
          <h1>
            ${tally.map(([tone, text], index) => html`${index > 0 && ', '}<span data-tone="${tone}">${text}</span>`)}
          </h1>
          <p class="muted">${report.scope} Written ${timeOf(Date.now())} by Reticle ${VERSION}.</p>
          ${report.error && html`<p class="tinted" data-tone="fail">${report.error}</p>`}
          ${report.problems.map((problem) => html`<p class="tinted" data-tone="unknown">${problem}</p>`)}
        </header>
        <main>${apps.map((app) => appOf(app, report))}</main>
      </body>
    </html>`.source
}
