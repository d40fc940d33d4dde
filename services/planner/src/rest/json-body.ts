import { Refusal } from '../access/refusal.ts';
import type { Api } from './api.ts';

/** Validation recurses, and would run out of stack. */
const DEEPEST_JSON = 100;

/** Many clients call an empty POST application/json, which fastify's own parser refuses. */
export function readJsonOnly(api: Api): void {
  const parse = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') return done(null);
    parse(request, body, (error, value) =>
      done(isTooDeep(value) ? new Refusal(400, `The body is nested over ${DEEPEST_JSON} levels deep.`) : error, value),
    );
  });
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === DEEPEST_JSON || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
