import { TextMatch } from '@visual-uat/contracts';
import { containsText, normalise } from '../../in-page/text-match.ts';

export function textMatches(text: string, { match, expected }: { match: TextMatch; expected: string }): boolean {
  switch (match) {
    case TextMatch.CONTAINS:
      return containsText(text, expected);
    case TextMatch.STARTS_WITH:
      return normalise(text).startsWith(normalise(expected));
    case TextMatch.ENDS_WITH:
      return normalise(text).endsWith(normalise(expected));
    default:
      return normalise(text) === normalise(expected);
  }
}
