import { editsOf } from '../../variant.mjs'

export const actions = editsOf('server/actions.ts')
export const answers = editsOf('server/answers.ts')
export const chatServer = editsOf('server/chat.ts')
export const money = editsOf('shared/money.ts')
export const deviceStore = editsOf('client/device-store.ts')
export const readAnswer = editsOf('client/read-answer.ts')
export const worker = editsOf('client/csv.worker.ts')
export const askRoute = editsOf('app/api/ask/route.ts')
export const listPage = editsOf('app/page.tsx')
export const expensePage = editsOf('app/expenses/[id]/page.tsx')
export const component = (name) => editsOf(`client/${name}.tsx`)
