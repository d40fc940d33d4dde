// The parts that the settings of a suite are made of.
import { z } from 'zod';

export const words = (what: string) =>
  z.string({ error: `must be ${what}` }).regex(/\S/, { error: `must be ${what}, and not empty` });

/** An unknown key is refused: a misspelt one must not be silently without effect. */
export const keyed = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) => {
      const keys = Object.keys(shape).join(', ');
      return issue.code === 'unrecognized_keys'
        ? `has no key ${issue.keys.join(', ')}. Its keys are ${keys}`
        : `must be an object with the keys ${keys}`;
    },
  });

/** A union that complains as the form which the value has, and not as all of its forms. */
export const oneOf = <const Forms extends readonly z.ZodType[]>(forms: Forms, what: string) =>
  z.union(forms, {
    error: (issue) => {
      const isOtherForm = ({ code, path }: z.core.$ZodIssue): boolean =>
        path.length === 0 && /^invalid_(type|value)$/.test(code);
      const issues = issue.code === 'invalid_union' ? issue.errors.find((each) => !each.some(isOtherForm)) : undefined;
      return (
        issues?.map(({ path, message }) => `${z.core.toDotPath(path)} ${message}`.trim()).join('; ') ??
        `must be ${what}`
      );
    },
  });

export const HEADER_VALUE = /^[\t -~]{0,8192}$/;

export const headersSchema = z.record(
  z
    .string()
    .regex(
      /^(?!(host|content-length|transfer-encoding|connection|upgrade|te|trailer|keep-alive|proxy-.*)$)[\w!#$%&'*+.^`|~-]+$/i,
    ),
  z.string({ error: 'must be text' }).regex(HEADER_VALUE, { error: 'must be one line of printable ASCII' }),
  { error: 'must map the names of headers that a page may send to their values' },
);

export const METHODS = 'GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS';

export const methodSchema = z
  .string({ error: 'must be an HTTP method' })
  .regex(new RegExp(`^(${METHODS})$`, 'i'), { error: 'must be an HTTP method' });

/** `POST /reset`, or an address alone. */
export function splitRequest(request: string): { method: string | undefined; address: string } {
  const [, method, address = request] = new RegExp(`^\\s*(${METHODS})\\s+(.+)$`, 'is').exec(request) ?? [];
  return { method, address: address.trim() };
}

export const addressSchema = words('a path or a URL').refine(
  (text) => /^(\/|\*|\{\{|https?:\/\/)/i.test(splitRequest(text).address),
  {
    error: 'must be a path that starts with /, or a whole URL',
  },
);
