import { flowProgressSchema, flowRunSchema, type FlowProgress, type FlowRun } from '@reticle/core'
import { clientFor, unwrapReply } from '../daemon-calls.js'

/** How long the run may be silent before it says what it waits for. */
const CHECK_IN_MS = 10_000

/** Follows one run to its end, over as many calls as that takes. */
export async function runSuite(
  folder: string,
  input: object,
  onResult: (progress: FlowProgress) => void,
): Promise<FlowRun> {
  const client = clientFor(folder)
  const onProgress = (_message: string, data: unknown): void => {
    const progress = flowProgressSchema.safeParse(data)
    if (progress.success) onResult(progress.data)
  }
  try {
    for (let next = input; ;) {
      const reply = await client.call(
        'reticle_flow',
        { action: 'run', waitMs: CHECK_IN_MS, ...next },
        { onProgress },
      )
      const run = unwrapReply(reply, flowRunSchema)
      const { verdict, runId, running } = run
      if (verdict) return run
      if (running === 0)
        process.stderr.write('Waiting for a free slot; "reticle status" shows who holds them.\n')
      next = { runId }
    }
  } finally {
    client.close()
  }
}
