/** Markup of our own. Anything else that is put into `html` stays text. */
export class Html {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

type Content = Html | string | number | false | undefined | Content[]

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source
  if (Array.isArray(content)) return content.map(sourceOf).join('')
  if (content === false || content === undefined) return ''
  return String(content)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd')
}

export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(markup.map((part, index) => part + sourceOf(contents[index])).join(''))
}
