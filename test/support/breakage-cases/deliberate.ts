import { BEHIND, cut, FAR, FILL, LONG, NARROW, over, PICTURE, SCREEN, slides } from './markup.ts';

export const DELIBERATE = [
  ['an ellipsis', `<p style="${NARROW};text-overflow:ellipsis"><a href="#">${LONG}</a></p>`],
  [
    'a line clamp',
    `<p style="width:200px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">${LONG}</p><p>Next</p>`,
  ],
  [
    'text for screen readers',
    `<span style="position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap">Main menu</span><span
      style="position:absolute;clip:rect(0 0 0 0)">Main menu</span><p>Welcome</p>`,
  ],
  [
    'skip links',
    `<a href="#" style="position:absolute;left:-9999px">Skip</a><a href="#"
      style="position:absolute;top:-40px">Skip</a><a href="#" style="position:fixed;top:0;transform:translateY(-100%)">Skip</a>`,
  ],
  [
    'text that a picture replaces',
    `<p style="width:90px;overflow:hidden;text-indent:-999px;background:${PICTURE}">Shop</p><p style="font-size:0">Shop</p>`,
  ],
  [
    'panes that scroll',
    `<div style="overflow:hidden"><div style="height:40px;overflow:auto">${LONG} ${LONG}<button>Pay</button></div></div><p>Next</p><pre
      style="overflow:auto">${LONG}</pre>`,
  ],
  ['a carousel', `<div style="width:300px;overflow:hidden;display:flex">${slides('flex:0 0 240px')}</div>`],
  [
    'slides on top of each other',
    `<div style="position:relative;height:99px">${[1, 2]
      .map(
        (n) => `<div class="pane"
      style="${FILL};background:#fff"><a href="#">Offer ${n}</a></div>`,
      )
      .join('')}</div>`,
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
    `<style>.t::after{content:"";${FILL};background:linear-gradient(#fff0,#fff)}</style><div class="t"
      style="position:relative;height:30px;overflow:hidden"><a href="#">Delivery</a> ${LONG}</div>`,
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
    `<button style="position:absolute;top:450px">Pay</button><div style="position:fixed;inset:auto 0 0;
      height:60px;background:#eee">We use cookies <button>Fine</button></div>`,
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
    `${over(`<div style="${FILL};background:navy"></div>`, '<p style="position:relative;color:#fff">Sale</p>')}<p
      style="color:#fff;box-shadow:inset 0 0 0 99px navy">Sale</p>`,
  ],
  [
    'gradient, outlined and shadowed text',
    `<p style="color:transparent;background:linear-gradient(red,blue);background-clip:text">Sale</p><p
      style="color:#fff;-webkit-text-stroke:1px #000">Sale</p><p style="color:#fff;text-shadow:0 0 2px #000">Sale</p>`,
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
    `<label style="position:relative"><input type="checkbox"><span style="position:absolute;
      left:0;width:22px;height:22px;background:teal"></span> Agree</label>`,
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
    `<style>#t{position:relative}#t:focus::after{content:"Help";position:absolute;left:0;top:24px;
      width:200px;height:120px;background:#000}</style><button id="t">Why?</button>${BEHIND}<script>t.focus()</script>`,
  ],
  [
    "an icon font's word",
    '<i class="material-icons" style="display:inline-block;width:24px">add_alert</i>Saved for later',
  ],
  ['a search with no results', '<h2>Not found</h2><p>Try other words</p>'],
  ['an empty mount point', '<div id="app"></div>'],
  ['an ignored element', `<div data-visual-uat-ignore>${cut('Hello, undefined')}<p style="width:900px">Wide</p></div>`],
];
