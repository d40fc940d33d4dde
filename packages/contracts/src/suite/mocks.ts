// An entry of a `mocks` list, as a config file, a spec or a request has it.
import { z } from 'zod';
import type { Mock } from '../generated/visual_uat/v1/browser_steps.ts';
import { addressSchema, headersSchema, keyed, methodSchema, splitRequest, words } from './fields.ts';

const MOST_MOCKS = 200;
const statusError = { error: 'must be an HTTP status from 200 to 599, or 0 for a connection that fails' };

const mockSchema = keyed({
  url: addressSchema.describe('A path or a URL, in which * stands for any characters. A method may stand before it'),
  method: methodSchema.optional(),
  status: z
    .int(statusError)
    .refine((status) => status === 0 || (status >= 200 && status <= 599), statusError)
    .optional(),
  body: z.string({ error: 'must be text. For data, use json' }).optional(),
  json: z.json().optional(),
  file: words('the path of a file').optional(),
  headers: headersSchema.optional(),
}).refine(({ body, json, file }) => [body, json, file].filter((given) => given !== undefined).length <= 1, {
  error: 'takes one of body, json and file',
});

export const mocksSchema = z
  .array(mockSchema, { error: 'must be a list, such as [{ url: "GET /api/cart", json: [] }]' })
  .max(MOST_MOCKS, { error: `must hold ${MOST_MOCKS} at most` });

export function mockOf({
  url,
  method,
  status = 200,
  body = '',
  json,
  file = '',
  headers,
}: z.output<typeof mockSchema>): Mock {
  const request = splitRequest(url);
  return {
    method: (method ?? request.method ?? '').toUpperCase(),
    address: request.address,
    status,
    body: json === undefined ? body : JSON.stringify(json),
    file,
    headers: headers ?? {},
  };
}

export const formatMock = ({ method, address }: Mock): string => `${method} ${address}`.trim();
