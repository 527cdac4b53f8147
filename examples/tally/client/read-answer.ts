import type { AnswerEvent } from '@/shared/model'

/** Yields the answer as it is written, and throws unless the server says that it is whole. */
export async function* readAnswer(question: string): AsyncGenerator<string> {
  const response = await fetch('/api/ask', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ question }),
  })
  if (!response.ok || !response.body) throw new Error('Tally cannot answer just now.')

  let isWhole = false
  let unfinished = ''
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (unfinished + chunk).split('\n')
    unfinished = lines.pop() ?? ''
    for (const line of lines) {
      const event: AnswerEvent = JSON.parse(line)
      if (event.type === 'error') throw new Error(event.message)
      if (event.type === 'text') yield event.text
      else isWhole = true
    }
  }
  if (!isWhole) throw new Error('The answer was cut off.')
}
