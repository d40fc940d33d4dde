import { expect, test } from 'vitest';
import { brokenRule } from './import-rules.ts';

const workspace = {
  folders: new Map([
    ['@visual-uat/bus', 'packages/bus'],
    ['@visual-uat/contracts', 'packages/contracts'],
    ['@visual-uat/differ', 'services/differ'],
    ['@visual-uat/web', 'apps/web'],
  ]),
  declared: new Map([
    ['apps/cli', ['@visual-uat/differ']],
    ['services/executor', ['@visual-uat/contracts', '@visual-uat/differ']],
  ]),
  runtime: ['zod', 'playwright-core'],
};

const IN_PAGE = 'services/executor/src/in-page/find.ts';

test.each([
  ['services/executor/src/a.ts', '@visual-uat/differ', /only apps\/cli/],
  ['packages/bus/src/a.ts', '@visual-uat/differ', /only apps\/cli/],
  ['services/executor/src/a.ts', '../../differ/src/image.ts', /by its name/],
  ['apps/cli/src/a.ts', '@visual-uat/differ/src/image.ts', /whole/],
  ['apps/cli/src/a.ts', '@visual-uat/web', /an app/],
  ['apps/cli/src/a.ts', '@visual-uat/bus', /does not list/],
  ['apps/cli/src/a.ts', 'vitest', /root package.json/],
  ['services/executor/src/session/a.ts', 'playwright-core', /driver/],
  ['packages/spec/src/a.ts', 'node:fs', /pure/],
  ['apps/web/src/a.tsx', 'path', /nothing from Node/],
  [IN_PAGE, 'node:fs', /nothing from Node/],
  [IN_PAGE, '../session/waiting.ts', /in-page code only/],
  [IN_PAGE, '@visual-uat/contracts', /only types/],
])('%s may not import %s', (file, specifier, rule) => {
  expect(brokenRule({ file, specifier, typeOnly: false }, workspace)).toMatch(rule);
});

test.each([
  ['apps/cli/src/a.ts', '@visual-uat/differ', false],
  ['services/executor/src/driver/a.ts', 'playwright-core', false],
  [IN_PAGE, '@visual-uat/contracts', true],
  [IN_PAGE, './tree.ts', false],
])('%s may import %s', (file, specifier, typeOnly) => {
  expect(brokenRule({ file, specifier, typeOnly }, workspace)).toBeUndefined();
});
