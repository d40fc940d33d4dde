import { cut, FAR, FILL, over, rows } from './markup.ts';

const FAINT = (text, colour = '#eee') => `<p style="color:${colour}">${text}</p>`;

/** A title, base, current, and the summaries of what is new. */
export const PAIRS = [
  ['other text in a broken element', cut('Continue to payment'), `<p>New</p>${cut('Proceed to the till')}`, []],
  [
    'a broken element that moved and was renamed',
    cut('Continue to payment', 'class="a"'),
    `<section>${cut('Continue to payment', 'class="b"')}</section>`,
    [],
  ],
  [
    'one more row with the old fault',
    rows(cut('Alexandra Example')),
    rows(cut('Alexandra Example'), cut('Bartholomew Sample')),
    [],
  ],
  ['one more row with the old stray value', rows('$NaN', '$3'), rows('$NaN', '$3', '$NaN'), []],
  [
    'one more control under the old layer',
    over('<button>Pay</button>', `<i id="x" style="${FILL}"></i>`),
    over('<button>Pay</button><button>Save</button>', `<i id="x" style="${FILL}"></i>`),
    [],
  ],
  ['other numbers in faint text', FAINT('3 parcels'), FAINT('1,204 parcels', '#efefef'), []],
  ['a reworded error page', '<h2>Sorry, that is gone</h2>', '<h2>Page not found</h2>', []],
  [
    'an old fault that scrolls into view',
    `<div style="height:60px;overflow:auto">${FAR}Total: NaN</div>`,
    '<div style="height:60px;overflow:auto">Total: NaN</div>',
    [],
  ],
  [
    'a second cut, in the place of the first',
    cut('Continue to payment'),
    cut('Back to the basket') + cut('Continue to payment'),
    [/Back to the basket/],
  ],
  [
    'a second stray value',
    '<p>Name: undefined</p><p>Total: $3</p>',
    '<p>Name: undefined</p><p>Total: undefined</p>',
    [/Total/],
  ],
  [
    'a second lone stray value',
    '<dl><dt>Name<dd>undefined<dt>City<dd>Oslo</dl>',
    '<dl><dt>Name<dd>undefined<dt>City<dd>undefined</dl>',
    [/undefined/],
  ],
  [
    'a second key in a list',
    '<ul><li>nav.home.label<li>Cart</ul>',
    '<ul><li>nav.home.label<li>nav.cart.label</ul>',
    [/nav.cart.label/],
  ],
  [
    'a second block that sticks out',
    '<div style="width:660px">Old</div>',
    '<div style="width:660px">Old</div><div style="width:990px">New</div>',
    [/"New"/],
  ],
  ['one cause in many places', '', FAINT('One') + FAINT('Two') + FAINT('Three'), [/"One".*\(and 2 more like it\)$/]],
];
