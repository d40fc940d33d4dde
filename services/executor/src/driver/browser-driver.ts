// All that the executor needs from a browser. Finding, waiting and snapshots are in-page code, and so no driver's job.
import type { HostRule } from '@visual-uat/allowed-targets';
import type { Viewport } from '@visual-uat/contracts';
import type { PageApi } from '../in-page/api.ts';

export interface BrowserDriver {
  /** Starts the browser unless it runs, and gives its version. Rejects with BrowserUnavailable. */
  start(): Promise<string>;
  /** A page that shares no cookie, storage or cache with any other. Rejects with TransientError when the browser dies. */
  open(options: PageOptions): Promise<DriverPage>;
  close(): Promise<void>;
}

export interface PageOptions {
  viewport: Viewport;
  origin: string;
  /** The hosts that it may reach, by any kind of request. Undefined for all. */
  reach: HostRule[] | undefined;
  /** Sent to `origin` only, like `headers`. */
  credentials?: { username: string; password: string };
  headers?: Record<string, string>;
}

/** The latest attempt to load a document into the top frame. */
export interface Navigation {
  /** Counts the attempts; a redirect is a new one. */
  number: number;
  url: string;
  status?: number;
  /** The browser's name for a network error. */
  error?: string;
}

export interface FailedRequest {
  url: string;
  reason: string;
  /** Such as `script` or `stylesheet`. */
  type: string;
}

export interface PageActivity {
  navigation: Navigation;
  /** When each unanswered request began, by `performance.now()`. */
  pendingSince: number[];
  errors: string[];
  failedRequests: FailedRequest[];
  /** The page or its browser has died. */
  hasCrashed: boolean;
}

export interface DriverPage {
  /** Resolves when the document is parsed or cannot be had; `activity` tells which. */
  goTo(url: string, timeoutMs: number): Promise<void>;
  url(): string;
  activity(): PageActivity;
  top(): DriverFrame;
  /** The top frame, then those that are shown. */
  frames(): Promise<DriverFrame[]>;
  press(key: string): Promise<void>;
  /** A PNG of this much of the page, from its top left corner. The page must notice nothing. */
  screenshot(size: Viewport): Promise<Buffer>;
  close(): Promise<void>;
}

export type ElementAction =
  { kind: 'click' | 'hover' } | { kind: 'fill' | 'type'; text: string } | { kind: 'select'; index: number };

export interface DriverFrame {
  /** Rejects with PageChanged when the document goes away meanwhile. */
  call<Name extends keyof PageApi>(
    name: Name,
    ...args: Parameters<PageApi[Name]>
  ): Promise<Awaited<ReturnType<PageApi[Name]>>>;
  /** The frame that this element holds, once it has a document. */
  inside(elementId: number): Promise<DriverFrame | undefined>;
  /** Waits until a person could do it, and does it. Rejects with PageChanged (nothing was done) or NotActionable. */
  act(elementId: number, action: ElementAction, timeoutMs: number): Promise<void>;
}

export class BrowserUnavailable extends Error {}

/** The document or the element was replaced. Looking again may succeed. */
export class PageChanged extends Error {}

/** The element stayed disabled, covered or moving, or refused the value. */
export class NotActionable extends Error {}
