/** The protocol, or the URL without its query, of a socket that is the dev server's or Reticle's. */
export const DEV_SOCKET = /^vite-|\/(__reticle|_next\/(webpack-)?hmr|__webpack_hmr|rsbuild-hmr|_nuxt\/?$)/
/** webpack's dev server listens on `/ws`, as many apps do, and is known by its greeting. */
export const DEV_GREETING = /^\{"type":"(hot|liveReload)"\}$/
