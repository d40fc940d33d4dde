export const LIMITS = {
  specBytes: 1024 * 1024,
  sentenceCharacters: 2000,
  stepsInTest: 1000,
  testsInRun: 20_000,
  imagePixels: 120_000_000,
  defectsOfAKind: 40,
  viewportSide: 10_000,
  requestBytes: 32 * 1024 ** 2,
  uploadBytes: 512 * 1024 ** 2,
  unpackedBytes: 2 * 1024 ** 3,
  filesInUpload: 100_000,
  baseEntryBytes: 1024 ** 2,
} as const;
