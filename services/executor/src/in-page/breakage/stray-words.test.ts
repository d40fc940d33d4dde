import { expect, test } from 'vitest';
import { maybeStray, strayIn } from './stray-words.ts';

const PLACES = { text: {}, caption: { isCaption: true }, cell: { isData: true } };
const tokenIn = (text, place = 'text') =>
  maybeStray(text) ? strayIn(text, { sentence: text, ...PLACES[place] })?.token : undefined;

test.each([
  ['undefined', 'undefined'],
  ['Welcome back, undefined', 'undefined'],
  ['undefined items in your basket', 'undefined'],
  ['Your plan is undefined', 'undefined'],
  ['Free returns: undefined', 'undefined'],
  ['Signed in as undefined', 'undefined'],
  [
    'Thank you for your order, undefined. We will write to you again when the parcel has left our warehouse.',
    'undefined',
  ],
  ['Total: $NaN', 'NaN'],
  ['Total: $NaN.00', 'NaN'],
  ['NaN% done', 'NaN'],
  ['nav.returns', 'nav.returns', 'cell'],
  ['Showing undefined of 20 results', 'undefined'],
  ['Free returns within NaN days', 'NaN'],
  ['NaN/NaN/NaN', 'NaN'],
  ['NaN-NaN-NaN', 'NaN'],
  ['Posted NaN days ago', 'NaN'],
  ['Hello, null', 'null'],
  ['Ships to [object Object]', '[object Object]'],
  ['[object Promise]', '[object Promise]'],
  ['Arrives on Invalid Date', 'Invalid Date'],
  ['Due: Invalid date', 'Invalid date'],
  ['Hi {{ user.name }}', '{{ user.name }}'],
  ['{count} items', '{count}'],
  [`Total \${total}`, `\${total}`],
  ['<%= name %>', '<%= name %>'],
  ['checkout.title', 'checkout.title'],
  ['cart.items.empty', 'cart.items.empty'],
  ['shipping.options.express', 'shipping.options.express'],
  ['common:save', 'common:save'],
  ['common.ok', 'common.ok'],
  ['Total: summary.total.label', 'summary.total.label'],
  ['CHECKOUT_PAY_BUTTON', 'CHECKOUT_PAY_BUTTON'],
  ['translation missing: en.cart', 'translation missing: en.cart'],
  ['billing.payNow', 'billing.payNow', 'caption'],
])('%s is printed by mistake', (text, token, place) => {
  expect(tokenIn(text, place)).toBe(token);
});

test.each([
  ['The function returns undefined when nothing matches.'],
  ['Undefined behaviour'],
  ['The scope of the project is still undefined.'],
  ['Avoid undefined terms in a contract'],
  ['Fixed a bug that showed NaN in the basket'],
  ['NaN stands for Not a Number'],
  ['What is NaN?'],
  ['Why you see "[object Object]"'],
  ['string | undefined'],
  ['Default: undefined'],
  ['On undefined and NaN'],
  ['If the field is left empty, nothing is added and the total ends up as NaN.'],
  ['Type: null, "public" or "private"'],
  ['Looking up a missing key returns undefined'],
  ['The contract is null and void'],
  ['Nan and Nancy bake naan'],
  ['NaNoWriMo'],
  ['Invalid date'],
  ['Invalid Date format'],
  ['Use {{name}} to insert the name'],
  ['GET /users/{id}'],
  ['checkout.example.com'],
  ['home.example.de'],
  ['cart.page.tsx'],
  ['header.logo.png', 'caption'],
  ['v2.10.3'],
  ['Node.js', 'caption'],
  ['ada.example', 'caption'],
  ['jo.page@example.com'],
  ['mary.jones', 'caption'],
  ['mary.ann.jones'],
  ['com.example.checkout'],
  ['checkout.session.completed', 'cell'],
  ['job_title', 'cell'],
  ['Set window.title in the settings'],
  ['API_KEY', 'caption'],
])('%s is meant', (text, place) => {
  expect(tokenIn(text, place)).toBeUndefined();
});
