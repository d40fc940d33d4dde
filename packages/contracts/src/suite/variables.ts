// The {{names}} in texts that get their values as a test runs. Pure.

const PLACEHOLDER = /\{\{\s*([^{}\s][^{}]*?)\s*\}\}/g;
const FROM_ENVIRONMENT = /^env\.([A-Za-z_]\w{0,99})$/i;

export const UNIQUE = 'unique';

/** `NAME` of `env.NAME`. */
export const secretNameOf = (variable: string): string | undefined => FROM_ENVIRONMENT.exec(variable)?.[1];

/** The variables that need no step before them, anywhere in a piece of settings. */
export function standingVariablesIn(value: unknown): string[] {
  const names = [...JSON.stringify(value ?? '').matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return [...new Set(names.filter((name) => name.toLowerCase() === UNIQUE || secretNameOf(name)))];
}

/** In one pass, so braces in a value stay as they are, like those for which `valueOf` gives nothing. */
export function fillIn(text: string, valueFor: (name: string, at: number) => string | undefined): string {
  return text.replace(PLACEHOLDER, (whole, name: string, at: number) => valueFor(name, at) ?? whole);
}

/** A copy of plain data, with each of its texts rewritten. `key` is the property that holds the text. */
export function mapTexts<Value>(value: Value, rewrite: (text: string, key: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (key, item) => (typeof item === 'string' ? rewrite(item, key) : item));
}
