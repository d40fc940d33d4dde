import { FailureKind } from '@visual-uat/contracts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { page } from '../../../../test/support/servers.ts';
import { visit } from '../../../../test/support/sessions.ts';

/** The title tells whether the latest click or key reached the element that is marked `it`. */
const WITNESS = `<script>for (const type of ['click', 'input']) addEventListener(type, (event) => {
  top.document.title = event.composedPath().some((node) => node.hasAttribute?.('it')) ? 'right' : 'wrong' }, true)</script>`;

let content = '';
let tab = null;

beforeAll(async () => {
  const serve = (_, response) => response.setHeader('content-type', 'text/html').end(page(content + WITNESS));
  tab = await visit({ '/': serve }, [], { viewport: { width: 800, height: 600 } });
});
afterAll(() => tab.session.close());

/** All but the last sentence must hold. */
async function attempt(html, sentences) {
  content = html;
  await tab.carryOut([], 0);
  const all = [sentences].flat();
  await tab.carryOut(all.slice(0, -1));
  return tab.impatiently(() => tab.carryOut(all, all.length));
}

const ROWS = `<div class="r"><b>Alice</b></div><div class="r"><b>Bob</b> <button it>Delete</button></div>
  <div class="r"><b>Carol</b> <button>Delete</button></div>`;
const SECTIONS =
  '<section><h2>Billing</h2><p>None</p><h2>Shipping</h2><button it>Edit</button><h2>Gifts</h2><button>Edit</button></section>';
const OVERLAY = '<div style="position: fixed; inset: 0; background: #0008">Sure? <button it>Delete</button></div>';
const PLANS = '<div class="card"><b>Free</b><p>$0</div><div class="card"><b>Premium</b><p>$49</div>';
const TABLE = '<table><tr><th>Name<th>Qty<tr><td>Mug<td><input value="1"><tr><td>Pot<td><input it value="10"></table>';

test.each([
  ['<button>Save and publish</button><button it>Save</button>', 'Click Save'],
  ['<button it>Save and publish</button><button>Save</button>', 'Click Save and publish'],
  ['<a href="#" it>Inbox (3)</a>', 'Click Inbox'],
  ['<button it>Sign out</button>', 'Log out'],
  [
    '<button class="icon-cog">&nbsp;</button><button it><svg width="9" height="9" class="bi-bell"/></button>',
    'Click the bell icon',
  ],
  ['<button>Close</button><span it onclick="">×</span>', 'Click "×"'],
  ['<div it style="cursor: pointer">Buy</div><h2>Buy</h2>', 'Click the Buy button'],
  [
    '<button style="background: blue">Go</button><button it style="background: red">Go</button>',
    'Click the red Go button',
  ],
  ['<a href="#a">Log in</a><p>A member? <a it href="#b">Log in</a></p>', 'Click "Log in" next to "A member?"'],
  [
    '<aside style="float: left"><a href="#a">Home</a></aside><aside style="float: right"><a it href="#b">Home</a></aside>',
    'Click Home in the right sidebar',
  ],
  [
    '<div><h2>Staff <small>all</small></h2><button it>Add</button></div><div><h2>Guests</h2><button>Add</button></div>',
    'Click Add in the "Staff" panel',
  ],
  [
    '<div style="width: 9em; float: left"><p><a href="#a">Me</a><p><a it href="#b">Plans</a></div><div style="float: right"><a href="#c">Plans</a></div>',
    'Click Plans in the left-hand menu',
  ],
  ['<a href="#a">All</a> <a it href="#b">Active</a>', 'Click the Active filter'],
  ['<button>?</button><button it>✓</button>', 'Click the tick icon'],
  ['<button it>?</button><button>✓</button>', 'Click the question mark button'],
  [
    '<button it>Bold<span style="position: absolute; top: 40px">Ctrl+B</span></button><button>Bolder</button>',
    'Click Bold',
  ],
  [
    '<input><textarea rows="1"></textarea><div it contenteditable style="height: 90px"></div>',
    'Type "a" into the editor',
  ],
  [
    '<ul><li><input type="checkbox"> Tea<li><input it type="checkbox"> Milk</ul>',
    ['Click the box beside "Tea"', 'Click the box beside "Milk"'],
  ],
  [ROWS, 'Click Delete in the row "Bob"'],
  [ROWS, 'Click the Delete button next to Bob'],
  [ROWS, 'Click Delete for Bob'],
  [SECTIONS, 'Click Edit in the Shipping section'],
  [SECTIONS, 'Click the Edit button below "Shipping"'],
  [`<button>Delete</button>${OVERLAY}`, 'Click Delete'],
  [
    '<style>li b { display: none } li:hover b { display: inline }</style><li>Milk <b it class="destroy" onclick="">✕</b><li>Tea',
    'Click the x in the row "Milk"',
  ],
  ['<ul><li><input type="checkbox"><span it>Milk</span></ul>', 'Double-click "Milk"'],
  [
    '<ul><li><input type="checkbox"> Tea <i>1</i><li><input it type="checkbox"><span>Milk</span> <i>2</i></ul>',
    'Check "Milk"',
  ],
  ['<div class="product"><b>Mug</b></div><div it class="product"><b>Pot</b></div>', 'Click the second product'],
  ['<a it href="#a">Pricing</a> <a href="#a">Pricing</a>', 'Click Pricing'],
  ['<a href="#a">Me</a><a it href="#b" style="float: right">Me</a>', 'Click "Me" at the top right'],
  ['<button>A</button><button it id="b">B</button>', 'Click #b'],
  ['<button>A</button><button it>B</button>', 'Click the element "//button[2]"'],
  ['<div><template shadowrootmode="open"><button it>Deep</button></template></div>', 'Click Deep'],
  ['<table><tr><td>Name<td><input><tr><td>City<td><input it></table>', 'Type Oslo into City'],
  [
    '<input placeholder="Enter your name"><input it placeholder="Enter Email Address...">',
    'Type "a" into the email field',
  ],
  ['<input id="q"><input it class="new-todo">', 'Type "a" into the new todo box'],
  ['<input value="Old"><input it value="Draft">', 'Replace "Draft" with "Final"'],
  ['<table><thead class="header"><tr><th it>Name<th>Position and office<th>Age</table>', 'Click the Name header'],
  [`<a href="#a">Next</a>${TABLE.replace(' it', '')}<a it href="#b">Next</a>`, 'Click Next below the table'],
  ['<nav><form><input placeholder="Search"></form><h6 it>Alerts</h6></nav>', 'Click Alerts'],
  [TABLE, 'Type 5 into Qty in the row "Pot"'],
  ['<select><option>A<option>B</select><select it><option>A<option>Large</select>', 'Select Large'],
  [
    '<form><input name="q"><button type="button">Go</button></form><form><input name="z"><button it type="button">Go</button></form>',
    ['Type "a" into z', 'Click Go'],
  ],
])('finds the element meant, case %#', async (html, sentences) => {
  content = html;
  await tab.carryOut([sentences].flat(), 0);
  expect(await tab.session.page.top().call('title')).toBe('right');
});

test.each([
  ['<p class="alert alert-success">Done</p>', 'A success message is displayed'],
  ['<p style="color: red">The name is required</p>', 'An error message is shown'],
  ['<b class="text-danger">Overdue 3</b>', 'No error message is shown'],
  ['<span class="todo-count"><b>1</b> item left</span>', 'The counter should read "1 item left"'],
  ['<div><div>Earnings (Monthly)</div><div>$40</div></div>', 'The monthly earnings should be $40'],
  ['<h2>Menu</h2><h1>Orders</h1>', 'The heading should be "Orders"'],
  ['<input type="checkbox" checked aria-label="News">', 'News is checked by default'],
  ['<p>Big sale today</p><p>Sale</p><p>Sale ends</p><p>Shop</p>', '"Shop" appears once'],
  ['<p>Sale</p><p>Sale ends</p><p>Shop</p>', '"Sale" appears twice on the page'],
  [TABLE, 'The second row shows "Pot" with a Qty of 10'],
  [`${TABLE}<p>2 entries</p>`, 'The text under the table reads "2 entries"'],
  [TABLE, 'There are 2 rows, and one of them is Pot'],
  ['<header>Ada</header><h1>Orders</h1>', 'I see "Orders", with "Ada" shown in the header'],
  ['<p>Thanks</p>', 'Expect to see "Thanks"'],
  [PLANS, 'The Premium plan costs "$49"'],
  [TABLE, 'The Qty of "Pot" is 10'],
  ['<table><tr><th>Name<th>Qty<tr><td colspan="2">No results</table>', 'The table is empty'],
  ['<ul><li class="active"><a href="#">All</a><li><a href="#">Done</a></ul>', '"All" is selected'],
  ['<ul><li class="disabled"><a href="#">Next</a></ul>', 'The Next link is disabled'],
  ['<p class="promo-banner" hidden>Sale</p><p>Shop</p>', 'The promo banner is not shown'],
  ['<b class="tip" onclick="this.remove()">Hi</b> Shop', ['Click "Hi"', 'The tip is not shown']],
  ['<button onclick="alert(\'Saved\')">Go</button>', ['Click Go', 'An alert says "Saved"']],
  ['<button onclick="this.textContent = confirm(\'Sure?\')">Go</button>', ['Click Go', 'Click OK', 'I see "true"']],
  [
    '<button onclick="this.textContent = prompt()">Go</button>',
    ['Click Go', 'Type "Ada" into the prompt', 'Click OK', 'I see "Ada"'],
  ],
  [
    `<dialog open>Sure? <button>Cancel</button><button onclick="parentNode.outerText = 'Gone'">Delete</button></dialog>`,
    ['Accept the dialog', 'I see "Gone"'],
  ],
])('a check holds, case %#', async (html, sentences) => {
  content = html;
  await expect(tab.carryOut([sentences].flat(), 0)).resolves.toBeUndefined();
});

const { APP, STEP } = FailureKind;

test.each([
  [ROWS, 'Click the Delete button next to Alice', APP, /Nothing visible/],
  [ROWS, 'Click Delete in the row "Alice"', APP, /Nothing visible/],
  [ROWS, 'Click Delete in the row "Alicia"', APP, /Nothing visible matches row "Alicia"/],
  ['<p>Sale</p><p>Shop</p>', '"Sale" appears twice', APP, /is 1/],
  [TABLE, 'The first row shows "Mug" with a Qty of 10', APP, /"1"/],
  [`${TABLE}<p>Pan</p>`, 'There are 2 rows, and one of them is Pan', APP, /Nothing visible/],
  [`${TABLE}<p>Over 2 entries</p>`, 'The text under the table reads "2 entries"', APP, /Nothing visible/],
  [PLANS, 'The Free plan costs "$49"', APP, /\$0/],
  ['<h2>Menu</h2><h1>Orders</h1>', 'The heading should be "Menu"', APP, /Orders/],
  [ROWS, 'Click Delete', STEP, /2 elements match/],
  [SECTIONS, 'Click Edit in the Billing section', APP, /Nothing visible/],
  [
    '<button class="save">Save and publish</button>',
    'Click the Save button',
    APP,
    /Nearest: button "Save and publish"/,
  ],
  ['<button aria-label="Delete account"><i class="trash"></i></button>', 'Click "Delete"', APP, /Nothing visible/],
  ['<input><input>', 'Type "a"', STEP, /No field has the focus/],
  [
    '<p class="alert alert-success">The order could not be saved</p>',
    'A success message is displayed',
    APP,
    /Nothing visible/,
  ],
  [
    '<button class="btn-success">Save</button><b class="text-success">Up 3%</b>',
    'A success message is displayed',
    APP,
    /Nothing visible/,
  ],
  ['<div class="order-list">Nothing yet</div>', 'Order is listed', APP, /Nothing visible/],
  ['<input value="Milk">', 'Milk is listed', APP, /Nothing visible/],
  ['<p>Shop</p><b style="color: red">!</b>', 'The scary thing is not shown', STEP, /never|ever known/],
  ['<p>Shop</p>', 'The dialog disappears', APP, /none has gone/],
  ['<p>Loading…</p>', '"Error" is not shown', APP, /shows nothing yet/],
  ['<h1>Products</h1>', 'There is 1 product', APP, /count .* is 0/],
  ['<ul><li>Mug<li>Pot</ul>', 'There are no gizmos', STEP, /ever known/],
  [
    '<title>Dashboard</title><h1>Log in to the Dashboard</h1><input type="password">',
    'I am on the Dashboard page',
    APP,
    /The page is/,
  ],
  ['<table><tr><th>Qty<tr><td>10<tr><td>9</table>', 'The Qty column is sorted ascending', APP, /10, 9/],
  ['<button onclick="confirm(\'Sure?\')">Go</button>', ['Click Go', 'I see "Gone"'], APP, /was told Cancel/],
])('a step fails, case %#', async (html, sentences, kind, message) => {
  await expect(attempt(html, sentences)).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
});
