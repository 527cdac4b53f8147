// Preloaded into the first daemon. Each line on standard input asks for a reading after a full collection.
import { readdirSync } from 'node:fs'
import { createInterface } from 'node:readline'

const MB = 2 ** 20

createInterface({ input: process.stdin }).on('line', (flows) => {
  // Buffers are freed in the background, and counted until the next collection begins.
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, external, rss } = process.memoryUsage()
  const reading = {
    flows: Number(flows),
    heapMb: (heapUsed + external) / MB,
    rssMb: rss / MB,
    descriptors: readdirSync('/dev/fd').length,
    handles: process.getActiveResourcesInfo().length,
  }
  console.log(`reading ${JSON.stringify(reading)}`)
})
