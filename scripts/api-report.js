// Writes API.md from the build. With `--check`, fails if the committed file differs.
import { readFileSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parseArgs } from 'node:util'
import manifest from '../package.json' with { type: 'json' }
import { loadModule, resolveDeclaration } from './declarations.js'

const ROOT = join(import.meta.dirname, '..')
const REPORT_PATH = join(ROOT, 'API.md')
const INTRODUCTION = `# API report

The public types of every entry, without comments. \`pnpm api\` generates this file from the build, and CI fails if it is out of date, so each change to the API shows in a diff.`

const compareNames = (a, b) => a.name.localeCompare(b.name, 'en')
const formatCode = (texts) => `\`\`\`ts\n${texts.join('\n\n')}\n\`\`\``

/** One section for each entry. A declaration is printed under the first entry that exports it, and added to `printed`. */
function formatEntry(specifier, module, printed) {
  const texts = []
  const reexports = []
  for (const [name, localName] of [...module.exports].sort(([a], [b]) => a.localeCompare(b, 'en'))) {
    const declaration = resolveDeclaration(module, localName)
    if (!declaration) throw new Error(`${specifier} exports ${name}, which has no declaration in the build`)
    if (printed.has(declaration)) {
      reexports.push(`\`${name}\``)
      continue
    }
    printed.add(declaration)
    const alias = name === declaration.name ? [] : [`// Exported as ${name}.`]
    texts.push([...alias, ...declaration.texts].join('\n'))
  }
  texts.push(...module.augmentations)
  const blocks = [`## ${specifier}`]
  if (texts.length > 0) blocks.push(formatCode(texts))
  if (reexports.length > 0) blocks.push(`Also exports, as declared above: ${reexports.join(', ')}.`)
  return blocks.join('\n\n')
}

/** The declarations that `exported` refers to, directly or not, and that no entry exports. */
function findUnexported(exported) {
  const reachable = new Set(exported)
  for (const { module, references } of reachable) {
    for (const name of references) {
      const declaration = resolveDeclaration(module, name)
      if (declaration) reachable.add(declaration)
    }
  }
  return [...reachable.difference(exported)].sort(compareNames)
}

function createReport() {
  const printed = new Set()
  const sections = Object.entries(manifest.exports)
    .filter(([subpath]) => subpath !== './package.json')
    .map(([subpath, conditions]) => {
      const module = loadModule(join(ROOT, (conditions.import ?? conditions).types))
      return formatEntry(posix.join(manifest.name, subpath), module, printed)
    })
  const unexported = findUnexported(printed).map(({ texts }) => texts.join('\n'))
  return `${[INTRODUCTION, ...sections, '## Referenced, but not exported', formatCode(unexported)].join('\n\n')}\n`
}

const { values } = parseArgs({ options: { check: { type: 'boolean' } } })
const report = createReport()
if (!values.check) writeFileSync(REPORT_PATH, report)
else if (report !== readFileSync(REPORT_PATH, 'utf8')) {
  console.error('API.md differs from the types of the build. Run `pnpm api`, review the diff, and commit it.')
  process.exitCode = 1
}
