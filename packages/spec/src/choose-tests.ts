// Which tests a run's filters leave.
import { parse } from '@cucumber/tag-expressions';
import type { TestPlan } from '@visual-uat/contracts';

export interface Filters {
  /** `smoke`, `smoke,cart` for either, or an expression: `@smoke and not @slow`. */
  tags?: string;
  /** A part of a test's name, in any letter case. */
  grep?: string;
}

/** A text says what is wrong with the filters. */
export function chooserOf({ tags = '', grep = '' }: Filters): ((test: { plan: TestPlan }) => boolean) | string {
  try {
    const expression = parse(
      tags
        .toLowerCase()
        .replaceAll(',', ' or ')
        .replace(/(?<=^|[\s(])@/g, ''),
    );
    // The tags of a test that could not be planned may be what was not read, so they do not hide it.
    return ({ plan }) =>
      (expression.evaluate(plan.tags) || plan.steps.length + plan.tags.length === 0) &&
      plan.name.toLowerCase().includes(grep.toLowerCase());
  } catch {
    return `"${tags}" is no tag or tag expression. Write one such as: smoke and not slow`;
  }
}

export function noneChosen(plans: TestPlan[]): string {
  const tags = [...new Set(plans.flatMap((plan) => plan.tags))].sort();
  return `No test fits the filters. ${tags.length > 0 ? `The tags are: ${tags.slice(0, 50).join(', ')}` : 'No test has a tag.'}`;
}
