import { allows, type HostRule } from '@visual-uat/allowed-targets';
import type { ParsedRunRequest } from '@visual-uat/api';
import type { RequestedTest, ResetRequest } from '@visual-uat/contracts';
import { redactorOf } from '@visual-uat/redaction';
import { plainPath, readSuite, type Suite, SuiteError } from '@visual-uat/spec';
import { Refusal } from '../access/refusal.ts';

/** `{{env.NAME}}` gets its value from the request alone. */
export function suiteOf(body: ParsedRunRequest, tests: RequestedTest[], allowed: HostRule[]): Suite {
  const { settings = {}, secrets = {}, files = [] } = body;
  const advice = "Give it in the request's secrets: a server does not read its own environment.";
  const paths = new Set(files.map(({ path }) => plainPath(path)));
  const missing = settings.mocks?.find(({ file }) => file && !paths.has(plainPath(file)));
  if (missing)
    throw new Refusal(400, `settings.mocks names the file ${missing.file}, which is not among the request's files.`);
  try {
    const suite = readSuite(settings, tests, body.base !== undefined, { values: secrets, advice });
    for (const { reset } of Object.values(suite.sides).flatMap((side) => side ?? [])) {
      if (reset) refuseReset(suite.secrets[reset.requestSecret], allowed);
    }
    return suite;
  } catch (error) {
    throw error instanceof SuiteError ? new Refusal(400, redactorOf(Object.values(secrets))(error.message)) : error;
  }
}

function refuseReset(request: string | undefined, allowed: HostRule[]): void {
  if (!request)
    throw new Refusal(400, 'settings.reset: a server runs no command. Give a request, such as "POST /test/reset".');
  const { address }: ResetRequest = JSON.parse(request);
  if (!URL.canParse(address) || allows(allowed, new URL(address))) return;
  throw new Refusal(
    403,
    "settings.reset: this server's VISUAL_UAT_ALLOWED_TARGETS does not list the host of its request.",
  );
}
