import type { Box } from '@visual-uat/contracts';
import { messageOf } from '@visual-uat/telemetry';
import type { BrowserContext, CDPSession, Frame, Page, Request } from 'playwright-core';
import { IN_PAGE_SCRIPT } from '../generated/in-page-script.ts';
import type { Turn } from '../in-page/time/turn.ts';
import {
  type Answers,
  type DriverFrame,
  type DriverPage,
  type Navigation,
  type PageActivity,
  PageChanged,
  type PageOptions,
  type SentRequest,
} from './browser-driver.ts';
import { FailedRequests } from './failed-requests.ts';
import { PlaywrightFrame } from './playwright-frame.ts';
import { playwrightLibrary } from './playwright-library.ts';
import { PlaywrightState } from './playwright-state.ts';
import { recordAnswers } from './record-answers.ts';
import { recordRequests } from './record-requests.ts';
import { mistypedStylesheetIn, refusedCodeIn } from './refused-code.ts';
import { sendHeaders } from './send-headers.ts';

const MOST_ERRORS = 100;
const READS = ['GET', 'HEAD', 'OPTIONS'];

export class PlaywrightPage implements DriverPage {
  private navigation: Navigation = { number: 0, url: '' };
  private readonly requests: SentRequest[];
  private turnScript: { dispose(): Promise<void> } | undefined;
  private readonly errors: string[] = [];
  private readonly failedRequests = new FailedRequests();
  private writes = 0;
  private hasCrashed = false;

  static async open(context: BrowserContext, options: PageOptions): Promise<PlaywrightPage> {
    const { viewport, origin, headers, recordsAnswers = false } = options;
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    // After a screenshot, Chromium restores the size that this session knows of.
    const screen = { screenWidth: viewport.width, screenHeight: viewport.height };
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      ...viewport,
      ...screen,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await page.addInitScript(IN_PAGE_SCRIPT);
    if (headers) await sendHeaders(devtools, origin, headers);
    return new PlaywrightPage(page, devtools, recordAnswers(page, origin, recordsAnswers));
  }

  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
    readonly answers: () => Promise<Answers>,
  ) {
    this.requests = recordRequests(page);
    let document: Request | undefined;
    const recordFailure = (request: Request, reason: string): void =>
      this.failedRequests.add({ url: request.url(), reason, type: request.resourceType() });
    page.on('request', (request) => {
      if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
      document = request;
      this.navigation = { number: this.navigation.number + 1, url: request.url() };
    });
    page.on('response', (response) => {
      if (response.request() === document) this.navigation.status = response.status();
      if (response.status() >= 400) recordFailure(response.request(), `HTTP ${response.status()}`);
      const mistyped = mistypedStylesheetIn(response);
      if (mistyped) this.failedRequests.add(mistyped);
    });
    page.on('requestfailed', (request) => {
      const reason = request.failure()?.errorText ?? 'failed';
      // Aborted is what a download or a superseded request ends as; the page stays as it was.
      if (reason === 'net::ERR_ABORTED') return;
      if (request === document) this.navigation.error = reason;
      recordFailure(request, reason);
    });
    // The context also hears of other tabs and of service workers.
    page.context().on('request', (request) => {
      if (!READS.includes(request.method())) this.writes += 1;
    });
    page.on('websocket', (socket) =>
      socket.on('framesent', () => {
        this.writes += 1;
      }),
    );
    page.on('console', (message) => {
      const refused = refusedCodeIn(message);
      if (refused) this.failedRequests.add(refused);
    });
    page.on('pageerror', ({ message }) => {
      if (this.errors.length < MOST_ERRORS && !this.errors.includes(message)) this.errors.push(message);
    });
    page.on('crash', () => {
      this.hasCrashed = true;
    });
  }

  async beginDocumentsWith(turn: Turn): Promise<void> {
    const previous = this.turnScript;
    this.turnScript = await this.page.addInitScript(`__visualUat.beginDocument(${JSON.stringify(turn)})`);
    await previous?.dispose();
  }

  async goTo(url: string, timeout: number): Promise<void> {
    try {
      await this.page.goto(url, { waitUntil: 'domcontentloaded', timeout });
    } catch (error) {
      const message = messageOf(error);
      if (message.includes('interrupted by another navigation')) return;
      const reason =
        error instanceof playwrightLibrary().errors.TimeoutError
          ? `not loaded within ${timeout} ms`
          : /net::\w+|Download is starting/.exec(message)?.[0];
      if (!reason) throw error;
      this.navigation.error ??= reason;
    }
  }

  get state(): PlaywrightState {
    return new PlaywrightState(this.page.context());
  }

  url(): string {
    return this.page.url();
  }

  activity(): PageActivity {
    const { navigation, errors, failedRequests } = this;
    const hasCrashed = this.hasCrashed || !this.page.context().browser()?.isConnected();
    return {
      navigation: { ...navigation },
      requests: this.requests,
      errors,
      failedRequests: failedRequests.all,
      writes: this.writes,
      hasCrashed,
    };
  }

  top(): DriverFrame {
    return new PlaywrightFrame(this.page.mainFrame());
  }

  async frames(): Promise<DriverFrame[]> {
    return (await shownFrames(this.page.mainFrame())).map((frame) => new PlaywrightFrame(frame));
  }

  allFrames(): DriverFrame[] {
    return this.page
      .frames()
      .filter(hasDocument)
      .map((frame) => new PlaywrightFrame(frame));
  }

  parkPointer(): Promise<void> {
    return this.page.mouse.move(-1, -1);
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  /**
   * Playwright's full-page screenshot shrinks the window to one pixel for a moment. A responsive page that notices
   * folds its menus, on one side and not on the other.
   */
  async screenshot(part: Box): Promise<Buffer> {
    try {
      const clip = { ...part, scale: 1 };
      const { data } = await this.devtools.send('Page.captureScreenshot', { clip, optimizeForSpeed: true });
      return Buffer.from(data, 'base64');
    } catch (error) {
      throw /Unable to capture|Not attached to an active page/.test(messageOf(error)) ? new PageChanged() : error;
    }
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}

/** A frame with no address has no document yet, and a call into it would wait for one. */
const hasDocument = (frame: Frame): boolean => frame.url() !== '';

const isOpaque = (node: Node): boolean => node instanceof Element && node.checkVisibility({ checkOpacity: true });

async function shownFrames(frame: Frame): Promise<Frame[]> {
  const frames = [frame];
  for (const child of frame.childFrames().filter(hasDocument)) {
    const isShown = await child
      .frameElement()
      .then(async (element) => (await element.isVisible()) && element.evaluate(isOpaque))
      .catch(() => false);
    if (isShown) frames.push(...(await shownFrames(child)));
  }
  return frames;
}
