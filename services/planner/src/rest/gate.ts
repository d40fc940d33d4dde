// No token, no access; and a limit on how often anyone may ask.
import rateLimit from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../access/refusal.ts';
import { type Identity, identify, isGuessable } from '../access/tokens.ts';
import type { Database } from '../store/tables.ts';
import type { Api } from './api.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Identity;
  }
}

export interface GateSettings {
  db: Database;
  operatorToken: string;
  /** Requests a minute, for each token, on this planner. */
  rateLimit: number;
}

/** A run's report takes several artifacts for each test. */
const ARTIFACT_ALLOWANCE = 20;
/** Wrong tokens a minute, from one address. */
const MOST_WRONG_TOKENS = 100;

/** Guards every route that `api` gets from here on. It acts before a body is read. */
export async function guard(api: Api, { db, operatorToken, rateLimit: most }: GateSettings): Promise<void> {
  await api.register(rateLimit, { global: false, timeWindow: 60_000 });
  const byToken = (max: number) => api.createRateLimit({ max, keyGenerator: (request) => request.caller.id });
  const limits = {
    strangers: api.createRateLimit({ max: MOST_WRONG_TOKENS }),
    artifacts: byToken(most * ARTIFACT_ALLOWANCE),
    others: byToken(most),
  };

  const isGuessing = async (request: FastifyRequest): Promise<boolean> => {
    const limit = await limits.strangers(request, { increment: false });
    return !limit.isAllowed && limit.isExceeded;
  };

  api.decorateRequest('caller');
  api.addHook('onRequest', async (request, reply) => {
    const token = /^Bearer +(\S+) *$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const found = token ? await identify(db, token, operatorToken) : undefined;
    // A right guess must look like a wrong one. Others keep their access: behind a proxy, all have one address.
    const isSuspect = found && isGuessable(token) && (await isGuessing(request));
    const caller = isSuspect ? undefined : found;
    if (caller) request.caller = caller;
    const isForArtifact = request.routeOptions.url?.startsWith('/v1/artifacts/');
    const limit = await limits[!caller ? 'strangers' : isForArtifact ? 'artifacts' : 'others'](request);
    if (!limit.isAllowed && limit.isExceeded) {
      reply.header('retry-after', limit.ttlInSeconds);
      throw new Refusal(429, `The limit is ${limit.max} such requests a minute. Try again in ${limit.ttlInSeconds} s.`);
    }
    if (!caller)
      throw new Refusal(
        401,
        token ? 'The token is unknown or revoked.' : 'Send a token: Authorization: Bearer <token>',
      );
  });
}
