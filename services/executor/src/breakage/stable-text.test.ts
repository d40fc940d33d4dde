import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownAddress, stableAddress, stableMessage } from './stable-text.ts';

const [BASE, CURRENT] = ['http://127.0.0.1:3000/', 'https://preview.example.com/shop/'];
const place = { target: CURRENT, targets: [BASE, CURRENT] };

test.each([
  ['app.3f2a1c7b.js', 'app.9c0d1e2f.js', true],
  ['assets/index-BxK3_a9Z.js', 'assets/index-DqWeRtzu.js', true],
  ['_next/static/k3Jd8sLq0PzXw7VbN2mYt/a.js', '_next/static/Zp01hGt5RrQm9xCvB7nKe/a.js', true],
  ['lib@1.2.3/a.css?v=1', 'lib@1.3.0/a.css?v=2', true],
  ['photo-1.png', 'photo-2.png', false],
  ['page-settings.js', 'page-checkout.js', false],
  ['image?url=a.png&w=64', 'image?url=b.png&w=64', false],
])('%s and %s are one file: %s', (before, after, isSame) => {
  expect(stableAddress(BASE + before, place) === stableAddress(CURRENT + after, place)).toBe(isSame);
});

test.each([
  ['e.map is not a function', 't.map is not a function', true],
  [`Failed at ${BASE}a.js:12:3`, `Failed at ${CURRENT}a.js:140:17`, true],
  ['Order 17 timed out after 301 ms', 'Order 4 timed out after 299 ms', true],
  ['e.map is not a function', 'e.join is not a function', false],
  ['Minified React error #418', 'Minified React error #423', false],
])('"%s" and "%s" are one exception: %s', (before, after, isSame) => {
  expect(stableMessage(before, place) === stableMessage(after, place)).toBe(isSame);
});

test('a path reads the same on both targets, and without its query', () => {
  const property = fc.property(
    fc.array(fc.stringMatching(/^[\w-]+(\.\w+)?$/)),
    fc.webQueryParameters(),
    (segments, query) => {
      const path = segments.join('/');
      for (const target of place.targets) expect(shownAddress(`${target}${path}?${query}`, place)).toBe(`/${path}`);
    },
  );
  fc.assert(property, { seed: 1 });
});
