import { createHash, timingSafeEqual } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { promisify } from 'node:util';
import { Server, ServerCredentials, type ServerUnaryCall, type sendUnaryData, status } from '@grpc/grpc-js';
import { messageOf, type Telemetry } from '@visual-uat/telemetry';
import { HealthImplementation } from 'grpc-health-check';
import type { Methods } from './methods.ts';
import { CREDENTIAL_KEY, credentialOf, deserialize, SIZE_OPTIONS, serialize } from './wire.ts';

export interface RpcServerOptions extends Telemetry {
  host: string;
  port: number;
  /** Every call but the health check needs it. */
  token: string;
  methods: Methods;
}

export interface RpcServer {
  port: number;
  /** Lets the calls under way finish. */
  stop(): Promise<void>;
}

/** Clients look the address up again when a connection ends, and so find new replicas. */
const CONNECTION_AGE_MS = 60_000;
/** A watcher of the health check would hold its call open for ever. */
const LONGEST_DRAIN_MS = 5000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export async function listen({ host, port, token, methods, logger, metrics }: RpcServerOptions): Promise<RpcServer> {
  const duration = metrics.seconds('rpc_duration_seconds', 'gRPC calls that were answered', ['method', 'code']);
  const server = new Server({ ...SIZE_OPTIONS, 'grpc.max_connection_age_ms': CONNECTION_AGE_MS });
  const health = new HealthImplementation({ '': 'SERVING' });
  health.addToServer(server);

  for (const [path, answer] of Object.entries(methods)) {
    const handle = async (
      call: ServerUnaryCall<Uint8Array, Uint8Array>,
      reply: sendUnaryData<Uint8Array>,
    ): Promise<void> => {
      const stopTimer = duration.startTimer({ method: path });
      const refuse = (code: status, details: string): void => {
        stopTimer({ code: status[code] });
        reply({ code, details });
      };
      const [given = ''] = call.metadata.get(CREDENTIAL_KEY);
      if (!timingSafeEqual(digest(String(given)), digest(credentialOf(token)))) {
        return refuse(status.UNAUTHENTICATED, 'VISUAL_UAT_SERVICE_TOKEN is not the same on both services');
      }
      try {
        reply(null, await answer(call.request));
        stopTimer({ code: status[status.OK] });
      } catch (error) {
        logger.error({ method: path, reason: messageOf(error) }, 'a call failed');
        refuse(status.INTERNAL, 'its log says why');
      }
    };
    server.register(path, handle, serialize, deserialize, 'unary');
  }

  const address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    port: await promisify(server.bindAsync.bind(server))(address, ServerCredentials.createInsecure()),
    async stop() {
      health.setStatus('', 'NOT_SERVING');
      const timer = setTimeout(() => server.forceShutdown(), LONGEST_DRAIN_MS);
      await promisify(server.tryShutdown.bind(server))();
      clearTimeout(timer);
    },
  };
}
