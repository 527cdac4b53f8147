// Joins the history to what is in each checkout now: what passed, what did not, and what was never run.
import type {
  AppEvidence,
  Evidence,
  EvidenceQuery,
  ReportedVerdict,
  StandingVerdict,
  VerdictDetail,
  VerdictRecord,
} from '@reticle/core'
import { isAtOrBelow } from '@reticle/core/node'
import type { Changes } from '../change/changes.js'
import { placeOf } from '../fleet/state.js'
import { flowFilesIn } from '../flows/flow-files.js'
import { editsSince, type Edits } from '../history/code.js'
import type { History } from '../history/history.js'
import { placeAt, type Place } from '../history/place.js'
import { byOutcome, lineOf, standingOf, type Standing } from '../history/standing.js'
import type { Apps } from '../scope/apps.js'
import { appLately, appNow } from './app-now.js'
import { marksOf } from './marks.js'

const LISTED = 200
const OTHERS_LISTED = 20
/** A pull request takes attachments of 25 MB, and a picture grows by a third in HTML. */
const REPORT_PICTURE_BYTES = 12 * 1024 * 1024

interface Sources {
  apps: Apps
  changes: Changes
  history: History
}

interface AppVerdicts {
  place: Place
  standing: Standing[]
  neverRun: string[]
}

function savedFlowsIn(folder: string): string[] {
  try {
    return [...flowFilesIn(folder).keys()]
  } catch {
    // The verdicts of a checkout that cannot be read any more are still worth showing.
    return []
  }
}

function runningPlaces(apps: Apps): Place[] {
  return apps
    .list()
    .flatMap(({ projectId, checkout, folder, byPage }) =>
      checkout && folder && !byPage ? { projectId, checkout, folder } : [],
    )
}

/** One entry for each of the places, and for each other app that has a verdict. */
function byApp(standing: Standing[], places: Place[]): AppVerdicts[] {
  const all = [...places, ...standing.map(({ record }) => record)]
  return [...new Set(all.map(({ folder }) => folder))].flatMap((folder) => {
    const place = all.find((each) => each.folder === folder)
    const own = standing.filter(({ record }) => record.folder === folder)
    const ran = new Set(own.flatMap(({ record }) => (record.file ? record.name : [])))
    const neverRun = savedFlowsIn(folder).filter((name) => !ran.has(name))
    if (!place) return []
    own.sort((a, b) => byOutcome(a.record, b.record) || a.record.name.localeCompare(b.record.name, 'en'))
    return { place, standing: own, neverRun }
  })
}

const recordsOf = (standing: Standing[]): VerdictRecord[] => standing.map(({ record }) => record)
const saysAnything = ({ verdicts, neverRun, change }: AppEvidence): boolean =>
  verdicts.length + neverRun.length > 0 || change !== undefined

function entryOf(standing: Standing, edits?: Edits): StandingVerdict {
  const { kind, name } = standing.record
  const isOutdated = Boolean(edits?.loaded.length) || undefined
  return { ...lineOf(standing.record), kind, name, marks: marksOf(standing, edits), isOutdated }
}

function detail(history: History, standing: Standing, edits?: Edits): VerdictDetail {
  const { record, all } = standing
  const others = all.filter((other) => other !== record).slice(0, OTHERS_LISTED)
  return {
    record,
    marks: marksOf(standing, edits),
    others: others.map(lineOf),
    hasPicture: history.hasPicture(record.id),
  }
}

export async function fleetEvidence({ apps, changes, history }: Sources): Promise<Evidence> {
  const running = runningPlaces(apps)
  const found: AppEvidence[] = []
  // One after the other, so that many checkouts do not start as many git processes at once.
  for (const { place, standing, neverRun } of byApp(await history.standing(), running)) {
    const isRunning = running.includes(place)
    const { change, edits } = await appLately(changes, place, recordsOf(standing), isRunning)
    found.push({
      checkout: place.checkout,
      ...placeOf(place),
      verdicts: standing.slice(0, LISTED).map((each) => entryOf(each, edits.get(each.record.id))),
      more: Math.max(0, standing.length - LISTED) || undefined,
      neverRun,
      change,
    })
  }
  return { apps: found.filter(saysAnything), problems: history.problems() }
}

/** Any verdict that is still kept, also one that a later one has replaced. */
export async function detailOf(history: History, id: string): Promise<VerdictDetail | undefined> {
  const all = await history.standing()
  for (const standing of all) {
    const record = standing.all.find((each) => each.id === id)
    if (!record) continue
    const beside = recordsOf(all).filter(({ folder }) => folder === record.folder)
    const edits = await editsSince(record, [record, ...beside])
    const shown = record === standing.record ? standing : { ...standing, record, rounds: [] }
    return detail(history, shown, edits.get(id))
  }
  return undefined
}

/** The apps at and below a folder, and the one that it lies in. */
function isFor({ folder: asked }: EvidenceQuery): (place: Place) => boolean {
  if (asked === undefined) return () => true
  const own = placeAt(asked)
  return ({ checkout, folder }) =>
    folder === own.folder ||
    (isAtOrBelow(folder, asked) && (checkout === own.checkout || checkout === folder))
}

/** Failures get their pictures first, in case there is no room for all. */
async function addPictures(history: History, verdicts: ReportedVerdict[]): Promise<void> {
  let room = REPORT_PICTURE_BYTES
  for (const verdict of verdicts.toSorted((a, b) => byOutcome(a.record, b.record))) {
    const picture = room > 0 ? await history.picture(verdict.id) : undefined
    room -= picture?.length ?? 0
    verdict.picture = picture?.toString('base64')
  }
}

export async function reportedEvidence(
  { apps, changes, history }: Sources,
  query: EvidenceQuery,
): Promise<Evidence<ReportedVerdict>> {
  const { folder, since = 0, runId } = query
  await history.settled()
  const isAsked = isFor(query)
  const records = await history.list()
  const chosen = records.filter((record) =>
    runId ? record.runId === runId : isAsked(record) && record.at >= since,
  )
  const known = [...runningPlaces(apps), ...(folder ? [placeAt(folder)] : []), ...records].filter(isAsked)
  const found: AppEvidence<ReportedVerdict>[] = []
  for (const { place, standing, neverRun } of byApp(standingOf(chosen), known)) {
    const { change, edits } = await appNow(changes, place, recordsOf(standing))
    const verdicts = standing.map((each) => {
      const own = edits.get(each.record.id)
      return { ...entryOf(each, own), ...detail(history, each, own) }
    })
    found.push({ projectId: place.projectId, checkout: place.checkout, verdicts, neverRun, change })
  }
  await addPictures(
    history,
    found.flatMap(({ verdicts }) => verdicts),
  )
  return {
    apps: found.filter(saysAnything),
    problems: history.problems(folder ? known.map(({ checkout }) => checkout) : undefined),
  }
}
