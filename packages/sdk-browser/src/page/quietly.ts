/** An observer's own failure costs an event's detail, and must never reach the app. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
