import { connect, type NatsConnection } from '@nats-io/transport-node';

/** `urls` are comma-separated. The client ignores credentials in a URL, so they are taken from the first. */
export function connectToNats(urls: string): Promise<NatsConnection> {
  const servers = urls.split(',').map((url) => new URL(url.trim()));
  const [user, pass] = [servers[0]?.username, servers[0]?.password].map((part) => decodeURIComponent(part ?? ''));
  return connect({
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(servers[0]?.protocol === 'tls:' && { tls: {} }),
    name: 'visual-uat',
    timeout: 5000,
    pingInterval: 10_000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    ignoreAuthErrorAbort: true,
  });
}
