import type { TestResult } from '@visual-uat/results';

/** A spec's own that none of its tests used, and the run's that no test did. A test that stopped early says nothing. */
export function mocksNeverUsed(tests: TestResult[]): string[] {
  const unused = new Map<string, string[]>();
  const narrow = (place: string, mocks: string[] = []): void => {
    unused.set(place, unused.get(place)?.filter((mock) => mocks.includes(mock)) ?? mocks);
  };
  for (const { specPath, unusedMocks } of tests.filter(({ error }) => error === undefined)) {
    narrow(specPath, unusedMocks?.ofSpec);
    narrow('the config', unusedMocks?.ofRun);
  }
  return [...unused].flatMap(([place, mocks]) => mocks.map((mock) => `${mock} (${place})`));
}
