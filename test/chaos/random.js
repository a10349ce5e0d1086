import { createHash } from 'node:crypto'

/** A number in [0, 1) that depends only on `labels`, so that a seed fixes every choice whatever the timing. */
export const getRandom = (...labels) => createHash('sha256').update(labels.join()).digest().readUInt32BE() / 2 ** 32

export const pickRandom = (choices, ...labels) => choices[Math.floor(getRandom(...labels) * choices.length)]
