// Three small pages, and the edits that the cases make to them.

/** Replaces a text that the page has exactly once. */
export type Edit = [from: string, to: string];

const SHARED_STYLE = `
body { margin: 0; font: 16px/1.5 sans-serif; color: #1f2937; background: #ffffff }
header { display: flex; gap: 24px; padding: 16px 32px; background: #111827; color: #ffffff }
nav { display: flex; gap: 16px }
nav a { color: #e5e7eb; text-decoration: none }
main { padding: 24px 32px; max-width: 760px }
h1 { font-size: 28px; margin: 0 0 16px }
button { font: inherit; border: 0; padding: 8px 20px; border-radius: 4px; color: #ffffff; background: #4b5563 }
footer { padding: 16px 32px; background: #f3f4f6 }`;

const pageOf = (title: string, style: string, body: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">
<style>${SHARED_STYLE}${style}</style>${body}</html>`;

const logo = (shape: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${shape}</svg>`)}`;

export const ROUND_LOGO = logo('<circle cx="12" cy="12" r="11" fill="orange"/>');
export const SQUARE_LOGO = logo('<rect x="2" y="2" width="20" height="20" fill="turquoise"/>');

export const PAGES = {
  checkout: pageOf(
    'Checkout',
    `
#pay { background: #1d4ed8 }
.summary { padding: 16px; border: 1px solid #d1d5db; margin-bottom: 16px }`,
    `<header><img alt="Logo" width="24" height="24" src="${ROUND_LOGO}">
<nav><a href="#shop">Shop</a><a href="#cart">Cart</a><a href="#help">Help</a></nav></header>
<main><h1>Checkout</h1>
<section class="summary" aria-label="Order summary"><p>Teapot $32.00</p><p>Shipping $4.99</p><p>Tax $2.56</p></section>
<p>Returns are free for 30 days.</p>
<button id="pay">Pay</button> <button id="cancel">Cancel</button></main>
<footer>Questions? Write to our support desk.</footer>`,
  ),
  dashboard: pageOf(
    'Dashboard',
    `
.cards { display: flex; gap: 16px; margin-bottom: 16px }
.card { flex: 1; padding: 12px; background: #eef2ff }
table { border-collapse: collapse; width: 400px }
th, td { text-align: left; padding: 4px 8px; border-bottom: 1px solid #d1d5db }`,
    `<header><nav><a href="#overview">Overview</a><a href="#reports">Reports</a><a href="#billing">Billing</a></nav></header>
<main><h1>This month</h1>
<div class="cards"><div class="card">Orders 412</div><div class="card">Refunds 9</div><div class="card">Visitors 8,204</div></div>
<canvas id="chart" role="img" aria-label="Sales" width="400" height="120"></canvas>
<table><tr><th>Region</th><th>Revenue</th></tr><tr><td>North</td><td>$12,400</td></tr><tr><td>South</td><td>$9,150</td></tr></table>
<p><button>Export</button></p></main>
<script>const pen = chart.getContext('2d'); pen.fillStyle = '#2563eb';
[40, 70, 55, 110].forEach((height, at) => pen.fillRect(20 + at * 90, 120 - height, 60, height));</script>`,
  ),
  settings: pageOf(
    'Settings',
    `
label { display: block; margin-bottom: 12px }
input { display: block; font: inherit; width: 280px; padding: 4px; border: 1px solid #6b7280 }
#delete { background: #b91c1c }`,
    `<header><nav><a href="#profile">Profile</a><a href="#security">Security</a></nav></header>
<main><h1>Account settings</h1>
<label>Display name<input></label><label>Email<input></label><label>Fax number<input></label>
<p>We never share your email.</p>
<button>Save</button> <button id="delete">Delete account</button></main>
<footer>Terms and privacy</footer>`,
  ),
};

export function edited(html: string, edits: Edit[]): string {
  return edits.reduce((text, [from, to]) => {
    if (text.split(from).length !== 2) throw new Error(`The page does not have this exactly once: ${from}`);
    return text.replace(from, () => to);
  }, html);
}
