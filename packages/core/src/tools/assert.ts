import * as z from 'zod'
import { checksSchema } from '../schema/check.js'
import { count, text, unlisted } from '../schema/traits.js'
import { defineTool } from './define.js'

export const assertTool = defineTool({
  description:
    'Wait until all checks hold; verdict is pass, fail or unknown. Fields by kind: ' +
    'element(target,state,count,text,exact,matches,value,attributes,style,inViewport,absent) text(contains|matches,exact,within,absent) route(path|contains) ' +
    'net(url,method,request,status,response,errors,count,absent) console(level,contains,count,absent) signal(name,data,count,absent) ' +
    'socket(url,sent,received,count,absent) download(name,contains,absent) ' +
    'state(store,path,equals) storage(area,key,equals,absent) js(value,equals) layout(within,widths) a11y(within,rules) anyOf(checks). ' +
    'matches is a regex. style is computed CSS. js value is an expression. layout fails on overflow, cut-off or colliding text and broken images. a11y runs axe-core. ' +
    'net url is a whole path or glob, plus any query parameters by name: /api/items?q=*tea*. With no status it must succeed. ' +
    'request, response (bodies) and data are JSON, matched partially. Events count from the latest act.',
  input: z.strictObject({
    sessionId: text,
    checks: checksSchema,
    since: count.optional().describe('Cursor; 0 = all events'),
    timeoutMs: count.optional(),
    base: unlisted(text),
  }),
  spells: ['Check'],
  example: { sessionId: 'lease-…', checks: [{ kind: 'net', method: 'POST', url: '/api/orders', count: 1 }] },
  annotations: { readOnlyHint: true },
})
