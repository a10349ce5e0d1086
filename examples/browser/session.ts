interface Tokens {
  accessToken: string
  refreshToken: string
}

const readTokens = (): Tokens | null => JSON.parse(localStorage.getItem('tokens') ?? 'null')

/** The stored access token, which every tab shares. */
export function getCredentials(): Record<string, string> {
  const tokens = readTokens()
  return tokens ? { Authorization: `Bearer ${tokens.accessToken}` } : {}
}

/** Exchanges the refresh token for new tokens. Without one, the demo server starts a session. */
export async function refresh({ signal }: { signal: AbortSignal }): Promise<Record<string, string>> {
  const response = await fetch('/api/token', { method: 'POST', body: readTokens()?.refreshToken ?? '', signal })
  if (response.status === 400) localStorage.removeItem('tokens')
  if (!response.ok) throw new Error(`The token request failed with status ${response.status}`, { cause: response })
  localStorage.setItem('tokens', await response.text())
  return getCredentials()
}
