import { editsOf } from '../../variant.mjs'

export const app = editsOf('src/App.tsx')
export const api = editsOf('src/api.ts')
export const format = editsOf('src/format.ts')
export const main = editsOf('src/main.tsx')
export const ordersStore = editsOf('src/stores/orders.ts')
export const sessionStore = editsOf('src/stores/session.ts')
export const toastsStore = editsOf('src/stores/toasts.ts')
export const page = (name) => editsOf(`src/pages/${name}.tsx`)
export const component = (name) => editsOf(`src/components/${name}.tsx`)
export const server = (name) => editsOf(`server/${name}.ts`)
export const shared = (name) => editsOf(`shared/${name}.ts`)

export function css(rules) {
  return { file: 'index.html', find: '</head>', replace: `<style>${rules}</style></head>` }
}
