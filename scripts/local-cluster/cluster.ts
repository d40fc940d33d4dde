import { constants } from 'node:os';
import { scratchFolder } from './scratch-folder.ts';
import { type LocalServer, type ServerName, startServer } from './servers.ts';
import { type ServiceOptions, Services } from './services.ts';

export interface Cluster {
  folder: string;
  servers: Record<ServerName, LocalServer>;
  services: Services;
  stop(): Promise<void>;
}

/** The whole system as local processes, for a script. However the script ends, they and their data end with it. */
export async function startCluster(options: ServiceOptions): Promise<Cluster> {
  const { folder, remove } = scratchFolder();
  process.once('exit', remove);
  const [nats, s3, postgres] = await Promise.all([
    startServer('nats', folder),
    startServer('s3', folder),
    startServer('postgres', folder),
  ]);
  const services = await Services.start(folder, {
    ...options,
    env: { ...options.env, ...nats.env, ...s3.env, ...postgres.env },
  });
  return {
    folder,
    servers: { nats, s3, postgres },
    services,
    async stop() {
      await services.stop();
      await Promise.all([nats, s3, postgres].map(({ daemon }) => daemon.stop()));
      remove();
    },
  };
}

/** A signal would otherwise end the script without its exit handlers, and leave its processes running. */
export function exitOnSignals(first?: () => Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, async () => {
      await first?.();
      process.exit(128 + constants.signals[signal]);
    });
  }
}
