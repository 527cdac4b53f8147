export { openSharedHomes as setup } from '@reticle/testing'
