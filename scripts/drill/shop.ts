// What the drill tests: pages whose right verdicts are known, behind a password, so that every job asks for a secret.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { TestStatus } from '../../packages/results/src/index.ts';
import { freePort } from '../local-cluster/ports.ts';

type Side = 'base' | 'current';

interface Kind {
  status: TestStatus;
  steps: string[];
  /** Undefined for a 404. */
  body(side: Side): string | undefined;
}

const SAME: Kind = { status: 'passed', steps: [], body: () => '<p>In stock</p>' };

/** Between them they need the differ, the evaluator and the healer. */
const KINDS: Kind[] = [
  SAME,
  {
    status: 'needs-review',
    steps: [],
    body: (side) => `<p style="color: ${side === 'base' ? 'navy' : 'teal'}">In stock</p>`,
  },
  SAME,
  { status: 'failed', steps: [], body: (side) => (side === 'base' ? '<p>In stock</p>' : undefined) },
  SAME,
  {
    status: 'needs-review',
    steps: ['Click "Pay"'],
    body: (side) =>
      `<button id="pay" class="primary" data-testid="pay">${side === 'base' ? 'Pay' : 'Place order'}</button>`,
  },
];

const CREDENTIALS = 'drill:a-password-for-the-shop';

const kindOf = (number: number): Kind => KINDS[number % KINDS.length] ?? SAME;

export interface DrillTest {
  name: string;
  spec: string;
  status: TestStatus;
}

export function drillTest(number: number): DrillTest {
  const { steps, status } = kindOf(number);
  const name = `Item ${String(number).padStart(5, '0')}`;
  return { name, status, spec: `# ${name}\n\n${[`Go to /${number}`, ...steps].map((step) => `- ${step}\n`).join('')}` };
}

/** `title` makes its images differ from another run's. A page is not sent before `onPage` has resolved. */
export async function openShop(
  side: Side,
  title: string,
  onPage: (number: number) => Promise<void>,
): Promise<{ url: string; server: Server }> {
  const server = createServer(async ({ url = '', headers }, response) => {
    if (headers.authorization !== `Basic ${btoa(CREDENTIALS)}`) {
      return void response.writeHead(401, { 'www-authenticate': 'Basic realm="shop"' }).end();
    }
    const number = Number(url.slice(1));
    await onPage(number);
    const body = kindOf(number).body(side);
    response.writeHead(body ? 200 : 404, { 'content-type': 'text/html' });
    response.end(`<!doctype html><link rel="icon" href="data:,"><h1>${title}, item ${number}</h1>${body ?? ''}`);
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://${CREDENTIALS}@127.0.0.1:${port}` };
}
