/** Filled in by the build from package.json. */
declare const __VERSION__: string
export const VERSION: string = typeof __VERSION__ === 'string' ? __VERSION__ : 'unbuilt'
/** Raised only when a client, SDK or daemon of the number before can no longer talk to this one. */
export const PROTOCOL = 1
export const DEFAULT_PORT = 4400

/** The page socket's path on a dev server. The daemon serves it under the same path. */
export const PAGE_SOCKET_PATH = '/__reticle'
/** The fragment key that acquire stamps on a lease's first URL. */
export const LEASE_FRAGMENT_KEY = '__reticle'
/** The Playwright binding through which a leased page sends a LeaseMessage as JSON text. */
export const LEASE_BINDING = '__reticleSend'
/** The binding through which a leased page asks whether a mock answers a request. It exists once there is a mock. */
export const MOCK_BINDING = '__reticleMock'
/** Where a leased page has its PageConditions. */
export const CONDITIONS_GLOBAL = '__reticleConditions'
/** The global on which a build plugin leaves the AppStamp. */
export const STAMP_GLOBAL = '__RETICLE_STAMP__'
/** `globalThis[Symbol.for(BRIDGE_KEY)]` is the page's PageBridge. */
export const BRIDGE_KEY = 'reticle.bridge'
/** Where the page's globals are kept as they were before app code ran. */
export const NATIVES_GLOBAL = '__reticleNatives'
/** The function through which a lease's engine is called, with and for JSON text. */
export const ENGINE_GLOBAL = '__reticleCall'
/** The panel's host element, which outlines, targets and events leave out. */
export const PANEL_TAG = 'reticle-panel'
/** `iframe[Symbol.for(FRAME_KEY)]` is the key by which the driver knows the frame inside. */
export const FRAME_KEY = 'reticle.frame'
/** Carries a Vue template's line. Vue reserves this prop, so it reaches neither the DOM nor a component's attrs. */
export const VUE_LINE_PROP = 'ref_key'
/** Carries `file:line` on an element of an `.astro` file, with the file URI-encoded. */
export const ASTRO_SOURCE_ATTRIBUTE = 'data-reticle-source'
