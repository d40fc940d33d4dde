import { isRightToLeft, scrollsSideways } from './clips.ts';
import { type Finding, identityOf, nameOfText, placeOf, selectorOf, signatureOf } from './findings.ts';
import { firstTextIn, type Layout, type Part } from './layout.ts';
import { EVERYWHERE, heightOf, intersection, type Rect, union } from './rectangles.ts';
import { capitalised, quote } from './wording.ts';

/** Less than this is rounding. */
const LEAST_OVERFLOW = 3;

/** A frame that scrolls sideways is a pane like any other. */
export function sidewaysOverflow({ parts: [root] }: Layout): Finding[] {
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  if (!root || self !== top || !scrollsSideways() || scrollWidth - clientWidth < LEAST_OVERFLOW) return [];
  const isMirrored = isRightToLeft();
  const excessOf = (rect: Rect): number => {
    if (heightOf(rect) === 0 || rect.left >= rect.right) return 0;
    return Math.round(isMirrored ? -rect.left - scrollX : rect.right + scrollX - clientWidth);
  };

  const findingOf = (part: Part, name: string, text: string, rect: Rect): Finding => {
    const { keys, likenesses } = identityOf(part, text, '');
    return {
      kind: 'sideways-overflow',
      summary: `${capitalised(name)} sticks out of the window by ${excessOf(rect)} px, so the page scrolls sideways`,
      cause: `${signatureOf(part)} ${part.element.matches('[id],[class]') ? '' : text}`,
      keys: [...keys, `width ${scrollWidth}`],
      likenesses,
      ...placeOf(rect, EVERYWHERE),
    };
  };

  /** The outermost boxes and texts that stick out. */
  const culpritsIn = (part: Part): Finding[] => {
    if (part.isIgnored) return [];
    const rect = intersection(part.rect, part.clip.window);
    if (excessOf(rect) >= LEAST_OVERFLOW) {
      const text = firstTextIn(part);
      return [findingOf(part, `block ${text ? `${quote(text)} (${selectorOf(part)})` : selectorOf(part)}`, text, rect)];
    }
    const texts = part.runs.flatMap(({ lines, clip, text }) => {
      const shown = intersection(lines.reduce(union), clip.window);
      return excessOf(shown) >= LEAST_OVERFLOW ? [findingOf(part, nameOfText(part, text), text, shown)] : [];
    });
    return [...texts, ...part.children.flatMap(culpritsIn)];
  };
  return culpritsIn(root);
}
