import { parseAllowedTargets } from '@visual-uat/allowed-targets';
import { expect, test } from 'vitest';
import { Vault } from '../access/vault.ts';
import { readTarget, revisionOf } from './read-target.ts';

const of = (asked, named) =>
  revisionOf(readTarget('base', asked, parseAllowedTargets('shop.test')), named, new Vault('key'));

test('a URL has a revision only when one is named, and it follows the URL and who asks', () => {
  const url = 'http://shop.test/';
  expect([of({ url }), of({ url }, 'v1')]).toEqual(['', of({ url }, 'v1')]);
  const revisions = [
    of({ url }, 'v1'),
    of({ url }, 'v2'),
    of({ url: `${url}beta/` }, 'v1'),
    of({ url: 'http://ann:1234@shop.test/' }, 'v1'),
    of({ url, headers: { cookie: 'user=ann' } }, 'v1'),
  ];
  expect(new Set(revisions).size).toBe(revisions.length);
});

test("an upload's revision is its content, and how it is served", () => {
  const [a, b] = ['a', 'b'].map((digit) => digit.repeat(64));
  expect(new Set([of({ upload: a }), of({ upload: a, spa: true }), of({ upload: b }), '']).size).toBe(4);
});
