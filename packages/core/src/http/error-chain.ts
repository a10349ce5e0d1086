export interface ErrorLike {
  name?: unknown
  code?: unknown
  message?: unknown
  syscall?: unknown
  statusCode?: unknown
  retryable?: unknown
  cause?: unknown
  errors?: unknown
}

const isErrorLike = (value: unknown): value is ErrorLike => typeof value === 'object' && !!value

export const getCauses = ({ cause, errors }: ErrorLike): ErrorLike[] => [cause, errors].flat().filter(isErrorLike)

/** An error, its causes and the members of an `AggregateError`, outermost first. */
export function getErrorChain(error: unknown): ErrorLike[] {
  const chain = new Set([error].filter(isErrorLike))
  for (const entry of chain) for (const cause of getCauses(entry)) chain.add(cause)
  return [...chain]
}

/** The most specific short name of an error. Never its message, which may quote a URL. */
export function getErrorCode(error: unknown): string {
  const chain = getErrorChain(error)
  const code = chain.findLast((entry) => typeof entry.code === 'string')?.code ?? chain[0]?.name
  return typeof code === 'string' ? code.slice(0, 64) : 'Error'
}
