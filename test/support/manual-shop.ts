// The app that the examples of docs/specs.md are about.
const frame = (
  title,
  body,
) => `<!doctype html><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">
<style>.sub { display: none } li:hover .sub { display: block } .done { text-decoration: line-through }</style>
<header><nav><ul><li><a href="#">Products</a><div class="sub"><a href="/mugs">Mugs</a></div></li></ul></nav></header>
<h1>${title}</h1>${body}`;

const CART = `<section><h2>Cart</h2>
<input placeholder="Coupon code" onkeydown="if (event.key === 'Enter') total.textContent = value === 'SPRING' ? 'Total: $38.00' : 'Total: $40.00'">
<p id="total">Total: $40.00</p><button>Pay</button></section>
<h2 style="margin-top: 900px">Delivery</h2><details><summary>Returns policy</summary>30 days</details>`;

const FORM = `<form novalidate onsubmit="event.preventDefault(); said.className = email.value ? 'alert alert-success' : 'alert alert-danger';
  said.textContent = email.value ? 'Welcome aboard' : 'Email is required'">
First name: <input name="a"><br>Email: <input id="email"><br><label>Password <input type="password"></label><br>
<label>Notes <textarea>Hello</textarea></label><label>Delivery <select><option>Standard<option>Express</select></label>
<div><span>Gender</span> <label><input type="radio" name="g">Male</label><label><input type="radio" name="g">Female</label></div>
<span id="c">Country</span><div id="country" role="combobox" aria-labelledby="c" tabindex="0" onclick="countries.hidden = false">Pick one</div>
<ul id="countries" role="listbox" hidden onclick="country.textContent = event.target.textContent; hidden = true">
<li role="option">Chile<li role="option">Norway</ul>
<label><input type="checkbox">Gift wrap</label><label><input type="checkbox" checked>Newsletter</label>
<button type="button" role="switch" aria-checked="false" onclick="ariaChecked = ariaChecked !== 'true'">Dark mode</button>
<label>Avatar <input type="file" hidden onchange="chosen.textContent = files[0].name + ' chosen'"></label><p id="chosen"></p>
<button type="button" disabled>Pay</button><button>Sign up</button></form><p id="said"></p>`;

const person = ([name, office, age]) => `<tr oncontextmenu="event.preventDefault(); context.hidden = false">
<td>${name}<td>${office}<td>${age}<td><input type="checkbox">
<button onclick="closest('tr').cells[0].textContent = prompt('Name?')">Edit</button>
<button onclick="confirm('Sure?') && closest('tr').remove()"><i class="fa fa-trash">&nbsp;</i></button>`;

const PEOPLE = `<button class="user" aria-haspopup="menu" onclick="account.hidden = false">Ada</button>
<div id="account" role="menu" hidden><button role="menuitem" onclick="account.hidden = true; modal.hidden = false">Settings</button></div>
<div id="modal" class="modal" hidden style="position: fixed; inset: 20px; background: white"><h2>Settings</h2>Time zone
<button onclick="modal.hidden = true">×</button></div>
<a href="/help" target="_blank">Help</a> <a href="data:text/csv,Alice,Bob" download="people.csv">Export</a>
<table><thead><tr><th>Name<th>Office<th onclick="order = -order;
  rows.append(...[...rows.rows].sort((a, b) => order * (a.cells[2].textContent - b.cells[2].textContent)))">Age<th></thead>
<tbody id="rows">${[
  ['Alice', 'Oslo', 31],
  ['Bob', 'Lima', 9],
  ['Carol', 'Pune', 102],
]
  .map(person)
  .join('')}</table>
<div id="context" role="menu" hidden><button role="menuitem" onclick="context.hidden = true">Archive</button></div>
<div style="display: flex" ondragover="event.preventDefault()" ondrop="event.target.closest('.lane').append(dragged)">
<div class="lane" style="width: 150px"><h3>To do</h3>${['Water plants', 'Pay rent']
  .map(
    (task) =>
      `<div class="task" draggable="true" ondragstart="dragged = this" ondblclick="classList.add('done')">${task}</div>`,
  )
  .join(
    '',
  )}</div><div class="lane" style="width: 150px"><h3>Done</h3></div></div><script>var order = -1, dragged</script>`;

export const MANUAL_SHOP = {
  '/': frame('Home', ''),
  '/mugs': frame('Mugs', ''),
  '/help': frame('Help', ''),
  '/cart': frame('Checkout', CART),
  '/form': frame('Join', FORM),
  '/people': frame('People', PEOPLE),
};
