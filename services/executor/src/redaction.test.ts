import { Target } from '@visual-uat/contracts';
import { redactorOf } from '@visual-uat/redaction';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quote } from './session/step-failure.ts';
import { secretTexts } from './target-access.ts';

test.each([
  ['Bearer abc.def-123', 'abc.def-123'],
  ['Basic YWJjOmRlZg==', 'YWJjOmRlZg=='],
  ['theme=dark; session=abcdef123456; lang=en', 'abcdef123456'],
  ['session="YWJjZGVmZw=="', 'YWJjZGVmZw=='],
])('of the header %s, %s alone is redacted', (header, printed) => {
  const secrets = { headers: JSON.stringify({ name: header }) };
  const redact = redactorOf(secretTexts([Target.create({ headersSecret: 'headers' })], secrets));
  expect(redact(`A dark ${printed} here`)).toBe('A dark [redacted] here');
});

test('wherever a text is cut, no six characters of a secret are left', () => {
  const secrets = fc.stringMatching(/^[0-9+/=&]{6,300}$/, { size: 'max' });
  fc.assert(
    fc.property(secrets, fc.nat(200), fc.nat(500), (secret, before, length) => {
      const cut = `${'x'.repeat(before)}${secret} and ${secret}`.slice(0, length);
      for (const text of [cut, `It reads ${quote(cut)}.`])
        expect(redactorOf([secret])(text)).not.toMatch(/[0-9+/=&]{6}/);
    }),
  );
});

test('text that merely begins like a secret stays', () => {
  const text = 'Your password is wrong';
  expect(redactorOf(['password-of-the-shopper'])(text)).toBe(text);
});

test.each([
  ['correct horse  battery', 'correct horse battery'],
  ['read-from-a-file\r\n', 'read-from-a-file'],
  ['MIIEvQIBADANBg\nkqhkiG9w0BAQEF', 'MIIEvQIBADANBg kqhkiG9w0BAQEF'],
  ['MIIEvQIBADANBg\nkqhkiG9w0BAQEF', 'kqhkiG9w0BAQEF'],
  ['Tr0ub4dor&3 x!', 'Tr0ub4dor&3+x!'],
  ['Tr0ub4dor&3 x!', 'Tr0ub4dor%263+x%21'],
])('the secret %j is found as %j', (secret, printed) => {
  expect(redactorOf([secret])(`Is ${printed} here`)).toBe('Is [redacted] here');
});
