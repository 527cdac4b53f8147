import appearance from './appearance.mjs'
import beyondChecks from './beyond-checks.mjs'
import controls from './controls.mjs'
import errors from './errors.mjs'
import hiddenFailures from './hidden-failures.mjs'
import layout from './layout.mjs'
import requests from './requests.mjs'
import sessions from './sessions.mjs'
import staleData from './stale-data.mjs'
import wrongResults from './wrong-results.mjs'

const KINDS = {
  'Hidden failures': hiddenFailures,
  'Wrong or repeated requests': requests,
  'Stale data': staleData,
  'Wrong results': wrongResults,
  'Errors and crashes': errors,
  'Controls and visibility': controls,
  'Sessions and redirects': sessions,
  'Sizes and colours': appearance,
  Layout: layout,
  'Beyond the checks': beyondChecks,
}

export const BUGS = Object.entries(KINDS).flatMap(([kind, bugs]) => bugs.map((bug) => ({ ...bug, kind })))
