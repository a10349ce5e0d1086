const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec'

// Literals, so that a bundler can drop them. Each is anchored, and costs the same on any input.
const IMF_FIXDATE = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (?<day>\d\d) (?<month>...) (?<year>\d{4}) (?<time>.{8}) GMT$/
const RFC_850 =
  /^(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day, (?<day>\d\d)-(?<month>...)-(?<year>\d\d) (?<time>.{8}) GMT$/
const ASCTIME = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (?<month>...) (?<day>[ \d]\d) (?<time>.{8}) (?<year>\d{4})$/
const TIME = /([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)/

/** Reads an HTTP date (RFC 9110, 5.6.7) as epoch ms. `now` resolves a two-digit year. */
export function parseHttpDate(text: string, now: number): number | undefined {
  const match = IMF_FIXDATE.exec(text) ?? RFC_850.exec(text) ?? ASCTIME.exec(text)
  if (!match) return undefined
  const { year, month, day, time } = match.groups as Record<'year' | 'month' | 'day' | 'time', string>
  const monthIndex = MONTHS.indexOf(month) / 3
  if (monthIndex % 1 || !TIME.test(time)) return undefined

  const timeOfDay = time.split(':').reduce((sum, part) => sum * 60 + +part, 0) * 1000
  // `Date.UTC` would read the years 0 to 99 as 1900 to 1999.
  const date = new Date(0)
  const getEpochMsInYear = (fullYear: number): number => date.setUTCFullYear(fullYear, monthIndex, +day) + timeOfDay

  let fullYear = +year
  if (year.length < 4) {
    const horizon = new Date(now)
    const lastYear = horizon.getUTCFullYear() + 50
    fullYear += lastYear - (lastYear % 100)
    if (getEpochMsInYear(fullYear) > horizon.setUTCFullYear(lastYear)) fullYear -= 100
  }
  const epochMs = getEpochMsInYear(fullYear)
  return date.getUTCDate() === +day ? epochMs : undefined
}
