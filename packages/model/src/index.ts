import type { z } from 'zod';

export const DEFAULT_MODEL = 'claude-sonnet-5-6';

/** The SDK obeys any `retry-after`, so one deadline covers a call and its retries. */
const DEADLINE_MS = 90_000;

export interface ModelSettings {
  apiKey: string;
  baseUrl?: string;
  model: string;
}

export type PromptPart = { text: string } | { png: Buffer };

export interface Question<Answer> {
  instructions: string;
  parts: PromptPart[];
  answer: z.ZodType<Answer>;
}

type UsageListener = (direction: 'input' | 'output', tokens: number) => void;

export class Claude {
  private readonly usageListeners: UsageListener[] = [];
  private readonly closing = new AbortController();

  constructor(private readonly settings: ModelSettings) {}

  /** Rejects unless the model gave a whole answer that fits the schema. The error never holds the key. */
  async ask<Answer>(question: Question<Answer>): Promise<Answer> {
    try {
      return await this.call(question);
    } catch (error) {
      throw new Error(String(error).replaceAll(this.settings.apiKey, '[redacted]'));
    }
  }

  onUsage(listener: UsageListener): void {
    this.usageListeners.push(listener);
  }

  /** Gives up the calls under way. */
  close(): void {
    this.closing.abort();
  }

  private async call<Answer>({ instructions, parts, answer }: Question<Answer>): Promise<Answer> {
    // Loaded on first use: most runs ask nothing.
    const [{ default: Anthropic }, { zodOutputFormat }] = await Promise.all([
      import('@anthropic-ai/sdk'),
      import('@anthropic-ai/sdk/helpers/zod'),
    ]);
    const { apiKey, baseUrl, model } = this.settings;
    const client = new Anthropic({ apiKey, authToken: null, baseURL: baseUrl, logLevel: 'off' });
    const content = parts.map((part) =>
      'text' in part
        ? ({ type: 'text', text: part.text } as const)
        : ({
            type: 'image',
            source: { type: 'base64', media_type: 'image/png', data: part.png.toString('base64') },
          } as const),
    );
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      const message = await client.messages.parse(
        {
          model,
          max_tokens: 4096,
          system: instructions,
          messages: [{ role: 'user', content }],
          output_config: { format: zodOutputFormat(answer) },
        },
        { signal: AbortSignal.any([deadline.signal, this.closing.signal]) },
      );
      for (const listener of this.usageListeners) {
        listener('input', message.usage.input_tokens);
        listener('output', message.usage.output_tokens);
      }
      if (message.stop_reason !== 'end_turn' || message.parsed_output === null) {
        throw new Error(`The model gave no whole answer (${message.stop_reason})`);
      }
      return message.parsed_output;
    } finally {
      clearTimeout(timer);
    }
  }
}
