import * as z from 'zod'
import { traits } from './traits.js'

/** Windows takes these for devices whatever the extension, so git could not check out such a flow there. */
const DEVICE_NAME = /^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)/i

/** A flow's, a profile's or a user's name. It becomes a file name, so it can hold no path. */
export const storedNameSchema = z
  .string()
  .regex(
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]{0,59}$/u,
    'use up to 60 letters, digits, spaces, "_", "." and "-", starting with a letter or digit',
  )
  .refine((name) => !DEVICE_NAME.test(name), 'Windows reserves this name; choose another')
  .register(traits, { numbersAsText: true })
