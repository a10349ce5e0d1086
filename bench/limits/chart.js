import { percent } from './table.js'

const LABEL_WIDTH_PX = 205
const PANEL_WIDTH_PX = 225
const BAR_WIDTH_PX = 155
const ROW_HEIGHT_PX = 24
const HEADER_HEIGHT_PX = 76

const PANELS = [
  { title: 'Calls completed', value: (result) => result.completed, label: percent },
  { title: 'Requests per call', value: (result) => result.requestsPerCall, label: (value) => value.toFixed(2) },
  { title: 'Time', value: (result) => result.ms / 1000, label: (value) => `${value.toFixed(1)} s` },
]

const drawText = (x, y, content, attributes = '') => `<text x="${x}" y="${y}" ${attributes}>${content}</text>`

const isForbear = ({ client }) => client.startsWith('forbear')

/** The bucket workload as three bar charts: forbear on fetch, and every rival. */
export function drawChart(results) {
  const rows = results.filter(({ workload, client }) => workload === 'bucket' && !client.startsWith('forbear on'))
  const width = LABEL_WIDTH_PX + PANELS.length * PANEL_WIDTH_PX
  const height = HEADER_HEIGHT_PX + rows.length * ROW_HEIGHT_PX + 8
  const heading = '300 calls at once, against a limit of 50 a second'

  const names = rows.map(({ client }, row) =>
    drawText(
      LABEL_WIDTH_PX - 10,
      HEADER_HEIGHT_PX + row * ROW_HEIGHT_PX + 13,
      client === 'forbear' ? 'forbear, no options' : client,
      'text-anchor="end"',
    ),
  )
  const panels = PANELS.flatMap(({ title, value, label }, column) => {
    const x = LABEL_WIDTH_PX + column * PANEL_WIDTH_PX
    const largest = Math.max(...rows.map(value))
    const bars = rows.flatMap((result, row) => {
      const y = HEADER_HEIGHT_PX + row * ROW_HEIGHT_PX
      const length = Math.round((value(result) / largest) * BAR_WIDTH_PX)
      const fill = isForbear(result) ? '#0969da' : result.completed === 1 ? '#8c959f' : '#d0d7de'
      return [
        `<rect x="${x}" y="${y}" width="${length}" height="17" rx="2" fill="${fill}"/>`,
        drawText(x + length + 6, y + 13, label(value(result))),
      ]
    })
    return [drawText(x, HEADER_HEIGHT_PX - 10, title, 'font-weight="bold"'), ...bars]
  })

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${heading}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="#fff"/>`,
    drawText(14, 26, heading, 'font-size="16" font-weight="bold"'),
    drawText(width - 14, 26, 'Configured: given the limit. Pale bars: lost calls.', 'text-anchor="end" fill="#59636e"'),
    ...names,
    ...panels,
    '</svg>\n',
  ].join('\n')
}
