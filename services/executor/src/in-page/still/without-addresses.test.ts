import { expect, test } from 'vitest';
import { withoutAddresses } from './without-addresses.ts';

const LOCAL = ['http://127.0.0.1:900/', 'http://127.0.0.1:41234/'];
const HOSTED = ['https://shop.example/', 'http://preview.example:8080/pr-7/'];

test.each([
  [LOCAL, 'See http://127.0.0.1:900/a.', 'See http://127.0.0.1:41234/a.'],
  [LOCAL, 'ws://localhost:900', 'ws://localhost:41234'],
  [LOCAL, '?next=http%3A%2F%2F127.0.0.1%3A900%2Fa', '?next=http%3A%2F%2F127.0.0.1%3A41234%2Fa'],
  [LOCAL, 'Port: 900', 'Port: 41234'],
  [HOSTED, 'https://shop.example/cart', 'http://preview.example:8080/pr-7/cart'],
  [HOSTED, 'Welcome to shop.example.', 'Welcome to preview.example.'],
])('with %j, %s reads as the other side has it', (targets, ...texts) => {
  const [base, current] = texts.map(withoutAddresses(targets));
  expect(current).toBe(base);
});

test.each([
  [LOCAL, 'http://127.0.0.1:9000/ has 900 items on port 9001'],
  [HOSTED, 'my-shop.example, cdn.shop.example and shop.example.org'],
])('with %j, other addresses stay: %s', (targets, text) => {
  expect(withoutAddresses(targets)(text)).toBe(text);
});
