import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cliJson, ENV, ROOT } from './support/cli.ts';
import { folderWith } from './support/folders.ts';

test("the example shop's branch has a change, a regression and a renamed button", async () => {
  const cwd = folderWith();
  await execa(process.execPath, [`${ROOT}examples/make-shop-repository.mjs`, cwd], { env: ENV, extendEnv: false });
  const { json } = await cliJson(cwd, ['run'], { PLAYWRIGHT_VIEWPORT_WIDTH: '', PLAYWRIGHT_VIEWPORT_HEIGHT: '' });
  expect(json.tests).toMatchObject([
    { name: 'Care guide', viewport: '1280x720', status: 'passed' },
    { name: 'Care guide', viewport: '375x812', status: 'passed' },
    { name: 'Checkout', status: 'needs-review', heals: [{ to: 'button "Place order"', applied: true }] },
    {
      name: 'Coupon',
      status: 'failed',
      error: expect.stringContaining('$35.00'),
      artifacts: [{ kind: 'failure-screenshot' }],
    },
    {
      name: 'Home page',
      status: 'needs-review',
      checkpoints: [{ changes: [{ summary: expect.stringContaining('Delivery is free') }] }],
    },
  ]);
});
