import { execa } from 'execa';
import { expect } from 'vitest';
import { ENV, ROOT } from './cli.ts';
import { folderWith } from './folders.ts';

export async function makeDemo() {
  const cwd = folderWith();
  await execa(process.execPath, [`${ROOT}examples/make-shop-repository.mjs`, cwd], { env: ENV, extendEnv: false });
  return cwd;
}

export const DEMO_VERDICTS = [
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
];
