import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SecretMasker } from '../src/page/secrets.js'

test.each([
  ['/cb?access_token=abc&page=2#id_token=x', '/cb?access_token=***&page=2#id_token=***'],
  ['/cb?code=4f8a9b0c1d2e3f4a5b&state=1', '/cb?code=***&state=1'],
  ['user=ada&user%5Bpassword%5D=x1', 'user=ada&user%5Bpassword%5D=***'],
  ['{"newPassword":"a\\"b","pin":1234,"n":1}', '{"newPassword":"***","pin":"***","n":1}'],
  ['"{\\"apiKey\\":\\"k\\",\\"n\\":\\"v\\"}"', '"{\\"apiKey\\":\\"***\\",\\"n\\":\\"v\\"}"'],
  ['{"token":"cut sho', '{"token":"***"'],
  ['{user: ada, secret: s3, n: 1}', '{user: ada, secret: ***, n: 1}'],
  ['sent Bearer abc.123-x', 'sent Bearer ***'],
  ['got eyJhbGciOiJI.eyJzdWIiOiIx.c2ln', 'got ***'],
  ['https://ada:pw@host/', 'https://ada:***@host/'],
])('masks %s', (given, masked) => {
  expect(new SecretMasker().text(given)).toBe(masked)
})

test.each([
  '/search?code=US&key=name&author=ada&shipping=1&compass=n',
  '{"tokens":5,"passenger":"Ada","password":""}',
  'Basic information, Bearer bonds. Password: required',
])('leaves %s alone', (given) => {
  expect(new SecretMasker().text(given)).toBe(given)
})

test('a typed password is masked however it is encoded', () => {
  const encodings = [
    String,
    JSON.stringify,
    (value: string) => new URLSearchParams({ q: value }).toString(),
    encodeURIComponent,
  ]
  fc.assert(
    fc.property(
      fc.string({ minLength: 1, maxLength: 12 }),
      fc.constantFrom(...encodings),
      (middle, encode) => {
        const masker = new SecretMasker()
        masker.learn(`Zq${middle}Qz`)
        expect(masker.text(`before ${encode(`Zq${middle}Qz`)} after`)).not.toMatch(/Zq|Qz/)
      },
    ),
    { seed: 1 },
  )
})

test('a secret seen under its name stays masked elsewhere, and an ordinary word does not', () => {
  const masker = new SecretMasker()
  masker.learnFrom('{"token":"t-12345678","password":"Too short to use"}')
  expect(masker.text('t-12345678: Too short to use')).toBe('***: Too short to use')
})

test('masks JSON by name at any depth, and keeps its shape', () => {
  const value = { sessionId: 'lease-1', user: { apiKeys: 2, tokens: 3, secret: ['a'], hasPassword: true } }
  expect(new SecretMasker().json(value)).toEqual({ ...value, user: { ...value.user, secret: ['***'] } })
})

test('a token that was seen behind its scheme is masked without it', () => {
  const masker = new SecretMasker()
  masker.learnFrom('{"authorization":"Bearer head-0123456789"}')
  expect(masker.text('Sent head-0123456789')).toBe('Sent ***')
})

test.each([
  ['{"token":["a1"],"user[password]":"b"}', '{"token":["***"],"user[password]":"***"}'],
  ['sent {"token":"abc…, then "more"', 'sent {"token":"***"…, then "more"'],
  ['got eyJhbGciOiJI.eyJz…', 'got ***…'],
  ['{"sessionId":"lease-12"}', '{"sessionId":"lease-12"}'],
])('masks %s after it was written out or cut short', (given, masked) => {
  expect(new SecretMasker().text(given)).toBe(masked)
})

test('a field stays masked at each depth of quoting, and masking twice changes nothing', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 8 }), fc.nat(3), (middle, depth) => {
      const quoted = (value) =>
        Array.from({ length: depth + 1 }).reduce((text) => JSON.stringify(text), value)
      const masked = new SecretMasker().text(quoted({ password: `Zq${middle}`, n: 'kept' }))
      expect(masked).toBe(quoted({ password: '***', n: 'kept' }))
      expect(new SecretMasker().text(masked)).toBe(masked)
    }),
    { seed: 1 },
  )
})

test('wherever a text is cut, at most three characters of a secret stay', () => {
  const secret = 'Zq81-correct-horse-Qz72'
  const masker = new SecretMasker()
  masker.learn(secret)
  for (let kept = 4; kept < secret.length; kept++) {
    expect(masker.text(`a ${secret.slice(0, kept)}… b`)).toBe('a ***… b')
    expect(masker.text(`a …${secret.slice(-kept)} b`)).toBe('a …*** b')
  }
})

test.each([
  ['Basic auto-complete and Basic JavaScript fail', undefined],
  ['Bearer auto-refresh fails with pin=3, pass: failed, auth=false', undefined],
  ['The admin page of admin@shop.test shows order 912345', undefined],
  ['My password is admin, and the code 1234', 'My password is ***, and the code ***'],
  ['It sends password=swordfish and {"token":"swordfish"}', 'It sends password=*** and {"token":"***"}'],
  ['Basic YWRhOmh1bnRlcjI= and correct-horse', 'Basic *** and ***'],
])("in a person's words: %s", (given, masked = given) => {
  const masker = new SecretMasker()
  for (const secret of ['admin', '1234', 'correct-horse']) masker.learn(secret)
  expect(masker.prose(given)).toBe(masked)
})
