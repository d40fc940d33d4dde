import { expect, test } from 'vitest';
import { compareSides, paragraphs, route } from './support/comparisons.ts';

const once = { frontMatter: 'repeatable: false' };
const compare = (build, before, after, options = once) => compareSides(build(before), build(after), options);

const BANNER = '<div style="height:40px;background:gold">Winter sale</div>';
const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><rect width="60" height="60" fill="${colour}"/></svg>`;
const canvas = (colour) =>
  `<canvas aria-label="Sales" width="90" height="40"></canvas>
  <script>{ const pen = document.querySelector('canvas').getContext('2d'); pen.fillStyle = '${colour}'; pen.fillRect(5, 5, 20, 20) }</script>`;
const rows = (names) =>
  `<style>tr:nth-child(odd) td { background: #eee } td { border-bottom: 1px solid } tr:last-child td { border: 0 }</style>
  <table>${names.map((name) => `<tr><td>${name}</td><td><button>Edit</button></td></tr>`).join('')}</table>`;
const links = (names) => `<nav>${[...names].map((name) => `<a href="#">Page ${name}</a> `).join('')}</nav>`;

test.each([
  [
    'a colour, and not what inherits it',
    (colour) =>
      `<section style="color:${colour}"><h2>Plans</h2><p style="border:1px solid">Free <b>now</b></p></section>`,
    ['#111', '#123456'],
    ['style | Section "Plans Free now": color #111111 → #123456'],
  ],
  [
    'one rule on many elements',
    (colour) =>
      `<style>button { border: 2px solid ${colour} }</style><button>A</button><button>B</button><button>C</button>`,
    ['red', 'blue'],
    ['style | Button "A" and 2 more: border-color #ff0000 → #0000ff'],
  ],
  [
    'a font size, and not the lengths in em or what it pushed',
    (size) => `<div style="font-size:${size}px"><h2>Title</h2><p style="padding:1em">Text</p></div>${paragraphs(5)}`,
    [16, 20],
    ['style | Block "Title Text": font-size 16px → 20px'],
  ],
  [
    'the property behind a resize',
    (padding) =>
      `<div style="border:1px solid"><div style="width:80px;background:teal;padding:${padding}px">Pay</div></div>${paragraphs(5)}`,
    [4, 12],
    ['resized | Block "Pay": padding 4px → 12px (88×32 → 104×48)'],
  ],
  [
    'a margin that passes through its parent',
    (margin) => `<div><div><p style="margin-bottom:${margin}px">Terms</p></div></div>${paragraphs(3)}`,
    [16, 40],
    ['moved | Paragraph "Terms": margin-bottom 16px → 40px'],
  ],
  [
    'a text that wraps to more lines',
    (more) =>
      `<div style="width:200px;background:#def;border-radius:8px"><p>Returns are free${more}</p></div>${paragraphs(4)}`,
    ['', ' for thirty days after the parcel has arrived'],
    ['text | Paragraph: text "Returns are free" → "Returns are free for thirty days after the parcel has arrived"'],
  ],
  [
    'a banner above a gradient and a fixed bar',
    (banner) => `<style>body { background: linear-gradient(white, #9cf) }</style>${banner}${paragraphs(20)}
      <div style="position:fixed;top:300px;left:0;width:200px;background:#333;color:white">Chat</div>`,
    ['', BANNER],
    ['added | Added block "Winter sale"'],
  ],
  [
    'a banner in one of two columns',
    (banner) =>
      `<div style="display:flex"><div>${paragraphs(12)}</div><div style="flex:1">${banner}${paragraphs(6, 50)}</div></div>`,
    ['', BANNER],
    ['added | Added block "Winter sale"'],
  ],
  [
    'a colour under a banner that pushed it',
    ([banner, colour]) => `${banner}${paragraphs(3)}<p style="color:${colour}">Sold out</p>`,
    [
      ['', '#222'],
      [BANNER, '#232222'],
    ],
    ['added | Added block "Winter sale"', 'style | Paragraph "Sold out": color #222222 → #232222'],
  ],
  [
    'a canvas under a banner that pushed it',
    ([banner, colour]) => `${banner}${paragraphs(2)}${canvas(colour)}`,
    [
      ['', 'teal'],
      [BANNER, 'navy'],
    ],
    ['added | Added block "Winter sale"', 'pixels | Canvas "Sales": pixels changed'],
  ],
  [
    'a canvas on a background that changed too',
    ([behind, colour]) => `<div style="background:${behind}">Chart ${canvas(colour)}</div>`,
    [
      ['#eee', 'teal'],
      ['#ddd', 'red'],
    ],
    ['style | Block "Chart": background-color #eeeeee → #dddddd', 'pixels | Canvas "Sales": pixels changed'],
  ],
  [
    'a row, and not the stripes after it',
    rows,
    [
      ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'],
      ['Ash', 'Cedar', 'Elm', 'Fir'],
    ],
    ['removed | Removed row "Birch Edit"'],
  ],
  [
    'a longer label, and not the corners of its button',
    (label) =>
      `<main style="background:#eef"><button style="border-radius:20px;padding:9px;box-shadow:0 2px 6px">${label}</button></main>`,
    ['Save', 'Speichern'],
    ['text | Button: text "Save" → "Speichern"'],
  ],
  [
    'a word that became bold',
    (word) => `<p>Returns are ${word} today</p>`,
    ['free', '<b>free</b>'],
    ['style | Text "free" is now inside <b>'],
  ],
  [
    'a cell by its row, and not the column that it widened',
    (stock) =>
      `<table border="1"><tr><td>Ash</td><td><i>${stock}</i></td><td>A</td></tr><tr><td>Elm</td><td>2</td><td>B</td></tr></table>`,
    ['5', 'Sold out'],
    ['text | Cell in row "Ash": text "5" → "Sold out"'],
  ],
  ['a new order', links, ['ABCD', 'BCAD'], ['moved | Link "Page A" moved after link "Page C"']],
  [
    'one of many equal items',
    (colour) => `<i>*</i><i style="color:${colour}">*</i><i>*</i><i>*</i>`,
    ['#222', 'red'],
    ['style | Text "*": color #222222 → #ff0000'],
  ],
  [
    'a long run of new items',
    (count) => `<div>${paragraphs(count)}</div>`,
    [2, 8],
    ['added | Added paragraph "Parcel 2 left the depot at gate 14" and 5 more like it'],
  ],
  [
    'a text, and not the wrappers and styles that paint nothing',
    ([open, close, price]) => `${open}<h2>Basket</h2><p>Two plants and a pot</p><p>Total ${price}</p>${close}`,
    [
      ['<div>', '</div>', '$42'],
      ['<main style="z-index:3"><div class="x"><span hidden>New</span>', '</div></main><div></div>', '$43'],
    ],
    ['text | Paragraph: text "Total $42" → "Total $43"'],
  ],
  [
    'a text in a frame in a shadow root',
    (word) =>
      `<div><template shadowrootmode="open"><iframe srcdoc="<p>${word} delivery</p>"></iframe></template></div>`,
    ['Free', 'Paid'],
    ['text | Paragraph: text "Free delivery" → "Paid delivery"'],
  ],
  [
    "a field's value and a box's state",
    ([value, checked]) =>
      `<input aria-label="City" value="${value}"><input type="checkbox" aria-label="Gift" ${checked}>`,
    [
      ['Oslo', ''],
      ['Bergen', 'checked'],
    ],
    ['text | Field "City": text "Oslo" → "Bergen"', 'style | Checkbox "Gift": checked false → true'],
  ],
  [
    'a move by a property that snapshots lack',
    ([column, price]) =>
      `<p>${price}</p><div style="display:grid;grid-template-columns:90px 90px"><b style="grid-column:${column}">Tag</b></div>`,
    [
      [1, '$1'],
      [2, '$2'],
    ],
    ['text | Paragraph: text "$1" → "$2"', 'moved | Text "Tag" moved 90 px right'],
  ],
  [
    'a move beside an ignored element that grows',
    ([count, column]) => `<p><span data-visual-uat-ignore>${count}</span> visitors</p>
      <div style="display:grid;grid-template-columns:90px 90px"><b style="grid-column:${column}">Tag</b></div>`,
    [
      [7, 1],
      [1234567, 2],
    ],
    ['moved | Text "Tag" moved 90 px right'],
  ],
  [
    'a canvas that an ignored element pushed aside',
    ([count, colour]) => `<span data-visual-uat-ignore>${count}</span> ${canvas(colour)}`,
    [
      [7, '#008080'],
      [1234567, '#008088'],
    ],
    ['pixels | Canvas "Sales": pixels changed'],
  ],
  [
    'nothing for an ignored element that pushes the page',
    (count) => `<div data-visual-uat-ignore>${paragraphs(count)}</div>${paragraphs(20, 9)}`,
    [1, 3],
    [],
  ],
  [
    'that an element is newly ignored',
    (attribute) => `<p ${attribute}>Total $42</p>`,
    ['', 'data-visual-uat-ignore'],
    ['removed | Paragraph "Total $42" is ignored on current, and not on base'],
  ],
  [
    'nothing for a pixel of rounding at the foot',
    (height) => `<div style="height:${height}px">Tall</div>`,
    [900.2, 900.8],
    [],
  ],
])('names %s', async (_title, build, [before, after], said) => {
  expect((await compare(build, before, after)).said).toEqual(said);
});

test('an image is known by its content, whatever its name and size', async () => {
  const side = (files, width) => ({
    '/': route(files.map(([name], index) => `<img alt="No. ${index}" width="${width}" src="/${name}">`).join('')),
    ...Object.fromEntries(
      files.map(([name, colour]) => [
        `/${name}`,
        (_, response) => response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(square(colour)),
      ]),
    ),
  });
  const compareAt = (width, colour) =>
    compareSides(
      side(
        [
          ['a.svg', 'teal'],
          ['map.svg', 'gold'],
          ['c1.svg', 'navy'],
        ],
        width,
      ),
      side(
        [
          ['b.svg', colour],
          ['map.svg', 'grey'],
          ['c2.svg', 'navy'],
        ],
        width,
      ),
      once,
    );
  const [first, second] = [await compareAt(60, 'red'), await compareAt(90, 'pink')];
  expect(first.said).toEqual(['image | Image "No. 0": file a.svg → b.svg', 'image | Image "No. 1": pixels changed']);
  expect(second.changes.map(({ id }, index) => id === first.changes[index].id)).toEqual([false, true]);
});

test('inserted content counts and is outlined, and what it pushed does not', async () => {
  const { pixelDiffPercent, changes } = await compare((banner) => banner + paragraphs(5), '', BANNER);
  expect(pixelDiffPercent).toBeCloseTo((100 * 608 * 40) / (640 * 480));
  expect(changes).toMatchObject([
    { regions: [{ x: 16, y: 16, width: 608, height: 40 }], baseRegions: [{ y: 16, height: 2 }] },
  ]);
});

test('one cause has one id on other pages and viewports, and another cause has another', async () => {
  const idsOf = async (rest, colour, width) => {
    const build = ([shade, banner]) => `${rest}${banner}<button style="border:0;background:${shade}">Pay</button>`;
    const options = { ...once, job: { viewport: { width, height: 480 } } };
    return (await compare(build, ['red', ''], [colour, BANNER], options)).changes.map(({ id }) => id).sort();
  };
  const first = await idsOf('', 'blue', 640);
  expect(first).toHaveLength(2);
  expect(await idsOf(paragraphs(3), 'blue', 375)).toEqual(first);
  expect((await idsOf('', 'green', 640)).filter((id) => first.includes(id))).toHaveLength(1);
});

test('a rectangle is left out and shown, and a change beside it is reported', async () => {
  const build = ([visitors, price]) => `<p>${visitors} visitors</p><p style="margin-top:60px">Total ${price}</p>`;
  const frontMatter = `${once.frontMatter}\nignore: [{ x: 0, y: 20, width: 300, height: 50 }]`;
  const { said, leftOut } = await compare(build, [7, '$42'], [1234, '$43'], { frontMatter });
  expect(said).toEqual(['text | Paragraph: text "Total $42" → "Total $43"']);
  expect(leftOut).toEqual([{ box: { x: 0, y: 20, width: 300, height: 50 }, reason: 'ignored', label: '' }]);
});

test('a checkpoint of one element does not report what changed around it', async () => {
  const build = ([banner, price]) => `${banner}${paragraphs(2)}<div id="cart"><p>Total ${price}</p></div>`;
  const options = { ...once, steps: ['Checkpoint of the element "#cart": cart'] };
  const { said } = await compare(build, ['', '$42'], [BANNER, '$43'], options);
  expect(said).toEqual(['text | Paragraph: text "Total $42" → "Total $43"']);
});

test.each([
  ["an action's message", (show) => `<button onclick="${show}">Save</button><p id="note"></p>`, ['Click Save']],
  ['an alert that a page opens with', (show) => `<p id="note" role="alert"></p><script>${show}</script>`, []],
])('%s is captured before its timer takes it away', async (_title, pageWith, steps) => {
  const build = (count) => pageWith(`note.textContent = 'Saved ${count}'; setTimeout(() => note.remove(), 1500)`);
  const { said } = await compare(build, 3, 0, { ...once, steps });
  expect(said).toEqual([expect.stringContaining('text "Saved 3" → "Saved 0"')]);
});
