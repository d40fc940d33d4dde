import type { ArtifactRef } from '@visual-uat/contracts';

/** A side could not be reset or logged in to. The test is errored, whichever side and whichever of its runs it was. */
export class NotReady extends Error {
  constructor(
    message: string,
    readonly transient = false,
    readonly screenshot?: ArtifactRef,
  ) {
    super(message);
  }
}
