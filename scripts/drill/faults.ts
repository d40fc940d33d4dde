import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { headers } from '@nats-io/transport-node';
import { SERVICE_NAMES } from '../../apps/cli/src/assembly/service-names.ts';
import { connectToNats } from '../../packages/bus/src/jetstream/connection.ts';
import type { Cluster } from '../local-cluster/cluster.ts';
import type { Daemon } from '../local-cluster/daemon.ts';
import { SERVER_NAMES } from '../local-cluster/servers.ts';

/** A fault, for the length of one run. */
export interface Strike {
  /** Called before a test's page is sent, which waits for it. */
  onPage(number: number): Promise<void>;
  /** Puts the cluster right, and says what was done to it. Rejects when the fault never struck. */
  end(): Promise<string>;
  /** The test that must end as errored. */
  victim?: number;
}

export interface Fault {
  name: string;
  /** `middle` is the number of a test well into the run. */
  begin(cluster: Cluster, middle: number): Promise<Strike>;
}

const DOWN_MS = 2000;

/** Ends the processes without warning when the middle test opens its page, and starts them again a little later. */
function outage(daemons: Daemon[], middle: number, { always = false, meanwhile = (): void => {} } = {}): Strike {
  const restarts: Promise<unknown>[] = [];
  return {
    async onPage(number) {
      if (number !== middle || (restarts.length > 0 && !always)) return;
      const stopped = Promise.resolve(restarts.at(-1)).then(() => Promise.all(daemons.map((daemon) => daemon.stop())));
      restarts.push(
        stopped.then(async () => {
          meanwhile();
          await sleep(DOWN_MS);
          await Promise.all(daemons.map((daemon) => daemon.start()));
        }),
      );
      await stopped;
    },
    async end() {
      if (restarts.length === 0) throw new Error('The fault never struck');
      await Promise.all(restarts);
      return `ended ${restarts.length === 1 ? 'once' : `${restarts.length} times`}`;
    },
  };
}

const daemonsOf = ({ services }: Cluster, name: (typeof SERVICE_NAMES)[number]): Daemon[] =>
  services.named(name).map(({ daemon }) => daemon);

/** Publishes every message again under a new id, which JetStream therefore does not drop. */
async function doubleEveryMessage({ servers }: Cluster): Promise<Strike> {
  const connection = await connectToNats(servers.nats.env.NATS_URL ?? '');
  let doubled = 0;
  connection.subscribe('visual-uat.>', {
    callback(_error, { subject, data, headers: given }) {
      if (!given || given.has('Drill-Copy')) return;
      const copy = headers();
      for (const name of given.keys()) copy.set(name, given.get(name));
      copy.set('Nats-Msg-Id', randomUUID());
      copy.set('Drill-Copy', 'yes');
      connection.publish(subject, data, { headers: copy });
      doubled += 1;
    },
  });
  await connection.flush();
  return {
    onPage: async () => {},
    async end() {
      await connection.close();
      if (doubled === 0) throw new Error('The fault never struck');
      return `${doubled} messages doubled`;
    },
  };
}

export const FAULTS: Fault[] = [
  ...SERVICE_NAMES.map(
    (name): Fault => ({
      name: `kill-${name}`,
      begin: async (cluster, middle) => outage(daemonsOf(cluster, name), middle),
    }),
  ),
  ...SERVER_NAMES.map(
    (name): Fault => ({
      name: `restart-${name}`,
      begin: async ({ servers }, middle) => outage([servers[name].daemon], middle),
    }),
  ),
  {
    name: 'wipe-nats',
    begin: async ({ servers: { nats } }, middle) =>
      outage([nats.daemon], middle, { meanwhile: () => rmSync(nats.dataFolder, { recursive: true }) }),
  },
  {
    name: 'poison-job',
    begin: async (cluster, middle) => ({
      ...outage(daemonsOf(cluster, 'executor'), middle, { always: true }),
      victim: middle,
    }),
  },
  { name: 'deliver-twice', begin: doubleEveryMessage },
];
