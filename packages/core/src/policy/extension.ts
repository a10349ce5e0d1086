/** Two copies of the core can meet in one program, so the keys are from the global registry. */
export const EXTEND: unique symbol = /* @__PURE__ */ Symbol.for('forbear.extend')
export const MIDDLEWARE: unique symbol = /* @__PURE__ */ Symbol.for('forbear.middleware')

/** A value for the `use` option, such as a preset, `resume()` or `mirrors()`. What it holds is private. */
export interface Extension {
  readonly [EXTEND]: unknown
  /** @internal */
  readonly [MIDDLEWARE]?: readonly object[]
}
