// The daemon gives these their error codes, going by their names.

/** The caller's input cannot be used: INVALID_ARGUMENT. */
export class InvalidInput extends Error {
  override readonly name = 'InvalidInput'
}

/** What a script in a person's tab cannot do, or not as a person would: NEEDS_LEASE. */
export class NeedsLease extends Error {
  override readonly name = 'NeedsLease'
}
