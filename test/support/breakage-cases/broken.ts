import { cut, FAR, FILL, frame, LONG, NARROW, over, SCREEN, shadow } from './markup.ts';

/** A title, the page, and the summaries that it gives. */
export const BROKEN = [
  [
    'a narrow button',
    `<button style="${NARROW}">Continue to payment</button>`,
    'Button "Continue to payment" is cut off by its box, which is 70 px wide',
  ],
  [
    'a narrow input button',
    '<input type="submit" value="Continue to payment" style="width:70px">',
    /Continue to payment" is cut off/,
  ],
  [
    'a box that ends between two lines',
    `<div id="card" style="height:24px;overflow:hidden"><div>${LONG}</div></div>`,
    /cut off by div#card, which is 24 px high/,
  ],
  ['a line cut in half', '<div style="height:12px;overflow:hidden">Total due</div>', /"Total due" is cut off/],
  [
    'a last paragraph out of its card',
    '<div style="height:60px;overflow:hidden"><p>First</p><p>Second</p></div>',
    /"Second" is cut off/,
  ],
  [
    'a table that loses its last column',
    '<div style="width:200px;overflow:hidden"><table width="600"><tr><td width="400">Name<td>Amount</table></div>',
    /Cell "Amount" is cut off/,
  ],
  ['text half off the left edge', '<p style="margin-left:-60px">Delivery address</p>', /pushed off the left edge/],
  ['text wholly off the left edge', '<p style="margin-left:-400px">Delivery</p>', /pushed off the left edge/],
  [
    'text off a page that cannot scroll sideways',
    '<style>body{overflow-x:hidden}</style><p style="margin-left:580px;white-space:nowrap">Delivery address</p>',
    /pushed off the right edge/,
  ],
  ['cut text in a shadow root', shadow(cut('Continue to payment')), /is cut off/],
  ['cut text in a frame', frame(cut('Continue to payment')), /is cut off/],

  [
    'a negative margin',
    '<p>Delivery address</p><p style="margin-top:-34px">Billing terms</p>',
    'Paragraph "Billing terms" overlaps paragraph "Delivery address"',
  ],
  [
    'text that spills over the next block',
    `<div style="height:24px">${LONG}</div><div>Billing terms</div>`,
    /"Billing terms" overlaps/,
  ],
  [
    'a cell that spills into the next',
    '<div style="display:flex"><div style="width:50px;white-space:nowrap">Delivery address</div><div>Billing terms</div></div>',
    /overlaps/,
  ],
  [
    'positioned text',
    over('Delivery address', '<span style="position:absolute;left:20px">Billing terms</span>'),
    /overlaps/,
  ],
  ['collapsed lines', `<p style="line-height:4px">${LONG}</p>`, /^The lines of paragraph/],
  [
    'a box over text',
    over(
      `<p>${LONG}</p>`,
      '<div id="promo" style="position:absolute;top:0;width:200px;height:30px;background:gold"></div>',
    ),
    /hidden behind div#promo/,
  ],

  [
    'white on white',
    '<p style="color:#fdfdfd">Card ending 4242</p>',
    'Paragraph "Card ending 4242" is unreadable: color #fdfdfd on #ffffff',
  ],
  ['dark on an ancestor', '<div style="background:#333"><p><b>Total</b></p></div>', /#222222 on #333333/],
  [
    'dark on a sibling behind it',
    over(`<div style="${FILL};background:#222;z-index:-1"></div>`, '<p>Total</p>'),
    /#222222 on #222222/,
  ],
  ['a modern colour space', '<p style="color:oklch(0.98 0 0)">Total</p>', /unreadable/],
  ['transparent text', '<p style="color:transparent">Total</p>', /its color is transparent/],
  ['text that is all but faded out', '<p style="opacity:.04">Total</p>', /unreadable/],
  ['tiny text', '<p style="font-size:3px">Total due</p>', /font-size 3px/],
  ["a field's value", '<input value="Ada" style="color:#fff">', /unreadable/],
  ['faint text far down', `${FAR}<p style="color:#eee">Total</p>`, /unreadable/],

  [
    'a transparent layer',
    over('<button>Pay</button>', `<div id="layer" style="${FILL}"></div>`),
    'Button "Pay" is covered by div#layer, which is transparent',
  ],
  ['a layer below the fold', FAR + over('<a href="#">Pay</a>', `<div style="${FILL}"></div>`), /Link "Pay" is covered/],
  [
    'a banner',
    over('<input aria-label="Email">', `<div class="sale" style="${FILL};background:gold">Sale now on</div>`),
    /Field "Email" is covered by div.sale$/,
  ],
  [
    'a backdrop that was left behind',
    `<button>Pay</button><div class="modal-backdrop" style="${SCREEN};background:#0008"></div>`,
    /covered by div.modal-backdrop/,
  ],
  [
    'a closed dialog that still takes clicks',
    `<button>Pay</button><div role="dialog" style="${SCREEN};opacity:0">Sure?</div>`,
    /covered/,
  ],
  [
    'a pseudo-element',
    `<style>.x::after{content:"";${FILL}}</style><div class="x" style="position:relative"><button>Pay</button></div>`,
    /covered by a pseudo-element of div.x/,
  ],
  [
    'a stretched link that escaped its card',
    `<style>a::after{content:"";${FILL}}</style><button>Pay</button><a href="#">Shoes</a>`,
    /"Pay" is covered/,
  ],
  ['a control behind its parent', '<div><button style="position:relative;z-index:-1">Pay</button></div>', /covered/],
  [
    'a control that no scrolling frees from a bar',
    '<button style="position:absolute;top:450px">Pay</button><div style="position:fixed;inset:auto 0 0;height:60px;background:#eee">Shop Ltd</div>',
    /"Pay" is covered/,
  ],
  [
    'a box for toasts that takes every click',
    `<button>Pay</button><div class="toasts" style="${SCREEN};text-align:right">Saved</div>`,
    /covered by div.toasts/,
  ],
  [
    'a box over a whole button',
    over(
      '<button>Pay now</button>',
      '<p style="position:absolute;inset:-9px 300px -9px 0;margin:0;background:#fff"></p>',
    ),
    /is covered by <p>$/,
  ],
  [
    'a covered control in a shadow root',
    over(shadow('<button>Pay</button>'), `<div style="${FILL}"></div>`),
    /covered/,
  ],

  [
    'a wide block',
    '<div style="width:900px"><p>Summary</p></div>',
    'Block "Summary" (<div>) sticks out of the window by 260 px, so the page scrolls sideways',
  ],
  ['a long word', `<p>${'m'.repeat(80)}</p>`, /^Paragraph "m+…" sticks out/],
  ['a wide block from right to left', '<body dir="rtl"><div style="width:900px">Summary</div>', /by 260 px/],

  ['undefined', '<p>Hello, undefined!</p>', 'Paragraph "Hello, undefined!" shows "undefined"'],
  ['NaN in its own element', '<p>Total: $<b>NaN</b></p>', /shows "NaN"/],
  ['a field', '<input aria-label="Name" value="[object Object]">', /^Field "Name" shows "\[object Object]"/],
  ['a key', '<button>checkout.pay_now</button>', /untranslated key "checkout.pay_now"/],
  ['a template in a frame', frame('Hi {{ user.name }}'), /unrendered template/],

  [
    'an error overlay',
    `<vite-error-overlay style="${SCREEN};background:#fff">Failed to parse</vite-error-overlay>`,
    /error overlay, <vite-error-overlay>/,
  ],
  ['an error text', '<p>500 Internal Server Error</p>', 'The page shows an error: "500 Internal Server Error"'],
  ['an error boundary', '<h2>Something went wrong.</h2><button>Try again</button>', /shows an error/],
  [
    "PHP's warning",
    `<b>Warning</b>: Attempt to read "id" in <b>/srv/cart.php</b> on line <b>3</b><p>${LONG}</p>`,
    /shows an error/,
  ],
  [
    'an empty main',
    '<nav><a href="#">Home</a></nav><main></main>',
    "The page's main content is gone: <main> shows nothing",
  ],
  ['a hidden body', '<style>body{opacity:0}</style>', 'The page is blank'],
];
