import { expect, test } from 'vitest';
import { cliJson } from './support/cli.ts';
import { DEMO_VERDICTS, makeDemo } from './support/demo.ts';

test("the example shop's branch has a change, a regression and a renamed button", async () => {
  const { json } = await cliJson(await makeDemo(), ['run'], {
    PLAYWRIGHT_VIEWPORT_WIDTH: '',
    PLAYWRIGHT_VIEWPORT_HEIGHT: '',
  });
  expect(json.tests).toMatchObject(DEMO_VERDICTS);
});
