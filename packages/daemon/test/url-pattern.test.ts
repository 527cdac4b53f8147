import { expect, test } from 'vitest'
import { matchesUrl } from '../src/session/url-pattern.js'

test.each([
  ['/api/orders', '/api/orders?page=2#top', true],
  ['/api/orders', '/api/orders/7', false],
  ['/api/orders', '/v2/api/orders', false],
  ['/api/order.', '/api/orders', false],
  ['/api/*', '/api/orders', true],
  ['/api/*', '/api/orders/7', false],
  ['/api/**', '/api/orders/7', true],
  ['*/orders', '/v2/api/orders', true],
  ['**localhost*/api/*', '/api/orders', true],
  ['/a?y=2&x=1', '/a?x=1&y=2&z=3', true],
  ['/a?x=1', '/a?x=12', false],
  ['/a?q=b c*', '/a?q=b+c/d', true],
  ['/café', '/caf%C3%A9', true],
  ['/#/orders', '/#/orders?page=2', true],
  ['/#/orders', '/#/orders/7', false],
  ['http://localhost:*/a', '/a', true],
  ['http://localhost:4000/a', '/a', false],
  [`/${'**a'.repeat(40)}b`, `/${'a'.repeat(200)}`, false],
])('%s against %s is %s', (pattern, path, matches) => {
  expect(matchesUrl(pattern, `http://localhost:3000${path}`)).toBe(matches)
})
