import { expect, test } from 'vitest';
import { inert } from './terminal.ts';

test.each([
  ['\u001b[2J\u001b]0;title\u0007red\rover', 'redover'],
  ['a\n  ::error::Boom', 'a\n  : :error::Boom'],
  ['a ##[error]Boom', 'a ## [error]Boom'],
  ['li::before é\tx', 'li::before é\tx'],
])('%j is printed as %j', (text, printed) => {
  expect(inert(text)).toBe(printed);
});
