// Puts one side's data back.
import { allows } from '@visual-uat/allowed-targets';
import type { ResetRequest, Target } from '@visual-uat/contracts';
import { messageOf } from '@visual-uat/telemetry';
import { resolveAddress, targetOf } from '../session/addresses.ts';
import { headersFor } from '../session/ask-again.ts';
import { quote } from '../session/step-failure.ts';
import type { Stage } from '../stage.ts';
import { NotReady } from './not-ready.ts';

export type Side = 'base' | 'current';

/** Only the CLI has one: a command never comes over the network. It gives what went wrong, and ends at the signal. */
export type ResetCommand = (
  side: Side,
  url: string,
  signal: AbortSignal,
) => Promise<{ fault: string; output: string } | undefined>;

const GATEWAY_ERRORS = [502, 503, 504];

/** Throws NotReady. */
export async function reset(stage: Stage, side: Side, target: Target): Promise<void> {
  if (!target.reset || !stage.resets) return;
  const { requestSecret, timeoutMs } = target.reset;
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([stage.signal, timeout]);
  const request = stage.secrets.read<ResetRequest>(requestSecret);
  const fault = await (request ? send(request, stage, target, signal) : runCommand(stage, side, target, signal));
  stage.signal.throwIfAborted();
  if (!fault) return;
  const reason = timeout.aborted
    ? `It took over ${timeoutMs} ms. If it needs that, raise reset.timeoutMs.`
    : fault.reason;
  throw new NotReady(
    `The reset of ${side} failed, so the test was not run on known data.\n  ${reason.replaceAll('\n', '\n  ')}`,
    fault.transient,
  );
}

interface Fault {
  reason: string;
  transient?: boolean;
}

async function runCommand(
  { tools }: Stage,
  side: Side,
  target: Target,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  if (!tools.resetCommand) return { reason: 'A server runs no command. Use reset.request.' };
  const failed = await tools.resetCommand(side, target.url, signal);
  return failed ? { reason: `reset.command ${failed.fault}.\n${failed.output}` } : undefined;
}

async function send(
  { method, address, headers, body }: ResetRequest,
  stage: Stage,
  target: Target,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const place = stage.placeOf(target);
  // Unlike in a spec, another port of this machine is meant as it is written: the hook may be served beside the app.
  const isElsewhere = URL.canParse(address) && !targetOf(new URL(address), place.targets);
  const url = isElsewhere ? new URL(address) : resolveAddress(address, place);
  const { origin } = new URL(target.url);
  const name = `${method} ${url.origin}${url.pathname}`;
  if (url.origin !== origin && stage.tools.allowed && !allows(stage.tools.allowed, url)) {
    return { reason: `${url.host} is not in this executor's VISUAL_UAT_ALLOWED_TARGETS.` };
  }
  const sent = headersFor(url, 'fetch', { ...stage.wayTo(target), origin });
  for (const [header, value] of Object.entries(headers)) sent.set(header, value);
  try {
    // A redirect to a log-in form would end in a 200.
    const response = await fetch(url, { method, headers: sent, body, redirect: 'manual', signal });
    const text = stage.redact(await response.text()).trim();
    if (response.ok) return undefined;
    const reason = `${name} answered HTTP ${response.status}, and not 2xx${text && `: ${quote(text)}`}`;
    return { reason, transient: GATEWAY_ERRORS.includes(response.status) };
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined;
    return { reason: `${name} got no answer (${messageOf(cause ?? error)}).`, transient: cause !== undefined };
  }
}
