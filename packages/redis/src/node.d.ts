// Declared here because Node's own types would also expose Node's API to the core.
declare module 'node:crypto' {
  export function hash(algorithm: 'sha1' | 'sha256', data: string, encoding: 'base64url' | 'hex'): string
}
