export const LIMITS = {
  specBytes: 1024 * 1024,
  sentenceCharacters: 2000,
  stepsInTest: 1000,
  testsInRun: 20_000,
  imagePixels: 120_000_000,
  viewportSide: 10_000,
} as const;
