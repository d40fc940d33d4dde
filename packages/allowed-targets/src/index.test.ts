import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allows, BadHostRule, formatRule, parseAllowedTargets } from './index.ts';

const label = fc.stringMatching(/^[a-w][a-z0-9]{0,6}$/);
const rule = fc.record({
  hostname: fc.array(label, { minLength: 1, maxLength: 3 }).map((labels) => labels.join('.')),
  below: fc.boolean(),
  port: fc.option(fc.integer({ min: 1, max: 65_535 }), { nil: undefined }),
});

test.each([
  ['shop.test', 'https://shop.test:8443/a', true],
  ['Shop.TEST', 'http://SHOP.test/', true],
  ['shop.test', 'http://www.shop.test/', false],
  ['shop.test', 'http://shop.test@other.test/', false],
  ['shop.test', 'ftp://shop.test/', false],
  ['shop.test', 'file://shop.test/etc', false],
  ['shop.test:443', 'wss://shop.test/', true],
  ['shop.test:443', 'http://shop.test/', false],
  ['*.shop.test', 'http://a.b.shop.test/', true],
  ['*.shop.test', 'http://shop.test/', false],
  ['*.shop.test', 'http://workshop.test/', false],
  ['*.shop.test', 'http://*;a.shop.test/', false],
  ['bücher.test', 'http://xn--bcher-kva.test/', true],
  ['[::1]:80', 'http://[0::1]/', true],
  ['127.0.0.1', 'http://localhost/', false],
  ['', 'http://shop.test/', false],
])('with "%s", %s is allowed: %s', (rules, url, expected) => {
  expect(allows(parseAllowedTargets(rules), new URL(url))).toBe(expected);
});

test.each(['*', 'https://shop.test', 'shop.test/cart', 'shop.*.test', 'shop.test:0', 'shop.test:70000', '*.0.0.1'])(
  '"%s" is refused by name',
  (entry) => {
    expect(() => parseAllowedTargets(`a.test,${entry}`)).toThrow(`"${entry}" is not host`);
  },
);

test('a refusal does not repeat a password', () => {
  expect(() => parseAllowedTargets('me:hunter2@shop.test')).toThrow(/^"…@shop.test"/);
});

test('rules read back the same, whatever their separators and letter case', () => {
  fc.assert(
    fc.property(fc.array(rule), fc.constantFrom(',', ' , ', '\r\n', ',,'), (rules, separator) => {
      expect(parseAllowedTargets(rules.map(formatRule).join(separator).toUpperCase())).toEqual(rules);
    }),
  );
});

test('a rule allows no host that merely begins or ends like its own', () => {
  fc.assert(
    fc.property(rule, label, (one, more) => {
      const reaches = (host) => allows([one], new URL(`http://${host}:${one.port ?? 80}/`));
      expect([reaches(one.hostname), reaches(`${more}.${one.hostname}`)]).toEqual([!one.below, one.below]);
      expect([reaches(`${more}${one.hostname}`), reaches(`${one.hostname}.x${more}`)]).toEqual([false, false]);
    }),
  );
});

test('any text is refused, or gives rules that a browser cannot read as syntax', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      try {
        for (const { hostname } of parseAllowedTargets(text)) expect(hostname).toMatch(/^[\w.:[\]-]+$/);
      } catch (error) {
        expect(error).toBeInstanceOf(BadHostRule);
      }
    }),
  );
});
