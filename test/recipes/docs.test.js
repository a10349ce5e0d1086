import { spawnSync } from 'node:child_process'
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseRetryAfter } from 'forbear'
import { describe, expect, onTestFinished, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
/** A fence whose info string names the file that it shows. */
const LISTING = /^```ts (\S+)\n.*?^```$/gms
const SNIPPET = /^```ts\n(import .*?)^```$/gms

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const find = (pattern) => globSync(pattern, { cwd: ROOT }).map((path) => path.replaceAll('\\', '/'))
const getCaptures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured)
const getAnchors = (page) =>
  getCaptures(read(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

const PAGES = find(['*.md', 'docs/**/*.md', 'examples/README.md'])

describe.each(PAGES)('%s', (page) => {
  test('shows each file as it is', async () => {
    const current = read(page).replace(LISTING, (_, file) => `\`\`\`ts ${file}\n${read(file)}\`\`\``)
    await expect(current).toMatchFileSnapshot(join(ROOT, page))
  })

  test('links only to files and headings that exist', () => {
    const broken = getCaptures(read(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [path, anchor] = link.split('#')
      const target = path ? join(dirname(page), path) : page
      return !existsSync(join(ROOT, target)) || (anchor && !getAnchors(target).includes(anchor))
    })
    expect(broken).toEqual([])
  })
})

test('the README links to every page', () => {
  const linked = getCaptures(read('README.md'), /\]\(([^)#]+)/g)
  expect(find('docs/**/*.md').filter((page) => !linked.includes(page))).toEqual([])
})

test('every recipe is shown on a page', () => {
  const recipes = find('examples/recipes/**/*.ts').filter((file) => !file.endsWith('.d.ts'))
  const shown = PAGES.flatMap((page) => getCaptures(read(page), LISTING))
  expect(recipes.filter((file) => !shown.includes(file))).toEqual([])
})

function getTypeErrors(project) {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const args = [tsc, '-p', project, '--pretty', 'false']
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })
  return `${stdout}${stderr}`.split('\n').filter(Boolean)
}

test('the examples type-check against the built package', { timeout: 120_000 }, () => {
  expect(getTypeErrors('examples')).toEqual([])
})

test('the snippets that have their imports type-check too', { timeout: 120_000 }, () => {
  // Here they find the same packages as the examples.
  const directory = mkdtempSync(join(ROOT, 'examples/node_modules/.snippets-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const files = PAGES.flatMap((page) =>
    getCaptures(read(page), SNIPPET).map((code, index) => {
      const file = `${page.replaceAll('/', '-')}-${index + 1}.mts`
      writeFileSync(join(directory, file), code)
      return file
    }),
  )
  const project = { extends: '../../tsconfig.json', compilerOptions: { noUnusedLocals: false }, files, include: [] }
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify(project))
  expect(getTypeErrors(directory)).toEqual([])
})

test.each([
  ['docs/options.md', 'policy/options.ts', /interface RetryOptions \{.*?^\}/ms, /^ {2}(\w+)\?:/gm],
  ['docs/reports.md', 'policy/views.ts', /type RetryReason =.*?\n\n/s, /'([\w-]+)'/g],
])('%s has a row for each name in %s', (page, source, declaration, name) => {
  const names = getCaptures(declaration.exec(read(`packages/core/src/${source}`))[0], name)
  const listed = getCaptures(getCaptures(read(page), /^\| (.*?) \|/gm).join(), /`(.*?)`/g)
  expect(names.length).toBeGreaterThan(0)
  expect(listed).toEqual(expect.arrayContaining(names))
})

test('the page on adapters names each export of `forbear/adapter`', () => {
  const names = getCaptures(read('packages/core/src/adapter.ts'), /\{(.*?)\}/gs).flatMap((list) =>
    getCaptures(list, /(\w+)\s*(?:,|$)/g),
  )
  const listed = getCaptures(read('docs/adapters.md'), /`(\w+)/g)
  expect(listed).toEqual(expect.arrayContaining(names))
})

test("the parser returns what its page's table says", () => {
  const rows = [
    ...read('docs/retries.md')
      .split('## Parsing `Retry-After` yourself')[1]
      .matchAll(/^\| `(null|["[].*?)` \| `(.*?)` \|(.*)\|$/gm),
  ]
  expect(rows.length).toBeGreaterThan(0)
  for (const [, value, kind, rest] of rows) {
    const [, field, number] = /`(\w+)(?:: (\d+))?`/.exec(rest) ?? []
    const detail = field && { [field]: number ? Number(number) : expect.any(String) }
    expect(parseRetryAfter(JSON.parse(value), Date.UTC(2026, 9, 14)), value).toEqual({ kind, ...detail })
  }
})
