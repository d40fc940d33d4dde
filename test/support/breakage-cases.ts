// Pages for the breakage rules, in a window of 640×480. Each stands below a heading.

const LONG = 'Delivery takes three days within the country and up to two weeks for all other places in the world.';
const FAR = '<div style="height:1500px"></div>';
const NARROW = 'width:70px;overflow:hidden;white-space:nowrap';
const FILL = 'position:absolute;inset:0';
const SCREEN = 'position:fixed;inset:0';
const PICTURE = `url('data:image/svg+xml,<svg xmlns=%22http://www.w3.org/2000/svg%22 width=%229%22 height=%229%22><rect width=%229%22 height=%229%22/></svg>')`;
const BEHIND = `<p>${LONG}</p><button>Pay</button> <a href="#">Terms of sale</a>`;

const cut = (text, more = '') => `<p style="${NARROW}" ${more}>${text}</p>`;
const over = (under, cover) => `<div style="position:relative">${under}${cover}</div>`;
const shadow = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
const frame = (html) => `<iframe srcdoc="${html.replaceAll('"', '&quot;')}"></iframe>`;
const rows = (...cells) =>
  `<table>${cells.map((cell, row) => `<tr><td>Row ${'abc'[row]}<td>${cell}`).join('')}</table>`;
const slides = (style) => [1, 2, 3].map((n) => `<div style="${style}">Slide ${n}. ${LONG}</div>`).join('');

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

export const DELIBERATE = [
  ['an ellipsis', `<p style="${NARROW};text-overflow:ellipsis"><a href="#">${LONG}</a></p>`],
  [
    'a line clamp',
    `<p style="width:200px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">${LONG}</p><p>Next</p>`,
  ],
  [
    'text for screen readers',
    '<span style="position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap">Main menu</span><span style="position:absolute;clip:rect(0 0 0 0)">Main menu</span><p>Welcome</p>',
  ],
  [
    'skip links',
    '<a href="#" style="position:absolute;left:-9999px">Skip</a><a href="#" style="position:absolute;top:-40px">Skip</a><a href="#" style="position:fixed;top:0;transform:translateY(-100%)">Skip</a>',
  ],
  [
    'text that a picture replaces',
    `<p style="width:90px;overflow:hidden;text-indent:-999px;background:${PICTURE}">Shop</p><p style="font-size:0">Shop</p>`,
  ],
  [
    'panes that scroll',
    `<div style="overflow:hidden"><div style="height:40px;overflow:auto">${LONG} ${LONG}<button>Pay</button></div></div><p>Next</p><pre style="overflow:auto">${LONG}</pre>`,
  ],
  ['a carousel', `<div style="width:300px;overflow:hidden;display:flex">${slides('flex:0 0 240px')}</div>`],
  [
    'slides on top of each other',
    `<div style="position:relative;height:99px">${[1, 2].map((n) => `<div class="pane" style="${FILL};background:#fff"><a href="#">Offer ${n}</a></div>`).join('')}</div>`,
  ],
  [
    'a ticker',
    `<style>@keyframes t{to{margin-left:-99px}}</style><div style="overflow:hidden"><p style="white-space:nowrap;animation:t 9s infinite">${LONG}</p></div>`,
  ],
  [
    'collapsed panels',
    `<div style="max-height:0;overflow:hidden">${BEHIND}</div><details><summary>More</summary>Text ${BEHIND}</details><p>Next</p>`,
  ],
  ['read more', `<div style="height:30px;overflow:hidden">${LONG}</div><button>Read more</button>`],
  [
    'a fade',
    `<style>.t::after{content:"";${FILL};background:linear-gradient(#fff0,#fff)}</style><div class="t" style="position:relative;height:30px;overflow:hidden"><a href="#">Delivery</a> ${LONG}</div>`,
  ],
  [
    'drawers',
    `<div style="position:fixed;right:0;width:200px;transform:translateX(100%)">${BEHIND}</div><div style="margin-left:-200px;width:200px">${BEHIND}</div>`,
  ],
  [
    'a modal dialog',
    `${BEHIND}<dialog>${LONG}<button>OK</button></dialog><script>document.querySelector('dialog').showModal()</script>`,
  ],
  [
    'a dialog without a role',
    `${BEHIND}<div style="${SCREEN};background:#0008"></div><div style="position:fixed;inset:60px 0 0 0;width:400px;background:#fff">${LONG}</div>`,
  ],
  [
    'a menu with a layer that closes it',
    `${BEHIND}<div style="${SCREEN}"></div><div role="menu" style="position:absolute;top:60px;background:#fff">${LONG}</div>`,
  ],
  [
    'a menu without a role',
    over(
      BEHIND,
      '<div style="position:absolute;top:0;height:99px;width:200px;background:#fff"><a href="#">Profile</a> <a href="#">Log out</a></div>',
    ),
  ],
  [
    'a popover',
    `${BEHIND}<div popover id="p" style="margin:70px 0;height:99px">${LONG}</div><script>p.showPopover()</script>`,
  ],
  [
    'a tooltip',
    over(
      BEHIND,
      '<span role="tooltip" style="position:absolute;left:0;top:0;background:#000c;color:#fff">Three working days</span>',
    ),
  ],
  ['a toast', `${BEHIND}<div style="position:fixed;top:70px;height:120px;width:200px;background:#cfc">Saved</div>`],
  [
    'a cookie banner',
    '<button style="position:absolute;top:450px">Pay</button><div style="position:fixed;inset:auto 0 0;height:60px;background:#eee">We use cookies <button>Fine</button></div>',
  ],
  [
    'a sticky header over what has scrolled',
    `<div style="position:sticky;top:0;height:120px;background:#fff">Shop menu</div>${BEHIND}${FAR}<script>scrollTo(0,190)</script>`,
  ],
  [
    'a bar that scrolling gets past',
    `<button style="position:absolute;top:450px">Pay</button>${FAR}<div style="position:fixed;inset:auto 0 0;height:60px;background:#eee">Shop Ltd</div>`,
  ],
  [
    'white over pictures',
    `<p style="color:#fff;background:${PICTURE}">Sale</p><p style="color:#fff;background:linear-gradient(navy,teal)">Sale</p>${over('<canvas></canvas>', '<p style="position:absolute;top:0;color:#fff">Sale</p>')}`,
  ],
  [
    'white over a sibling or a shape',
    `${over(`<div style="${FILL};background:navy"></div>`, '<p style="position:relative;color:#fff">Sale</p>')}<p style="color:#fff;box-shadow:inset 0 0 0 99px navy">Sale</p>`,
  ],
  [
    'gradient, outlined and shadowed text',
    '<p style="color:transparent;background:linear-gradient(red,blue);background-clip:text">Sale</p><p style="color:#fff;-webkit-text-stroke:1px #000">Sale</p><p style="color:#fff;text-shadow:0 0 2px #000">Sale</p>',
  ],
  ['muted text and separators', '<p style="color:#bbb;font-size:9px">Small print</p><span style="color:#eee">|</span>'],
  ['a dark scheme', '<style>:root{color-scheme:dark}body{color:#eee}</style>'],
  [
    'a badge',
    over(
      '<button>Cart</button>',
      '<span style="position:absolute;left:20px;top:0;background:red;color:#fff">12</span>',
    ),
  ],
  [
    'a floating label',
    over('<input id="e" placeholder="Email">', `<label for="e" style="${FILL}">Email address</label>`),
  ],
  [
    'disabled controls',
    `<button disabled style="color:#eee">Pay</button>${over('<button disabled>Pay</button>', `<div style="${FILL}"></div>`)}`,
  ],
  ['a button that is loading', '<button class="is-loading" style="color:transparent">Pay</button>'],
  [
    'a styled checkbox',
    '<label style="position:relative"><input type="checkbox"><span style="position:absolute;left:0;width:22px;height:22px;background:teal"></span> Agree</label>',
  ],
  [
    'a styled file input',
    `<span style="position:relative;display:inline-block"><button>Upload</button><input type="file" style="${FILL};width:100%;opacity:0"></span>`,
  ],
  [
    'a stretched link',
    `<style>.s::after{content:"";${FILL}}</style>${over('<a class="s" href="#">Shoes</a>', ' <a href="#">Sport</a>')}`,
  ],
  ['a layer that lets clicks through', over('<button>Pay</button>', `<div style="${FILL};pointer-events:none"></div>`)],
  ['a layer below the control', over(`<div style="${FILL}"></div>`, '<button style="position:relative">Pay</button>')],
  [
    'a high z-index in a low context',
    over(
      `<div style="${FILL};z-index:1"><div style="${FILL};z-index:99"></div></div>`,
      '<button style="position:relative;z-index:2">Pay</button>',
    ),
  ],
  [
    'tight headings and turned text',
    `<h2 style="line-height:.85">${LONG}</h2>${over('<p>Shoes for all</p>', '<b style="position:absolute;top:0;rotate:-30deg">Sold out</b>')}`,
  ],
  [
    'decoration past a page that cannot scroll sideways',
    '<style>body{overflow-x:hidden}</style><div style="width:900px;height:9px;background:teal"></div>',
  ],
  [
    'code and reference tables',
    '<p>It gives <code>undefined</code></p><pre>{{ name }}\nTypeError: x is NaN</pre><table><tr><th>Default<tr><td>undefined</table>',
  ],
  [
    'talk of errors',
    '<ul><li>500 Internal Server Error</ul><form><h2>Something went wrong</h2><input aria-label="Card"></form>',
  ],
  [
    'a veil with a spinner',
    `<style>i::before{content:"↻"}</style>${over(BEHIND, `<div style="${FILL};background:#fffb"><i></i></div>`)}`,
  ],
  [
    'an image with no source yet',
    '<img src="data:," alt="Preview"><img src="" alt="Preview"><img data-src="a.png" alt="Preview">',
  ],
  [
    'a tooltip that is a pseudo-element',
    `<style>#t{position:relative}#t:focus::after{content:"Help";position:absolute;left:0;top:24px;width:200px;height:120px;background:#000}</style><button id="t">Why?</button>${BEHIND}<script>t.focus()</script>`,
  ],
  [
    "an icon font's word",
    '<i class="material-icons" style="display:inline-block;width:24px">add_alert</i>Saved for later',
  ],
  ['a search with no results', '<h2>Not found</h2><p>Try other words</p>'],
  ['an empty mount point', '<div id="app"></div>'],
  ['an ignored element', `<div data-visual-uat-ignore>${cut('Hello, undefined')}<p style="width:900px">Wide</p></div>`],
];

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
