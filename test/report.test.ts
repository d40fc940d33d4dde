import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../services/executor/src/driver/launch-chromium.ts';
import { cliJson } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { page, spec } from './support/servers.ts';

const TITLE = '</script><img src=x onerror="document.title=1"> $& <!--';

test("the report opens from another folder with its images and reasons, and shows users' text as text", async () => {
  const cwd = folderWith({
    'old/index.html': page('<button>Pay</button><p data-visual-uat-ignore>Ad</p>'),
    'new/index.html': page('<button>&lt;b&gt;Pay&lt;/b&gt;</button><p data-visual-uat-ignore>Ad</p>'),
    'specs/changed.md': spec(TITLE, 'Go to /'),
    'specs/missing.md': spec('Missing', 'Go to /missing'),
  });
  const { json } = await cliJson(cwd, ['run', 'specs', '--base-dir', 'old', '--current-dir', 'new']);
  const copy = folderWith();
  for (const folder of ['reports', 'artifacts'])
    cpSync(join(cwd, '.visual-uat', folder), join(copy, folder), { recursive: true });

  const browser = await launchChromium({
    executablePath: process.env.PLAYWRIGHT_EXECUTABLE_PATH,
    headless: true,
    slowMo: 0,
  });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage({ viewport: { width: 1400, height: 2000 } });
  await tab.goto(pathToFileURL(join(copy, `reports/run-${json.runId}.html`)).href);
  await tab.getByText('640×480').nth(4).waitFor();

  expect(await tab.locator('h2').allTextContents()).toEqual(['Missing', TITLE]);
  expect(await tab.locator('pre').textContent()).toContain('HTTP 404');
  expect(await tab.locator('.changes li').allTextContents()).toEqual(['text Button: text "Pay" → "<b>Pay</b>"']);
  expect(await tab.locator('.left-out').allTextContents()).toEqual(['Not compared. 1 ignored region.', '']);
  const [base, current, diff] = await Promise.all(
    ['Base', 'Current', 'Diff'].map((name) => tab.getByRole('img', { name, exact: true }).boundingBox()),
  );
  expect([current.y, diff.y, base.x < current.x && current.x < diff.x]).toEqual([base.y, base.y, true]);

  await tab.getByRole('button', { name: '1 failed' }).click();
  expect(await tab.locator('h2').allTextContents()).toEqual(['Missing']);
});
