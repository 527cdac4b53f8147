const LOOPBACK_V4 = /^127(\.\d{1,3}){3}$/

/** Takes a hostname as `URL` normalises it. */
export function isLoopbackHost(hostname: string): boolean {
  const host = hostname.replace(/\.$/, '')
  return host === 'localhost' || host.endsWith('.localhost') || host === '[::1]' || LOOPBACK_V4.test(host)
}

/** An entry is a hostname, with a port to allow only that one; `.example.test` and `*.example.test` cover subdomains. */
function matchesHost(url: URL, entry: string): boolean {
  const pattern = entry.toLowerCase().replace(/^\*\./, '.')
  return [url.hostname, url.host].some((host) =>
    pattern.startsWith('.') ? `.${host}`.endsWith(pattern) : host === pattern,
  )
}

export function parseUrl(text: string, base?: string): URL | undefined {
  return URL.canParse(text, base) ? new URL(text, base) : undefined
}

/** Takes a URL, a path or an import as it is written, so it need not parse. */
export function withoutQuery(address: string): string {
  return address.replace(/\?.*/, '')
}

export function isAllowedUrl(url: URL, allowedHosts: readonly string[]): boolean {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return false
  return isLoopbackHost(url.hostname) || allowedHosts.some((entry) => matchesHost(url, entry))
}

/** Equal for two URLs that reach one server, however loopback is spelled. */
export function serverKey(url: URL): string {
  return `${url.protocol}//${isLoopbackHost(url.hostname) ? 'loopback' : url.hostname}:${url.port}`
}
