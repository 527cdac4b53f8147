import { NATIVES_GLOBAL } from '@reticle/core/page'

/** The table of natives.ts, for the chunks that only ever load after it. */
export const NATIVES = (globalThis as Record<string, unknown>)[NATIVES_GLOBAL]
