const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

/** An instant as IMF-fixdate, RFC 850 and asctime. */
export function formatHttpDates(epochMs) {
  const date = new Date(epochMs)
  const imf = date.toUTCString()
  const [, day, month, year, time] = imf.split(' ')
  const weekday = WEEKDAYS[date.getUTCDay()]
  return {
    imf,
    rfc850: `${weekday}, ${day}-${month}-${year.slice(2)} ${time} GMT`,
    asctime: `${weekday.slice(0, 3)} ${month} ${day.replace(/^0/, ' ')} ${time} ${year}`,
  }
}
