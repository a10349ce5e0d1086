import { createHash } from 'node:crypto'

export const FILE_LENGTH = 1e9
export const TRUNCATION_COUNT = 20

/** The file is this block repeated. Its length is prime, so that a wrong offset shows. */
export const BLOCK = createHash('shake128', { outputLength: 1_000_003 }).digest()
