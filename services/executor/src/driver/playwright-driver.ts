import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import type { BrowserDriver, DriverPage, PageOptions } from './browser-driver.ts';
import { type LaunchSettings, launchChromium } from './launch-chromium.ts';
import { PlaywrightPage } from './playwright-page.ts';

export class PlaywrightDriver implements BrowserDriver {
  private browser: Promise<Browser> | undefined;
  private deadEnd: Promise<Server> | undefined;

  constructor(private readonly settings: LaunchSettings) {}

  async start(): Promise<string> {
    return `Chromium ${(await this.running()).version()}`;
  }

  async open({ viewport, origin, blockOtherOrigins, credentials }: PageOptions): Promise<DriverPage> {
    const context = await (await this.running()).newContext({
      viewport,
      locale: 'en-US',
      timezoneId: 'UTC',
      acceptDownloads: false,
      httpCredentials: credentials && { ...credentials, origin },
      proxy: blockOtherOrigins ? await this.proxyThatAllowsOnly(origin) : undefined,
    });
    return PlaywrightPage.open(context, viewport);
  }

  async close(): Promise<void> {
    (await this.deadEnd)?.close();
    await (await this.browser?.catch(() => undefined))?.close();
  }

  /** A browser that has crashed is replaced for the next page. */
  private running(): Promise<Browser> {
    this.browser ??= launchChromium(this.settings).then((browser) =>
      browser.once('disconnected', () => {
        this.browser = undefined;
      }),
    );
    return this.browser;
  }

  /** Request routing misses redirects, WebSockets and workers. A proxy that hangs up on everyone misses nothing. */
  private async proxyThatAllowsOnly(origin: string): Promise<BrowserContextOptions['proxy']> {
    this.deadEnd ??= (async () => {
      const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      await once(server, 'listening');
      return server;
    })();
    const address = (await this.deadEnd).address();
    if (typeof address !== 'object' || !address) throw new Error('The blocking proxy has no port');
    const { hostname, port, protocol } = new URL(origin);
    return {
      server: `http://127.0.0.1:${address.port}`,
      bypass: `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`,
    };
  }
}
