import { json } from 'node:stream/consumers';
import { listen } from './servers.ts';

/** Speaks the Messages API. `reply` gives `{ answer }`, and may override `status`, `headers` or `stop_reason`. */
export async function claudeServer(reply) {
  const requests = [];
  const { url } = await listen(async (request, response) => {
    const body = await json(request);
    requests.push({ headers: request.headers, path: request.url, body });
    const { status = 200, headers = { 'retry-after-ms': '1' }, answer, stop_reason = 'end_turn' } = await reply(body);
    const message = {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      stop_reason,
      content: [{ type: 'text', text: typeof answer === 'string' ? answer : JSON.stringify(answer) }],
      usage: { input_tokens: 1000, output_tokens: 50 },
    };
    const error = { type: 'error', error: { type: 'api_error', message: `No, ${request.headers.authorization}` } };
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(status === 200 ? message : error));
  });
  return { url, requests, env: { ANTHROPIC_API_KEY: 'made-up-key', ANTHROPIC_BASE_URL: url } };
}

const documentsIn = ({ messages: [{ content }] }) =>
  content.filter(({ text }) => text?.startsWith('{')).map(({ text }) => JSON.parse(text));

export const intentIn = (body) => documentsIn(body)[0].intent;

export const changesIn = (body) => documentsIn(body).filter(({ label }) => label);

export const forEachChange = (body, answerOf) => ({
  answer: Object.fromEntries(changesIn(body).map((change) => [change.label, answerOf(change)])),
});

/** A model that finds everything intended, and quotes the whole intent for it. */
export const agreeing = (body) =>
  forEachChange(body, () => ({
    verdict: 'intended',
    confidence: 0.99,
    reason: 'As asked.',
    intentQuote: intentIn(body),
  }));
