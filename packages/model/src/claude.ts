import type { Message } from '@anthropic-ai/sdk/resources/messages';
import type { z } from 'zod';
import { MOST_OUTPUT_TOKENS, type PromptPart, type Question } from './question.ts';

export const DEFAULT_MODEL = 'claude-sonnet-5-6';

const DEFAULT_DEADLINE_MS = 90_000;

export interface ModelSettings {
  apiKey: string;
  baseUrl?: string;
  model: string;
  /** The SDK obeys any `retry-after`, so one deadline covers a call and its retries. */
  deadlineMs?: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export interface ModelFailure {
  /** For a result. It holds nothing that the API wrote. */
  reason: string;
  /** For a log. It never holds the key. */
  detail: string;
  /** Whether another question, asked now, would fail too. */
  lasting: boolean;
}

/** `usage` is absent when it is unknown what the call was billed. */
export type Reply<Answer> = { usage?: Usage } & ({ answer: Answer } | { failure: ModelFailure });

type UsageListener = (direction: 'input' | 'output', tokens: number) => void;

const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

const BAD_ANSWER = "The model's answer does not fit the schema.";

const STOP_REASONS: Partial<Record<NonNullable<Message['stop_reason']>, string>> = {
  refusal: 'The model refused to answer.',
  max_tokens: "The model's answer was cut off at its token limit.",
  model_context_window_exceeded: "The model's answer was cut off at the end of its context window.",
};

const STATUSES: Record<number, string> = {
  401: "The model's API refused ANTHROPIC_API_KEY",
  403: "The model's API refused ANTHROPIC_API_KEY",
  404: "The model's API does not know VISUAL_UAT_MODEL, or ANTHROPIC_BASE_URL is wrong",
  429: "The model's rate limit was reached",
  529: 'The model is overloaded',
};

export class Claude {
  readonly model: string;
  readonly deadlineMs: number;
  private readonly usageListeners: UsageListener[] = [];
  private readonly closing = new AbortController();

  constructor(private readonly settings: ModelSettings) {
    this.model = settings.model;
    this.deadlineMs = settings.deadlineMs ?? DEFAULT_DEADLINE_MS;
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** Gives an answer only when it is whole and fits the schema. It does not reject. */
  async ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Reply<Answer>> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.deadlineMs);
    // Of the latest attempt; undefined while that has no response.
    let status: number | undefined;
    const watchedFetch: typeof fetch = async (...request) => {
      status = undefined;
      const response = await fetch(...request);
      status = response.status;
      if (!response.ok && Number(response.headers.get('retry-after')) * 1000 > this.deadlineMs) deadline.abort();
      return response;
    };
    try {
      const ends = [deadline.signal, this.closing.signal, ...(signal ? [signal] : [])];
      const message = await this.send(question, watchedFetch, AbortSignal.any(ends));
      return this.replyOf(message, question.answer);
    } catch (error) {
      const detail = String(error).replaceAll(this.settings.apiKey, '[redacted]');
      if (status !== undefined && status >= 400) {
        const reason = `${STATUSES[status] ?? "The model's API answered with an error"} (HTTP ${status}).`;
        return { usage: NO_USAGE, failure: { reason, detail, lasting: status !== 400 && status !== 413 } };
      }
      const unanswered = status === undefined ? 'could not be reached' : 'sent something that is no message';
      const reason = deadline.signal.aborted
        ? `The model timed out after ${this.deadlineMs / 1000} s.`
        : `The model's API ${unanswered}.`;
      return { failure: { reason, detail, lasting: true } };
    } finally {
      clearTimeout(timer);
    }
  }

  onUsage(listener: UsageListener): void {
    this.usageListeners.push(listener);
  }

  /** Gives up the calls under way. */
  close(): void {
    this.closing.abort();
  }

  /** Not `messages.parse`: on a refusal or a cut-off answer that throws, and the stop reason and usage are lost. */
  private async send(question: Question<unknown>, transport: typeof fetch, signal: AbortSignal): Promise<Message> {
    // Loaded on first use: most runs ask nothing.
    const [{ default: Anthropic }, { zodOutputFormat }] = await Promise.all([
      import('@anthropic-ai/sdk'),
      import('@anthropic-ai/sdk/helpers/zod'),
    ]);
    const { apiKey, baseUrl, model } = this.settings;
    const client = new Anthropic({ apiKey, authToken: null, baseURL: baseUrl, logLevel: 'off', fetch: transport });
    return client.messages.create(
      {
        model,
        max_tokens: MOST_OUTPUT_TOKENS,
        system: question.instructions,
        messages: [{ role: 'user', content: question.parts.map(blockOf) }],
        output_config: { format: zodOutputFormat(question.answer) },
      },
      { signal },
    );
  }

  private replyOf<Answer>(message: Message, schema: z.ZodType<Answer>): Reply<Answer> {
    const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = message.usage;
    const usage = {
      inputTokens: input_tokens + (cache_creation_input_tokens ?? 0) + (cache_read_input_tokens ?? 0),
      outputTokens: output_tokens,
    };
    for (const listener of this.usageListeners) {
      listener('input', usage.inputTokens);
      listener('output', usage.outputTokens);
    }
    const failed = (reason: string, detail: string): Reply<Answer> => ({
      usage,
      failure: { reason, detail, lasting: false },
    });
    const stop = message.stop_reason;
    if (stop !== 'end_turn') return failed((stop && STOP_REASONS[stop]) ?? BAD_ANSWER, `stop reason ${stop}`);
    const text = message.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('');
    try {
      return { usage, answer: schema.parse(JSON.parse(text)) };
    } catch (error) {
      return failed(BAD_ANSWER, String(error));
    }
  }
}

function blockOf(part: PromptPart) {
  if ('text' in part) return { type: 'text', text: part.text } as const;
  const { bytes, format } = part.image;
  return {
    type: 'image',
    source: { type: 'base64', media_type: `image/${format}`, data: bytes.toString('base64') },
  } as const;
}
