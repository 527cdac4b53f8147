import { NextResponse, type NextRequest } from 'next/server'
import { TRIP_COOKIE } from '@/shared/model'

/** A first visit starts a trip, so nobody needs an account. */
export default function proxy(request: NextRequest): NextResponse {
  if (request.cookies.has(TRIP_COOKIE)) return NextResponse.next()
  const id = crypto.randomUUID()
  request.cookies.set(TRIP_COOKIE, id)
  const response = NextResponse.next({ request })
  response.cookies.set(TRIP_COOKIE, id, { httpOnly: true, sameSite: 'lax' })
  return response
}

export const config = { matcher: '/((?!_next/|__).*)' }
