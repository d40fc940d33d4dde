import { Target } from '@visual-uat/contracts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactorOf } from './redaction.ts';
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
