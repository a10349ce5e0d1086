/** The text up to the next `;` or `,` outside a string. A display string (`%"…"`) has no backslash escapes. */
const SEGMENT = /(^|[,;])\s*((?:%"[^"]*"|"(?:\\.|[^"\\])*"?|[^,;])*)/g

/** The parameters of one member by key, with its bare item under the empty key. */
export type StructuredMember = Map<string, string>

/**
 * Splits an RFC 9651 list or dictionary into its members. Values stay text, without their quotes, and the last of
 * duplicate parameters applies. A malformed member does not invalidate the others, since one may contain a wait.
 */
export function parseStructuredField(headerValue: string): StructuredMember[] {
  const members: StructuredMember[] = []
  for (const [, separator, segment] of headerValue.matchAll(SEGMENT)) {
    const [, key = '', value] = /^(?:([\w*.-]+)=)?(.*)/s.exec(segment as string) as string[]
    if (separator !== ';') members.push(new Map())
    // A parameter without a value is the Boolean `true`, which no rate-limit field uses.
    if (key || separator !== ';') members.at(-1)?.set(key.toLowerCase(), (value as string).trim().replace(/^"|"$/g, ''))
  }
  return members
}
