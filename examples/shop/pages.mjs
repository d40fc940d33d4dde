const PLANTS = [
  { name: 'Boston fern', price: 24, note: 'Shade, and a weekly drink', leaf: '#3f8f5b', pot: '#c96f4a', width: 9 },
  { name: 'Snake plant', price: 16, note: 'Thrives on neglect', leaf: '#2c6e57', pot: '#33415c', width: 6 },
  { name: 'Rubber tree', price: 32, note: 'For a bright corner', leaf: '#59813a', pot: '#d9a441', width: 14 },
];

const drawing = ({ leaf, pot, width }) => `<svg viewBox="0 0 200 150" aria-hidden="true">
  ${[-50, -25, 0, 25, 50]
    .map(
      (turn) => `<ellipse cx="100" cy="58" rx="${width}" ry="42" fill="${leaf}" transform="rotate(${turn} 100 104)"/>`,
    )
    .join('')}
  <path d="M74 100h52l-7 40H81z" fill="${pot}"/><rect x="70" y="96" width="60" height="11" rx="3" fill="${pot}"/>
</svg>`;

const card = (plant) => `<article>
  ${drawing(plant)}
  <h2>${plant.name}</h2>
  <p>${plant.note}</p>
  <div><b>$${plant.price}.00</b><button data-name="${plant.name}" data-price="${plant.price}">Add to cart</button></div>
</article>`;

const page = (title, body) => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Fernery</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/shop.css">
<header>
  <strong>Fernery</strong>
  <nav><a href="/">Plants</a><a href="/care">Care guide</a><a href="/cart">Cart <span id="count"></span></a></nav>
</header>
<main>${body}</main>
<script type="module" src="/shop.js"></script>
</html>`;

export const PAGES = {
  '/': page(
    'Plants',
    `<h1>Plants that forgive you</h1>
    <p class="lead">Grown slowly, potted by hand, at your door in two days.</p>
    <section class="cards">${PLANTS.map(card).join('')}</section>`,
  ),
  '/care': page(
    'Care guide',
    `<h1>Care guide</h1>
    <p class="lead">Three habits keep nearly any house plant alive.</p>
    <section class="cards">
      <article><h2>Water less</h2><p>Wait until the top of the soil is dry.</p></article>
      <article><h2>Turn the pot</h2><p>A quarter turn a week keeps it upright.</p></article>
      <article><h2>Feed in spring</h2><p>Once a month, at half the dose on the bottle.</p></article>
    </section>`,
  ),
  '/cart': page(
    'Cart',
    `<h1>Your cart</h1>
    <section class="panel">
      <dl id="lines"></dl>
      <form id="discount"><label>Coupon <input name="coupon" autocomplete="off"></label><button class="plain">Apply</button></form>
      <dl class="total"><dt>Total</dt><dd id="total"></dd></dl>
      <a class="button" href="/checkout">Check out</a>
    </section>`,
  ),
  '/checkout': page(
    'Checkout',
    `<h1>Checkout</h1>
    <form class="panel" id="checkout">
      <label>Email <input name="email" type="email" required></label>
      <label>Delivery <select name="delivery"><option>Standard</option><option>Express</option></select></label>
      <label class="choice"><input name="wrap" type="checkbox"> Gift wrap</label>
      <button id="pay">Pay</button>
    </form>`,
  ),
};
