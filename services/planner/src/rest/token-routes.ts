import { callerSchema, newTokenSchema, pageOf, projectSchema, tokenRequestSchema, tokenSchema } from '@visual-uat/api';
import type { Logger } from '@visual-uat/telemetry';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { projectFor, projectsFor, reaches, requireRole } from '../access/permissions.ts';
import { Refusal } from '../access/refusal.ts';
import { createToken } from '../access/tokens.ts';
import type { Database } from '../store/tables.ts';
import { findToken, listTokens, revokeToken } from '../store/tokens.ts';
import { type Api, idSchema, PROBLEMS, pageFrom, pageQuery } from './api.ts';

export function addTokenRoutes(api: Api, db: Database, logger: Logger): void {
  const onRequest = async ({ caller }: FastifyRequest): Promise<void> => requireRole(caller, 'admin');

  api.get(
    '/v1/whoami',
    { schema: { summary: "The token's project and role", response: { 200: callerSchema, ...PROBLEMS } } },
    ({ caller }) => caller,
  );

  api.post(
    '/v1/tokens',
    {
      schema: { summary: 'Create a token', body: tokenRequestSchema, response: { 201: newTokenSchema, ...PROBLEMS } },
      onRequest,
    },
    async ({ caller, body, id: correlationId }, reply) => {
      const project = projectFor(caller, body.project);
      const token = await createToken(db, { ...body, project });
      logger.info({ correlationId, tokenId: token.id, project, role: token.role, by: caller.id }, 'token created');
      return reply.code(201).send(token);
    },
  );

  api.get(
    '/v1/tokens',
    {
      schema: {
        summary: 'List tokens, the newest first',
        querystring: z.object({ project: projectSchema.optional(), ...pageQuery }),
        response: { 200: pageOf(tokenSchema), ...PROBLEMS },
      },
      onRequest,
    },
    ({ caller, query: { project, cursor, limit } }) =>
      pageFrom(limit, (count) => listTokens(db, { project: projectsFor(caller, project), before: cursor }, count)),
  );

  api.delete(
    '/v1/tokens/:id',
    {
      schema: {
        summary: 'Revoke a token',
        params: z.object({ id: idSchema }),
        response: { 204: z.undefined(), ...PROBLEMS },
      },
      onRequest,
    },
    async ({ caller, params: { id }, id: correlationId }, reply) => {
      const token = await findToken(db, 'id', id);
      // The id is not repeated: it may be a token, given by mistake.
      if (!token || !reaches(caller, token.project)) throw new Refusal(404, 'There is no token with that id.');
      await revokeToken(db, id);
      logger.info({ correlationId, tokenId: id, project: token.project, by: caller.id }, 'token revoked');
      return reply.code(204).send(undefined);
    },
  );
}
