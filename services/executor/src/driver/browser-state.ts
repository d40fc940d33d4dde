// What all the tabs of a test share: cookies, storage and mocks.
import type { Cookie, StorageState } from '@visual-uat/contracts';

export interface MockAnswer {
  /** 0: the connection fails. */
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

export interface BrowserState {
  cookies(): Promise<Cookie[]>;
  /** With the session storage of the newest tab's page. */
  save(): Promise<StorageState>;
  /** From now on, each request for which `answer` gives something stays in the browser. */
  intercept(answer: (method: string, url: string) => MockAnswer | undefined): Promise<void>;
}
