const COUPONS = new Map([['SPRING', 5]]);

const cart = JSON.parse(sessionStorage.cart ?? '[]');
const dollars = (amount) => `$${amount.toFixed(2)}`;
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function show(percentOff = 0) {
  document.querySelector('#count').textContent = cart.length || '';
  const lines = document.querySelector('#lines');
  if (!lines) return;
  const subtotal = cart.reduce((sum, { price }) => sum + price, 0);
  const discount = (subtotal * percentOff) / 100;
  lines.replaceChildren(...cart.flatMap(({ name, price }) => [element('dt', name), element('dd', dollars(price))]));
  document.querySelector('#total').textContent = dollars(subtotal - discount);
}

for (const button of document.querySelectorAll('[data-price]')) {
  button.addEventListener('click', () => {
    cart.push({ name: button.dataset.name, price: Number(button.dataset.price) });
    sessionStorage.cart = JSON.stringify(cart);
    show();
  });
}

document.querySelector('#discount')?.addEventListener('submit', (event) => {
  event.preventDefault();
  show(COUPONS.get(event.target.coupon.value));
});

document.querySelector('#checkout')?.addEventListener('submit', (event) => {
  event.preventDefault();
  const { email, delivery } = event.target;
  const note = `${delivery.value} delivery. A receipt is on its way to ${email.value}.`;
  event.target.replaceChildren(element('h2', 'Thank you for your order'), element('p', note));
});

show();
