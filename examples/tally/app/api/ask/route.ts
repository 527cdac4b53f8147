import { answer } from '@/server/answers'
import { currentTrip } from '@/server/trips'

export async function POST(request: Request): Promise<Response> {
  const { question } = await request.json()
  if (typeof question !== 'string' || !question.trim()) {
    return Response.json({ message: 'Ask a question.' }, { status: 400 })
  }
  const events = answer(await currentTrip(), question)
  const lines = new ReadableStream<string>({
    async pull(controller) {
      const { done, value } = await events.next()
      if (done) controller.close()
      else controller.enqueue(`${JSON.stringify(value)}\n`)
    },
  })
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    headers: { 'content-type': 'application/x-ndjson', 'cache-control': 'no-store, no-transform' },
  })
}
