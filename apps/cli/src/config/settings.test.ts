import { expect, test } from 'vitest';
import { readEnvironment } from './environment.ts';
import { resolveSettings } from './settings.ts';

const file = { viewports: [{ width: 100, height: 200 }] };

test.each([
  [{}, {}, {}, [1920, 1080]],
  [{}, { PLAYWRIGHT_VIEWPORT_WIDTH: '' }, file, [100, 200]],
  [{}, { PLAYWRIGHT_VIEWPORT_WIDTH: '300' }, file, [300, 200]],
  [{ viewport: ['500x600', '500X600'] }, { PLAYWRIGHT_VIEWPORT_WIDTH: '300' }, file, [500, 600]],
])('flags %j beat the environment %j, which beats the file %j', (flags, env, config, [width, height]) => {
  expect(resolveSettings(flags, readEnvironment(env), config).viewports).toEqual([{ width, height }]);
});
