import { once } from 'node:events'
import { sharedRig } from '@reticle/testing'
import { afterAll, describe, expect, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { attachedTab } from '../attached/open-tab.js'
import { answer, app, eventStream, GO, NO_ERRORS, PATIENTLY, posted, text } from './fixtures.js'

const rig = await sharedRig()
let pushed
/** Each message lists the replies that it wants, as pairs of a delay and a text. `/feed` also ticks unasked. */
const sockets = new WebSocketServer({ port: 0, host: '127.0.0.1' }).on('connection', (socket, { url }) => {
  const ticking = url === '/feed' ? setInterval(() => socket.send('tick'), 150) : undefined
  if (url === '/pushed') pushed = socket
  socket.on('close', () => clearInterval(ticking))
  socket.on('message', (data) => {
    for (const [ms, reply] of JSON.parse(String(data))) setTimeout(() => socket.send(reply), ms)
  })
})
await once(sockets, 'listening')
afterAll(async () => {
  await rig.close()
  sockets.close()
})

const streamed = (type: string, ms: number) => (_request, response) => {
  response.writeHead(200, { 'content-type': type }).write('data: working\n\n'.padEnd(2000))
  setTimeout(() => response.end('data: refused\n\n'), ms)
}
const ROUTES = {
  '/api/save': answer(201),
  '/api/accept': (request, response) => {
    answer(202)(request, response)
    setTimeout(() => pushed.send('refused'), 400)
  },
  '/api/poll': answer(200, {}, 220),
  '/api/events': eventStream,
  '/api/stream': streamed('application/x-ndjson', 400),
  '/api/slow-stream': streamed('text/event-stream', 3500),
  '/api/sse': streamed('text/event-stream', 400),
  '/lazy.js': 'export {}',
  '/worker.js': `const serve = (port) => (port.onmessage = ({ ports }) => setTimeout(() => (ports[0] ?? port).postMessage('refused'), 400))
    serve(self); onconnect = ({ ports }) => serve(ports[0])`,
  '/port.js': `onmessage = ({ ports: [port] }) => (port.onmessage = () => setTimeout(() => port.postMessage('refused'), 400))`,
  '/frame': `<script>onmessage = () => setTimeout(() => parent.postMessage('refused', '*'), 400)</script>`,
}

const PRELUDE = `const takeBack = () => { show(''); console.error('Refused') }
  const onRefusal = ({ data }) => data === 'refused' && takeBack()
  const connect = (path = '') => {
    window.socket = Object.assign(new WebSocket('ws://127.0.0.1:${sockets.address().port}/' + path), { onmessage: onRefusal })
    window.ready = new Promise((resolve) => (socket.onopen = resolve))
  }
  const ask = (...replies) => socket.send(JSON.stringify(replies))
  const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)))
  const database = () => done(Object.assign(indexedDB.open('app'), { onupgradeneeded() { this.result.createObjectStore('rows') } }))
  const write = (db) => { const writing = db.transaction('rows', 'readwrite'); writing.objectStore('rows').put(1, 1); return done(writing) }`

interface Page {
  /** Runs as the page loads. */
  load?: string
  html?: string
  click: string
}

/** Clicks once on a page of its own. The tests of this file mostly wait, so they run side by side. */
async function click(page: Page, checks: object[], extra = {}, open = rig.page.bind(rig)) {
  const tab = await open(
    app(page.click, `${page.html ?? ''}<script>${PRELUDE}\n${page.load ?? ''}</script>`),
    ROUTES,
  )
  try {
    await tab.evaluate('window.ready')
    return await tab.act(GO, { expect: checks, ...extra })
  } finally {
    await (tab.page ? tab.page.close() : tab.release())
  }
}

/** The first `always` are in every run, and the others in the full one. */
function cases<Value>(always: number, table: Record<string, Value>): [string, Value][] {
  return Object.entries(table).slice(0, process.env.FULL ? undefined : always)
}

const TAKEN_BACK: Record<string, Page> = {
  "on a WebSocket's reply": { load: 'connect()', click: `ask([400, 'refused'])` },
  "on a worker's reply": {
    load: `const worker = Object.assign(new Worker('/worker.js'), { onmessage: onRefusal })`,
    click: 'worker.postMessage(1)',
  },
  'after IndexedDB': { click: 'await write(await database()); await sleep(400); takeBack()' },
  'at the end of a streamed POST': {
    click: `const reader = (await post('/api/stream')).body.getReader(); while (!(await reader.read()).done); takeBack()`,
  },
  "by a timer that a framework's scheduler arms, as React does to reveal suspended content": {
    load: `const { port1, port2 } = new MessageChannel(); port1.onmessage = () => setTimeout(takeBack, 300)`,
    click: `await fetch('/api/save'); port2.postMessage(0)`,
  },
  'by such a timer after a module has loaded': {
    load: `const { port1, port2 } = new MessageChannel(); port1.onmessage = () => sleep(300).then(takeBack)`,
    click: `await import('/lazy.js'); port2.postMessage(0)`,
  },
  'by a timer after the last piece of a streamed GET': {
    click: `for await (const piece of (await fetch('/api/stream')).body); setTimeout(takeBack, 300)`,
  },
  'by what is pushed after a write': {
    load: `connect('pushed')`,
    click: `await post('/api/accept')`,
  },
  'after a receipt': { load: 'connect()', click: `ask([0, 'received'], [400, 'refused'])` },
  'on a socket that also carries a feed': { load: `connect('feed')`, click: `ask([400, 'refused'])` },
  'on the second of two replies': { load: 'connect()', click: `ask([0, 'fine']); ask([1500, 'refused'])` },
  'on a socket that the click opens': { click: `connect(); await ready; ask([400, 'refused'])` },
  'by a worker that the click starts': {
    click: `Object.assign(new Worker('/worker.js'), { onmessage: onRefusal }).postMessage(1)`,
  },
  'by a shared worker': {
    load: `const { port } = new SharedWorker('/worker.js'); port.onmessage = onRefusal`,
    click: 'port.postMessage(1)',
  },
  'over a channel to a worker': {
    load: `const { port1, port2 } = new MessageChannel(); port1.onmessage = onRefusal; new Worker('/port.js').postMessage(0, [port2])`,
    click: 'port1.postMessage(1)',
  },
  'by a hidden frame': {
    html: '<iframe hidden src="/frame"></iframe>',
    load: `onmessage = onRefusal; window.ready = new Promise((resolve) => (onload = () => resolve()))`,
    click: `frames[0].postMessage(1, '*')`,
  },
  'after a run of transactions': {
    click:
      'const db = await database(); for (const end = Date.now() + 400; Date.now() < end; ) await write(db); takeBack()',
  },
  'after one long transaction': {
    click: `const writing = (await database()).transaction('rows', 'readwrite'), rows = writing.objectStore('rows'), end = Date.now() + 400
      const more = () => (Date.now() < end ? (rows.get(1).onsuccess = more) : writing.abort()); writing.onabort = takeBack; more()`,
  },
  'after hashing and reading a file': {
    click: `await crypto.subtle.digest('SHA-256', await new Blob([new Uint8Array(3e7)]).arrayBuffer()); await sleep(300); takeBack()`,
  },
  'at the end of a piped stream': {
    click: `for await (const piece of (await post('/api/sse')).body.pipeThrough(new TextDecoderStream())); takeBack()`,
  },
  'at the end of a stream that is read whole': { click: `await (await post('/api/sse')).text(); takeBack()` },
  'at the end of a stream read by XHR': {
    click: `const xhr = new XMLHttpRequest(); xhr.onload = takeBack; xhr.open('POST', '/api/sse'); xhr.send()`,
  },
  'by an event source': {
    click: `const feed = new EventSource('/api/sse'); feed.onerror = () => (feed.close(), takeBack())`,
  },
}
const saving = (page: Page): Page => ({ ...page, click: `show('Saved'); ${page.click}` })

describe.concurrent('"Saved" fails when it is taken back', () => {
  test.each(cases(5, TAKEN_BACK))('%s', async (_name, page) => {
    expect(await click(saving(page), [text('Saved')])).toMatchObject({
      verdict: 'fail',
      failures: [{ observed: expect.stringMatching(/^not shown.*Refused/) }],
    })
  })

  test.runIf(process.env.FULL)('by a reply, with no error', async () => {
    const page = { load: `connect(); socket.onmessage = () => show('')`, click: `ask([400, 'refused'])` }
    expect((await click(saving(page), [text('Saved')])).verdict).toBe('fail')
  })

  test.each(cases(1, TAKEN_BACK).slice(0, 4))("%s, in a person's tab", async (_name, page) => {
    const open = (html, routes) => attachedTab(rig, html, routes)
    expect((await click(saving(page), [NO_ERRORS], PATIENTLY, open)).verdict).toBe('fail')
  })
})

describe.concurrent('an absence fails on what is put off', () => {
  const FAIL = `show('Search failed'); console.error('Search failed')`
  const PUT_OFF: Record<string, Page> = {
    'by an interval that clears itself, and then a request that outlasts any loop': {
      click: `const id = setInterval(async () => { clearInterval(id); await (await post('/api/slow-stream')).text(); ${FAIL} }, 300)`,
    },
    'by a countdown on an interval': {
      click: `let left = 4; const id = setInterval(() => { if (!--left) { clearInterval(id); ${FAIL} } }, 200)`,
    },
    'for twenty animation frames': {
      click: `for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame); ${FAIL}`,
    },
    'until the page is idle': { click: `requestIdleCallback(() => setTimeout(() => { ${FAIL} }, 100))` },
    'by a scheduler task': { click: `scheduler.postTask(() => { ${FAIL} }, { delay: 400 })` },
    'until an animation has finished': { click: `await go.animate({ opacity: 0.5 }, 400).finished; ${FAIL}` },
    'until a transition has ended': {
      html: '<style>button { transition: opacity 400ms }</style>',
      click: `go.addEventListener('transitionend', () => { ${FAIL} }); go.style.opacity = 0.5`,
    },
  }
  test.each(cases(2, PUT_OFF))('%s', async (_name, page) => {
    expect(await click(page, [text('Search failed', { absent: true }), NO_ERRORS], PATIENTLY)).toMatchObject({
      verdict: 'fail',
      failures: [{ observed: expect.stringContaining('it is shown') }, {}],
    })
  })
})

describe.concurrent('an exact count fails on a second POST', () => {
  const AGAIN = `post('/api/save')`
  const ROUNDS = {
    'after five rounds of a 150 ms timer': `let left = 5; (function wait() { left-- ? setTimeout(wait, 150) : ${AGAIN} })()`,
    'after eight sleeps in a loop': `for (let n = 0; n < 8; n++) await sleep(100); ${AGAIN}`,
    'after five ticks of an interval': `let left = 5; const id = setInterval(() => --left || (clearInterval(id), ${AGAIN}), 150)`,
    'after a short poll': `for (let n = 0; n < 3; n++) { await sleep(100); await fetch('/api/poll') } ${AGAIN}`,
    'after rounds that an effect re-arms': `let left = 6; const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => (left-- ? setTimeout(() => port2.postMessage(0), 100) : ${AGAIN}); port2.postMessage(0)`,
  }
  test.each(cases(1, ROUNDS))('%s', async (_name, rounds) => {
    const result = await click(
      { click: `${AGAIN}; ${rounds}` },
      [posted('/api/save', { count: 1 })],
      PATIENTLY,
    )
    expect(result).toMatchObject({
      verdict: 'fail',
      failures: [{ observed: expect.stringContaining('2 requests') }],
    })
  })
})

describe.concurrent('a true pass stands', () => {
  const BESIDE: Record<string, Page> = {
    'beside a poll, a clock and a feed': {
      load: `connect('feed'); setInterval(() => fetch('/api/poll'), 200); setInterval(() => (document.title = Date.now()), 100)
        socket.onmessage = () => setTimeout(() => fetch('/api/poll'), 100)`,
      click: '',
    },
    'when a socket accepts': { load: 'connect()', click: `ask([100, 'fine'])` },
    'beside a frame that is never drawn': {
      html: `<div style="height: 9000px"></div><iframe sandbox="allow-scripts" srcdoc="<script>onmessage = () => requestAnimationFrame(() => {})</script>"></iframe>`,
      click: `frames[0].postMessage(1, '*')`,
    },
    'beside a loop of animation frames': { click: '(function draw() { requestAnimationFrame(draw) })()' },
    'beside a feed that the page load asked for by POST': {
      load: `fetch('/api/events', { method: 'POST' }).then(({ body }) => body.pipeTo(new WritableStream()))`,
      click: '',
    },
    'when the app stops reading a stream': {
      click: `await (await post('/api/stream')).body.pipeThrough(new TextDecoderStream()).getReader().read()`,
    },
    'when the app cancels a stream': {
      click: `for await (const piece of (await post('/api/events')).body) break`,
    },
  }
  test.each(cases(2, BESIDE))('%s', async (_name, page) => {
    const saved = { ...page, click: `await post('/api/save'); show('Saved'); ${page.click}` }
    const { verdict, failures, warnings } = await click(
      saved,
      [text('Saved'), posted('/api/save', { count: 1 }), NO_ERRORS],
      PATIENTLY,
    )
    expect({ verdict, failures, warnings }).toEqual({ verdict: 'pass' })
  })

  test('when its toast times out while a message goes unanswered, and both are named', async () => {
    const page = { load: 'connect()', click: `show('Saved'); ask(); setTimeout(show, 2500, '')` }
    expect(await click(page, [text('Saved'), NO_ERRORS], PATIENTLY)).toMatchObject({
      verdict: 'pass',
      warnings: [
        expect.stringContaining('a reply from the socket'),
        expect.stringContaining('went away with no error'),
      ],
    })
  })

  test('but not while the answer to a write is still streaming', async () => {
    const page = { click: `(await post('/api/events')).body.pipeTo(new WritableStream())` }
    expect(await click(page, [NO_ERRORS], { timeoutMs: 500 })).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: expect.stringContaining('POST /api/events') }],
    })
  })
})

describe.concurrent('a toast that leaves by itself was not absent', () => {
  const toast = { click: `show('Failed'); setTimeout(show, 2500, '')` }
  const absent = text('Failed', { absent: true })
  const anyOf = (...checks) => ({ kind: 'anyOf', checks })
  const CHECKS = {
    'inside anyOf': anyOf(absent, text('Retrying')),
    'outside anyOf': absent,
    'as an element, in the last branch': anyOf(text('Retrying'), {
      kind: 'element',
      target: { text: 'Failed' },
      absent: true,
    }),
    'beside a branch that cannot be judged': anyOf(absent, { kind: 'signal', name: 'saved' }),
    'beside a request that is not made': anyOf(posted('/api/save'), absent),
  }
  test.each(cases(1, CHECKS))('%s', async (_name, check) => {
    expect(await click(toast, [check], PATIENTLY)).toMatchObject({
      verdict: 'unknown',
      failures: [{ observed: expect.stringContaining('appeared after acting') }],
    })
  })
})

describe.concurrent('absences are unknown in an app that did not start', () => {
  const ENTRY = '<div id="root"></div><script type="module" src="/main.js"></script>'
  const BROKEN = {
    'its entry module answers 404': [ENTRY, {}, '/main.js 404'],
    'a module that it imports answers 500': [
      ENTRY,
      { '/main.js': `import '/app.js'`, '/app.js': answer(500) },
      '/app.js 500',
    ],
    'a placeholder is left showing': [`Loading…${ENTRY}`, {}, '/main.js 404'],
    'HTML is served for its module': [
      ENTRY,
      {
        '/main.js': (_request, response) =>
          response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
      },
      'not a script',
    ],
  }
  test.each(cases(2, BROKEN))('%s', async (_name, [html, routes, cause]) => {
    const tab = await rig.page(html, routes)
    const result = await tab.assert([text('Error', { absent: true }), posted('/api/save', { absent: true })])
    await tab.release()
    const unknown = { observed: expect.stringContaining(cause) }
    expect(result).toMatchObject({ verdict: 'unknown', failures: [unknown, unknown] })
  })

  test('and not in one that only misses an optional script', async () => {
    const page = { html: '<script src="/analytics.js"></script>', click: '' }
    expect((await click(page, [text('Error', { absent: true })])).verdict).toBe('pass')
  })
})
