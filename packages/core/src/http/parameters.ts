const CREDENTIAL =
  /token|api.?key|key$|auth(?!ors?(?:$|[^i]))|secret|signature|passw|credential|session|jwt|^(?:sig|code|app.?id)$/i
const CURSOR = /page|next|continuation|sync/i

/** Whether a query parameter of this name may hold a credential. */
export function isCredentialParameter(name: string): boolean {
  return CREDENTIAL.test(name) && !CURSOR.test(name)
}
