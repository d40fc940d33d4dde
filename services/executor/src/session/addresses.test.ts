import { TextMatch } from '@visual-uat/contracts';
import { expect, test } from 'vitest';
import { resolveAddress, urlMatches } from './addresses.ts';

const target = 'https://new.test/shop/';
const place = { target, targets: ['https://old.test/v1/', target] };

test.each([
  ['/cart?a=1#b', `${target}cart?a=1#b`],
  ['/', target],
  ['cart.html', `${target}cart.html`],
  ['http://localhost:3000/cart', `${target}cart`],
  ['https://old.test/v1/cart', `${target}cart`],
  ['https://old.test/v1', target],
  ['https://other.test/cart', 'https://other.test/cart'],
])('%s is %s', (address, url) => {
  expect(resolveAddress(address, place).href).toBe(url);
});

test.each([
  ['cart/?step=2', TextMatch.EQUALS, '/cart', true],
  ['caf%C3%A9', TextMatch.EQUALS, '/café', true],
  ['cart/old', TextMatch.EQUALS, '/cart', false],
  ['cart?step=2', TextMatch.EQUALS, '/cart?step=3', false],
  ['#/active', TextMatch.EQUALS, '/', false],
  ['#/active', TextMatch.EQUALS, '/#/active', true],
  ['cart', TextMatch.CONTAINS, 'test', false],
  ['cart?step=2', TextMatch.CONTAINS, 'step=2', true],
  ['a/done.html?x', TextMatch.ENDS_WITH, 'done.html', true],
])('%s against %s %s: %s', (path, match, expected, holds) => {
  expect(urlMatches(target + path, match, expected, place)).toBe(holds);
});
