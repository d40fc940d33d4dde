// Math.random and the random values of `crypto`, as a function of a seed.
import seedrandom from 'seedrandom';

let plain = seedrandom.alea('');
let secret = plain;

export function seedRandom(seed: string): void {
  plain = seedrandom.alea(`plain ${seed}`);
  secret = seedrandom.alea(`secret ${seed}`);
}

export function replaceRandom(): void {
  Math.random = () => plain.double();
  const { getRandomValues } = Crypto.prototype;
  Object.assign(Crypto.prototype, {
    getRandomValues(array: Uint8Array<ArrayBuffer>) {
      // The browser still refuses what it would have.
      getRandomValues.call(crypto, array);
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(secretBytes(array.byteLength));
      return array;
    },
  });
  // Only a secure context has it.
  if ('randomUUID' in Crypto.prototype) Object.assign(Crypto.prototype, { randomUUID });
}

function secretBytes(count: number): number[] {
  return Array.from({ length: count }, () => secret.int32() >>> 24);
}

function randomUUID(): string {
  const digit = (mark: string): number => (mark === 'y' ? 8 + (secret.int32() >>> 30) : secret.int32() >>> 28);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (mark) => digit(mark).toString(16));
}
