import type { SourceSite } from '@reticle/core'
import { VUE_LINE_PROP } from '@reticle/core/page'

interface Component {
  name?: string
  __name?: string
  __file?: string
}

interface VNode {
  type: string | Component
  props?: Record<string, unknown> | null
  /** The instance whose template holds this node; for slot content, the one that passed it. */
  ctx?: { type: Component; vnode: VNode } | null
}

function nameOf({ name, __name, __file }: Component): string | undefined {
  return name ?? __name ?? /([^\\/]+)\.vue$/.exec(__file ?? '')?.[1]
}

function* sitesFrom(first: VNode): Generator<SourceSite> {
  for (let vnode = first; vnode.ctx; vnode = vnode.ctx.vnode) {
    yield {
      component: nameOf(vnode.ctx.type),
      tag: typeof vnode.type === 'string' ? vnode.type : nameOf(vnode.type),
      file: vnode.ctx.type.__file,
      line: Number(vnode.props?.[VUE_LINE_PROP]) || undefined,
    }
  }
}

export function vueSites(element: Element & { __vnode?: VNode }): Iterable<SourceSite> | undefined {
  return element.__vnode && sitesFrom(element.__vnode)
}
