// What the breakage cases are built from.
export const LONG =
  'Delivery takes three days within the country and up to two weeks for all other places in the world.';
export const FAR = '<div style="height:1500px"></div>';
export const NARROW = 'width:70px;overflow:hidden;white-space:nowrap';
export const FILL = 'position:absolute;inset:0';
export const SCREEN = 'position:fixed;inset:0';
export const PICTURE = `url('data:image/svg+xml,<svg xmlns=%22http://www.w3.org/2000/svg%22 width=%229%22 height=%229%22><rect width=%229%22 height=%229%22/></svg>')`;
export const BEHIND = `<p>${LONG}</p><button>Pay</button> <a href="#">Terms of sale</a>`;

export const cut = (text, more = '') => `<p style="${NARROW}" ${more}>${text}</p>`;
export const over = (under, cover) => `<div style="position:relative">${under}${cover}</div>`;
export const shadow = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
export const frame = (html) => `<iframe srcdoc="${html.replaceAll('"', '&quot;')}"></iframe>`;
export const rows = (...cells) =>
  `<table>${cells.map((cell, row) => `<tr><td>Row ${'abc'[row]}<td>${cell}`).join('')}</table>`;
export const slides = (style) => [1, 2, 3].map((n) => `<div style="${style}">Slide ${n}. ${LONG}</div>`).join('');
