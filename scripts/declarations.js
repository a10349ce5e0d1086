// Reads the declaration files of the build. TypeScript 7 has no compiler API, so they are parsed with oxc.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseSync } from 'oxc-parser'

/** The AST fields whose identifier refers to another declaration. */
const REFERENCE_FIELDS = new Set(['typeName', 'exprName', 'expression', 'superClass', 'left'])

const modules = new Map()

/**
 * Parses a `.d.mts` file. `bindings` maps a local name to a declaration or to an import, `exports` maps an exported
 * name to a local one, and `augmentations` holds the text of each `declare module` block.
 */
export function loadModule(path) {
  if (modules.has(path)) return modules.get(path)
  const source = readFileSync(path, 'utf8')
  const { program, comments, errors } = parseSync(path, source)
  if (errors.length > 0) throw new SyntaxError(`Cannot parse ${path}: ${errors[0].message}`)
  const module = { bindings: new Map(), exports: new Map(), augmentations: [] }
  modules.set(path, module)

  function addDeclaration(node) {
    const text = printWithoutComments(source, node, comments)
    const { id } = node.declarations?.[0] ?? node
    if (id.type === 'Literal' || node.global) return void module.augmentations.push(text)
    // Overloads and merged interfaces share a name.
    const declaration = module.bindings.getOrInsert(id.name, { name: id.name, module, texts: [], references: [] })
    declaration.texts.push(text)
    declaration.references.push(...findReferences(node))
    return id.name
  }

  for (const node of program.body) {
    if (node.type === 'ImportDeclaration') {
      if (!node.source.value.startsWith('.')) continue
      const from = join(dirname(path), node.source.value.replace(/\.mjs$/, '.d.mts'))
      for (const { local, imported } of node.specifiers) module.bindings.set(local.name, { from, name: imported.name })
    } else if (node.type !== 'ExportNamedDeclaration') addDeclaration(node)
    else if (node.declaration) {
      const name = addDeclaration(node.declaration)
      module.exports.set(name, name)
    } else for (const { local, exported } of node.specifiers) module.exports.set(exported.name, local.name)
  }
  return module
}

/** The declaration that `localName` refers to in `module`. Undefined for globals and other packages' types. */
export function resolveDeclaration(module, localName) {
  const binding = module.bindings.get(localName)
  if (!binding?.from) return binding
  const exporter = loadModule(binding.from)
  return resolveDeclaration(exporter, exporter.exports.get(binding.name))
}

function* findReferences(node) {
  for (const [field, child] of Object.entries(node)) {
    if (child?.type === 'Identifier' && REFERENCE_FIELDS.has(field)) yield child.name
    else if (child && typeof child === 'object') yield* findReferences(child)
  }
}

function printWithoutComments(source, { start, end }, comments) {
  let text = ''
  let offset = start
  for (const comment of comments.filter((comment) => comment.start >= start && comment.end <= end)) {
    text += source.slice(offset, comment.start)
    offset = comment.end
  }
  return (text + source.slice(offset, end)).replace(/^declare (?!module|global)/, '').replace(/\s*\n/g, '\n')
}
