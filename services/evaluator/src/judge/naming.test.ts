import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesChange } from './naming.ts';
import { findQuote, wordsOf } from './quote.ts';

const change = (kind, summary, ...elements) => ({ kind, summary, elements });
const colour = change('style', 'Button "Pay": background-color #1d4ed8 → #2563eb', 'Button "Pay"');
const both = { ...colour, elements: ['button "Cancel"', 'button "Pay"'] };
const font = change('style', 'Page: font-family Arial → Inter', 'Page');
const padding = change('resized', 'Block .promoCard: padding 16px → 24px', 'Block .promoCard');
const several = change(
  'style',
  'Heading "Plans": font-size 20px → 24px, margin-top 8px → 12px (90×30 → 110×36)',
  'heading "Plans"',
);
const band = change('added', 'Added a band of 800×40 px at 0, 60');
const price = change('text', 'Paragraph: text "Shipping $19.99" → "Shipping $19.90"', 'Paragraph "Shipping $19.90"');
const german = change('text', 'Button: text "Jetzt zahlen" → "Jetzt bestellen"', 'Button "Jetzt bestellen"');
const banner = change('added', 'Added block "Winter sale"', 'Block "Winter sale"');
const echo = change('added', 'Added paragraph "Tidy styles"', 'Paragraph "Tidy styles"');
const removal = change('removed', 'Removed paragraph "Returns are free"', 'Paragraph "Returns are free"');
const move = change('moved', 'Link "Help" moved after link "Cart"', 'Link "Help"');
const chart = change('pixels', 'Canvas "Sales": pixels changed', 'Canvas "Sales"');
const bare = change('pixels', 'Pixels changed in 30×10 px at 10, 20');
const all = [colour, font, padding, price, german, banner, echo, removal, move, chart, bare, several, band];

const names = (sentence, one) => namesChange({ whole: sentence, quoted: wordsOf(sentence) }, one);

test.each([
  ['Make the Pay button a lighter blue', colour],
  ['Darken all buttons', both],
  ['Paint buttons blue', both],
  ['Make the Pay button and the Cancel button blue', both],
  ['Make the primary button on the Checkout page blue', colour],
  ['Rename the Zahlen button', german],
  ['feat(checkout): Pay is now #2563EB', colour],
  ['Change the brand colour to blue', colour],
  ['Switch the font to Inter', font],
  ['More room in the promo card', padding],
  ['Cards get 24 px', padding],
  ['Titles get 12px', several],
  ['Add a sale banner', band],
  ['Shipping is $19.90', price],
  ['Reword the shipping line', price],
  ['Der Knopf heißt Jetzt bestellen', german],
  ['Announce the winter sale', banner],
  ['Add a banner', banner],
  ['Drop the note on free returns', removal],
  ['Reorder the links', move],
  ['Draw the sales chart in green', chart],
  ['Make the Pay button black', bare],
])('"%s" names its change', (sentence, one) => {
  expect(names(sentence, one)).toBe(true);
});

test.each([
  ['A customer presses the Pay button', colour],
  ['Tidy the styles of the Pay button', colour],
  ['Rename the Pay button', colour],
  ['Darken the footer', colour],
  ['Make the Cancel button blue', colour],
  ['Set the colour of the "cancel" button to blue', colour],
  ['Make the Pay button blue', both],
  ['Tweak colours', colour],
  ['Lighter payment form', colour],
  ['Titles get 8px', several],
  ['Remove the sale banner', band],
  ['Shipping is $19.09', price],
  ['Shipping is $19.99', price],
  ['Returns are free', removal],
  ['Add a paragraph on returns', removal],
  ['Remove the winter coats', banner],
  ['Tweak colours', bare],
])('"%s" does not', (sentence, one) => {
  expect(names(sentence, one)).toBe(false);
});

test.each(['tidy styles', 'Refactor CSS', 'fix: minor UI tweaks', 'Update the page', 'All changes are intended', ''])(
  '"%s" names no change at all, even one that prints those words',
  (sentence) => {
    expect(all.filter((one) => names(sentence, one))).toEqual([]);
  },
);

test('a quote is found whatever its case, wrapping and quotation marks, and is given as the intent has it', () => {
  const quote = findQuote('Intro.\r\n\r\nMake the “Pay”\r\nbutton **black**. Done', 'make the "pay" button black.');
  expect(quote).toEqual({
    text: 'Make the “Pay”\r\nbutton **black',
    sentences: [{ whole: 'Make the “Pay”\r\nbutton **black', quoted: ['make', 'the', 'pay', 'button', 'black'] }],
  });
});

test.each([
  ['a part of a word', 'Repay in black', 'pay in black'],
  ['a part of a number', 'Shipping is 19.90', 'Shipping is 19'],
  ['words that are left out', 'Pay is not black', 'Pay is … black'],
  ['no words', 'Pay.', ' . '],
])('%s is no quote', (_, intent, quote) => {
  expect(findQuote(intent, quote)).toBeUndefined();
});

test('a quote of several sentences or commits keeps them apart', () => {
  const intent = 'Fix Pay. Darken the footer\n\nTidy\n- up';
  expect(findQuote(intent, intent).sentences.map(({ quoted }) => quoted.length)).toEqual([2, 3, 1, 1]);
});

test("a quote cannot shed the other element's name by starting after it", () => {
  const [sentence] = findQuote('Make the Cancel button blue', 'button blue').sentences;
  expect(namesChange(sentence, colour)).toBe(false);
});

test('any run of the words of an intent is a quote, and none is with a foreign word in it', () => {
  const words = fc.array(fc.stringMatching(/^[a-yé]{1,6}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, words, words, fc.constantFrom(' ', '\n', ', '), (before, quote, after, gap) => {
      const intent = [...before, ...quote, ...after].join(gap);
      expect(findQuote(intent, quote.join(' ').toUpperCase()).text).toBe(quote.join(gap));
      expect(findQuote(intent, [...quote, 'z'].join(' '))).toBeUndefined();
    }),
    { seed: 1 },
  );
});
