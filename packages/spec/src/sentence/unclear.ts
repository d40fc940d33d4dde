/** A sentence, or a part of one, cannot be read. The message says why, and what to write. */
export class Unclear extends Error {}
