import { expect, test } from 'vitest';
import { compareSides, paragraphs, route } from './support/comparisons.ts';

const PRICE_CHANGED = 'text | Paragraph: text "Total $42" → "Total $43"';
const TREES = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Larch', 'Maple', 'Oak', 'Pine', 'Rowan', 'Yew'];
const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

/** `noisy` gets a number that no other request of either side gets. */
const sides = (noisy, prices = ['$42', '$43']) =>
  prices.map((price, side) => (served) => `${noisy(2 * served + side)}<p>Total ${price}</p>${paragraphs(3)}`);

test.each([
  ['a request id', (n) => `<p>Request ${37 ** n} took ${n} ms</p>`],
  [
    'a quotation of any length',
    (n) => `<blockquote style="width:120px">${TREES.slice(n, 2 * n + 1).join(' ')}</blockquote>`,
  ],
  ['a colour and a height', (n) => `<div style="background:hsl(${n * 50} 80% 50%);height:${20 + 9 * n}px"></div>`],
  ['a shuffled list', (n) => list([0, 1, 2, 3, 4].map((index) => TREES[(index + n) % 5]))],
  ['a feed', (n) => list(TREES.slice(n, n + 4))],
  ['a list that grows', (n) => list(TREES.slice(0, n + 2))],
  [
    'a drawing',
    (n) =>
      `<canvas></canvas><script>document.querySelector('canvas').getContext('2d').fillRect(${n * 60}, 9, 20, 20)</script>`,
  ],
])('%s that base has too is left out, and the change beside it is not', async (_title, noisy) => {
  const { said, leftOut } = await compareSides(...sides(noisy));
  expect(said).toEqual([PRICE_CHANGED]);
  expect(leftOut).toContainEqual(expect.objectContaining({ reason: 'dynamic' }));
});

test('noise alone is no change, and is shown where it is', async () => {
  const difference = await compareSides(...sides((n) => `<h2>Visitor ${n}</h2>`, ['$42', '$42']));
  expect(difference).toMatchObject({
    changes: [],
    pixelDiffPercent: 0,
    leftOut: [{ reason: 'dynamic', label: 'Heading "Visitor 1"', box: { x: 13 } }],
    image: { key: expect.any(String) },
  });
});

test('a change within a text that varies is reported, under an id that does not vary', async () => {
  const compare = (from) =>
    compareSides(
      (n) => `<p>Total $42 at 10:0${from + n}</p>`,
      (n) => `<p>Total $43 at 11:0${from + n}</p>`,
    );
  const [first, second] = [await compare(0), await compare(5)];
  expect(first.said).toEqual(['text | Paragraph: text "Total $42 at 10:00" → "Total $43 at 11:00"']);
  expect(second.changes[0].id).toBe(first.changes[0].id);
});

test('a style of an element whose text varies, and a still cell in a live table, are still compared', async () => {
  const table = (colour, name) => (n) =>
    `<table>${['Ash', name, 'Fir'].map((tree) => `<tr><td>${tree}</td><td style="color:${colour}">${n}${name.length}</td></tr>`).join('')}</table>`;
  expect((await compareSides(table('red', 'Elm'), table('blue', 'Birch'))).said).toEqual([
    'style | Cell "05" and 2 more: color #ff0000 → #0000ff',
    'text | Cell: text "Elm" → "Birch"',
  ]);
});

test('instability that only current has needs review', async () => {
  const { said } = await compareSides('<p>Ticket 5</p>', (n) => `<p>Ticket ${n}</p>`);
  expect(said).toEqual([
    'unstable | Paragraph "Ticket 0" differs between two captures of current, and not of base: "Ticket 0" → "Ticket 1"',
  ]);
});

test('base is run again when it may have come out the same by chance', async () => {
  const { said } = await compareSides(
    (n) => `<p>${n < 3 ? 'Ash' : 'Elm'}</p>`,
    (n) => `<p>${TREES[n + 1]}</p>`,
  );
  expect(said).toEqual([]);
});

test('equal sides are run once', async () => {
  const { sites } = await compareSides('<p>Same</p>', '<p>Same</p>');
  expect([sites.base.requested, sites.current.requested]).toEqual([['/'], ['/']]);
});

const shop = (first) => {
  let orders = first;
  return {
    '/': route(`<form method="post" action="/order"><button>Order</button></form>`),
    '/order': route(() => `<p>Order ${orders++} is placed</p>`),
    '/orders': route((n) => `<p>Listed in ${first + n} ms</p>`),
  };
};
const ordersOf = ({ sites }) =>
  [sites.base, sites.current].map(({ requested }) => requested.filter((path) => path === '/order').length);

test('steps that wrote to a server are not repeated, unless the spec allows it', async () => {
  const unsafe = await compareSides(shop(100), shop(200), { steps: ['Click Order'] });
  expect([ordersOf(unsafe), unsafe.said.length]).toEqual([[1, 1], 1]);
  const allowed = await compareSides(shop(100), shop(200), { steps: ['Click Order'], frontMatter: 'repeatable: true' });
  expect([ordersOf(allowed), allowed.said]).toEqual([[3, 3], []]);
});

test('after a write, a last "Go to" is still repeated', async () => {
  const compared = await compareSides(shop(100), shop(200), { steps: ['Click Order', 'Go to /orders'] });
  expect([ordersOf(compared), compared.said]).toEqual([[1, 1], []]);
});

const SAVE = `<button onclick="fetch('/', { method: 'POST' })">Save</button>`;

test.each([
  ['that can be repeated', []],
  ['after a write', ['Click Save']],
])("a change in a script's endless loop is no noise, in steps %s", async (_title, steps) => {
  const loop = (colour) => `${SAVE}<canvas aria-label="Pulse"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    let x = 0;
    setInterval(() => { pen.reset(); pen.fillStyle = '${colour}'; pen.fillRect(x++ % 97, 0, 30, 30) }, 90)</script>`;
  const { said } = await compareSides(loop('teal'), loop('red'), { steps });
  expect(said).toEqual(['pixels | Canvas "Pulse": pixels changed']);
});

test('after a write, what a server keeps changing on both sides is still noise', async () => {
  const app = (price, first) => ({
    '/': route(`${SAVE}<p>Total ${price}</p><div style="height:9px;background:teal"></div><script>
      setInterval(async () => { document.querySelector('div').style.width = await (await fetch('/load')).text() }, 400)</script>`),
    '/load': (_, response) => response.end(`${first++}px`),
  });
  expect((await compareSides(app('$42', 10), app('$43', 300), { steps: ['Click Save'] })).said).toEqual([
    PRICE_CHANGED,
  ]);
});

const tip = (n) => TREES.slice(n, n + 3).join(' ');
const cards = (n, count, extra) =>
  `<div>${TREES.slice(n, n + count)
    .map((tree) => `<div class="card"><b>${tree}</b>${extra}</div>`)
    .join('')}</div>`;

test.each([
  [
    'a steady paragraph among varying ones',
    (n, price) => `<div><p>${tip(3 * n)}</p><p>${tip(3 * n + 1)}</p><p>Shipping ${price}</p></div>`,
    ['$5', '$50'],
    '"Shipping $5" → "Shipping $50"',
  ],
  ['a feed that is empty', (n, count) => cards(n, count, ''), [4, 0], 'Removed'],
  ['a feed whose cards lost their buttons', (n, button) => cards(n, 4, button), ['<button>Buy</button>', ''], 'Buy'],
  ['a live figure that is stuck', (n, isLive) => `<p>Balance ${isLive ? 7 + n : 0}</p>`, [true, false], 'Balance 0'],
  [
    'a steady figure that starts to vary beside another',
    (n, isLive) => `<p>Request ${n}</p><p>Due ${isLive ? n : 1200}</p>`,
    [false, true],
    'unstable',
  ],
])('%s is no noise', async (_title, build, values, mentioned) => {
  const { said } = await compareSides(...values.map((value) => (n) => build(n, value)));
  expect(said.join()).toContain(mentioned);
});
