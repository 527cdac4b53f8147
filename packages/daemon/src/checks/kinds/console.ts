import type { CheckOf } from '@reticle/core'
import { wasCut, type Lane } from '../../session/event-log.js'
import { isDevChatter } from '../../session/event-rules.js'
import { countedClaim, droppedNote, judgeCount, quantified, type CheckKind } from '../kind.js'
import { list, showConsole } from '../wording.js'

function collapse(text: string): string {
  return text.replace(/\s+/g, ' ')
}

export const consoleCheck: CheckKind<CheckOf<'console'>> = {
  evidence: 'traffic',
  expected(check) {
    const containing = check.contains ? ` containing ${JSON.stringify(check.contains)}` : ''
    return quantified(check, `console ${check.level ?? 'message'}${containing}`)
  },
  claim: countedClaim,
  prepare:
    (check, { session, cursor }) =>
    () => {
      const { level, contains = '' } = check
      const all = session.events.since(cursor, 'console').filter((event) => contains || !isDevChatter(event))
      const ofLevel = all.filter((event) => !level || event.level === level)
      const hasText = ({ text }: { text: string }): boolean =>
        collapse(text).includes(collapse(contains).trim())
      const events = ofLevel.filter(hasText)
      const seen = events.reduce((sum, { times }) => sum + times, 0)

      const lanes: Lane[] = level ? [level === 'error' ? 'errors' : 'logs'] : ['errors', 'logs']
      const isCut = ofLevel.some((event) => wasCut(event.text) && !hasText(event))
      const gap =
        droppedNote(session.events.droppedSince(cursor, lanes), 'messages') ??
        (isCut ? 'a message was too long to keep whole' : undefined)

      const near = all.filter((event) => !isDevChatter(event) && (ofLevel.includes(event) || hasText(event)))
      const shown = list((seen ? events : near.slice(-20)).map((event) => showConsole(event)))
      const observed = seen ? `${seen}: ${shown}` : `none${shown && `; there was ${shown}`}`
      return { ...judgeCount(check, seen, observed, gap), events, stack: events[0]?.stack }
    },
}
