import { globSync, readFileSync } from 'node:fs'
import { transform } from 'esbuild'
import type { TsdownPlugin } from 'tsdown'

/** By their frequency in minified code, since frequent characters compress best. */
const LETTERS = [...'tesirnoaclhudfmpgybvwxkjqzTESIRNOACLHUDFMPGYBVWXKJQZ']
/** The number of short names that are reserved for the members of a single class. */
const CLASS_NAME_COUNT = 6

const readText = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8')

/**
 * Properties that only forbear's own packages use. A name that is missing only costs bytes.
 * A name that a client, a platform or the public API also uses must not be listed, so the tests run on the build.
 */
export const INTERNAL_PROPERTIES: string[] = readText('internal-properties.txt').match(/\w+/g) ?? []

/** Single letters, then the pairs that are no word of the source, and so no real property of its objects. */
function listShortNames(sources: { names: Set<string> }[]): string[] {
  const pairs = LETTERS.flatMap((first, row) =>
    LETTERS.map((second, column) => [first + second, row + column] as const),
  )
    .sort(([, left], [, right]) => left - right)
    .map(([name]) => name)
  return [...LETTERS, ...pairs.filter((pair) => !sources.some(({ names }) => names.has(pair)))]
}

/**
 * The same in every build, since the packages are built apart. Members that occur in one class only, which is not a
 * subclass, reuse the short names of other such classes, because repetition compresses.
 */
function assignShortNames(): Record<string, string> {
  // The Redis snapshots list each class's fields, and add no object that has the fields of two classes.
  const sources = globSync('../packages/*/src/**/*.ts', { cwd: import.meta.dirname, exclude: ['../**/snapshots.ts'] })
    .map(readText)
    .map((text) => text.replace(/\/\*.*?\*\/|\/\/ .*?\n/gs, ''))
    .map((text) => ({ text, names: new Set(text.match(/\w+/g)), count: 0 }))
  const shortNames = listShortNames(sources)
  const accesses = Object.groupBy(
    sources.flatMap(({ text }) => text.match(/(?<=[.{,] ?|^ +)\w+/gm) ?? []),
    (name) => name,
  )
  const countUses = (name: string): number => accesses[name]?.length ?? 0
  let nextIndex = CLASS_NAME_COUNT
  return Object.fromEntries(
    INTERNAL_PROPERTIES.toSorted((left, right) => countUses(right) - countUses(left)).map((name) => {
      const [source, ...others] = sources.filter(({ names }) => names.has(name))
      const isClassMember = source?.text.includes(`this.${name}`) && !/class \w+.* extends /.test(source.text)
      const isReusable = source && isClassMember && !others.length && source.count < CLASS_NAME_COUNT
      return [name, shortNames[isReusable ? source.count++ : nextIndex++] as string]
    }),
  )
}

/** Shortens internal property names, which an application's minifier cannot do safely. Source maps keep the originals. */
export function shortenProperties(): TsdownPlugin {
  const mangleCache = assignShortNames()
  const mangleProps = new RegExp(`^(?:${INTERNAL_PROPERTIES.join('|')})$`)
  return {
    name: 'shorten-properties',
    async renderChunk(code, { fileName }) {
      if (!/\.[cm]js$/.test(fileName)) return null
      return transform(code, { mangleProps, mangleQuoted: true, mangleCache, sourcemap: true })
    },
  }
}
