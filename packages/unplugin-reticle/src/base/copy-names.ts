// A view's file is compiled under a name of its own, beside the real one: compilers for Vue and Svelte cache by
// file name, and plugins choose files by how their names end, so a query would not do.

const MARK = /__reticle_([a-z\d]+)__/

/** `src/App.module.css` becomes `src/App__reticle_<view>__.module.css`. */
export function copyName(file: string, view: string): string {
  return file.replace(/(\/[^/.]*)([^/]*)$/, `$1__reticle_${view}__$2`)
}

/** The view whose copy an id or URL names, if it names one. */
export function viewOf(id: string | undefined): string | undefined {
  return MARK.exec(id ?? '')?.[1]
}

export function realName(id: string): string {
  return id.replace(MARK, '')
}

export function splitQuery(id: string): [path: string, query: string] {
  const at = id.indexOf('?')
  return at < 0 ? [id, ''] : [id.slice(0, at), id.slice(at)]
}

/** Vue takes a component's name from its file, and finds a component that renders itself by that name. */
export function withVueName(code: string): string {
  const name = /__name: ["']([^"']+)["']/.exec(code)?.[1]
  const file = /["']__file["'], ?["'](?:[^"']*\/)?([^"'/]+)\.vue["']/.exec(code)?.[1]
  const bare = (text: string): string => realName(text).replaceAll('-', '').toLowerCase()
  const own = bare(name ?? file ?? '')
  return code
    .replace(/__name: ["'][^"']+["']/, realName)
    .replace(/(["']__file["'], ?)(["'][^"']+["'])/, realName)
    .replace(/_resolveComponent\("([^"]+)"\)/g, (call, used: string) =>
      bare(used) === own ? `_resolveComponent("${used}", true)` : call,
    )
}
