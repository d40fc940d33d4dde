import { Fingerprint } from '@visual-uat/contracts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rank } from './rank.ts';

const button = (properties) =>
  Fingerprint.create({
    role: 'button',
    classes: ['primary'],
    path: 'form/button[1]',
    box: { x: 1, y: 1 },
    neighbours: 'Email',
    ...properties,
  });

const confidence = (lost, candidate, known = []) =>
  rank({ lost: button(lost), known: known.map(button), candidates: [button(candidate)] })[0]?.confidence ?? 0;

test.each([
  ['a new name with the same id', { id: 'go', name: 'Sign in' }, { id: 'go', name: 'Log in' }],
  [
    'a new name and place with the same test id',
    { testId: 'pay', name: 'Pay' },
    { testId: 'pay', name: 'Place order', path: 'x', box: { y: 900 } },
  ],
  ['the same name in new markup', { name: 'Checkout' }, { name: 'Checkout', role: 'link', classes: [], path: 'x' }],
  ['a renamed link to the same page', { name: 'Prices', href: '/pricing' }, { name: 'Plans', href: '/pricing' }],
])('is sure of %s', (_, lost, candidate) => {
  expect(confidence(lost, candidate)).toBeGreaterThan(0.9);
});

test.each([
  ['a look-alike in the same place', { name: 'Archive' }, { name: 'Duplicate' }],
  ['a similar name and nothing else', { name: 'Add to cart' }, { name: 'Add to wishlist' }],
  ['the same numbered id', { id: 'btn-3', name: 'Archive' }, { id: 'btn-3', name: 'Duplicate' }],
  ['a weightier deed', { id: 'a', name: 'Save' }, { id: 'a', name: 'Delete' }],
  ['a second deed', { id: 'a', name: 'Save' }, { id: 'a', name: 'Save and notify' }],
  ['the opposite', { id: 'a', name: 'Next' }, { id: 'a', name: 'Previous' }],
  ['the undoing', { id: 'a', name: 'Subscribe' }, { id: 'a', name: 'Unsubscribe' }],
  ['another amount', { id: 'a', name: 'Pay $20' }, { id: 'a', name: 'Pay $200' }],
  ["another row's button", { name: 'Delete', record: 'Alice admin' }, { name: 'Delete', record: 'Bob admin' }],
])('is not sure of %s', (_, lost, candidate) => {
  expect(confidence(lost, candidate)).toBeLessThan(0.9);
});

test('an element that was on the old page already is not the lost one', () => {
  const [lost, other] = [
    { name: 'Prices', href: '/a' },
    { name: 'Plans', href: '/a' },
  ];
  expect([confidence(lost, other) > 0.9, confidence(lost, other, [other])]).toEqual([true, 0]);
});

const word = fc.constantFrom('', 'save', 'pay', 'Next page', 'a', 'b');
const anyButton = fc.record({ name: word, id: word, testId: word, href: word, path: word, record: word }).map(button);

test('a ranking is in order, and leaves room for "gone"', () => {
  fc.assert(
    fc.property(anyButton, fc.array(anyButton), fc.array(anyButton), (lost, known, candidates) => {
      const confidences = rank({ lost, known, candidates }).map((ranked) => ranked.confidence);
      expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
      expect(confidences.reduce((sum, value) => sum + value, 0)).toBeLessThan(1);
    }),
  );
});

test('of two equal candidates, neither is sure', () => {
  fc.assert(
    fc.property(anyButton, anyButton, (lost, twin) =>
      rank({ lost, known: [], candidates: [twin, twin] }).every((ranked) => ranked.confidence <= 0.5),
    ),
  );
});
