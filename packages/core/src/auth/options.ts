import { resolveUrl } from '../http/origin.ts'
import { checkOption, FUNCTION, isObject, KEY, type OptionRule } from '../option-rule.ts'
import type { ReauthenticateOptions } from '../policy/options.ts'

const ORIGIN: OptionRule = {
  expected: 'an http(s) URL, or an array of them',
  accepts: (value) => {
    const urls = [value].flat()
    return urls.length > 0 && urls.every((url) => url && /^https?:/.test(resolveUrl(`${url as string}`)?.origin ?? ''))
  },
}

export const REAUTHENTICATE: OptionRule = {
  expected: 'an object',
  accepts: isObject,
  keys: { origin: ORIGIN, refresh: FUNCTION, shouldRefresh: FUNCTION, getCredentials: FUNCTION, key: KEY },
}

/** Checks the required options, which a request's override may inherit from its client. */
export function checkRequiredOptions({ origin, refresh }: ReauthenticateOptions): void {
  checkOption('reauthenticate.origin', origin, ORIGIN)
  checkOption('reauthenticate.refresh', refresh, FUNCTION)
}
