// One pass over the document, which reads what all the rules need. It writes nothing.
import { isIgnored } from '../ignored.ts';
import { renderedChildren } from '../tree.ts';
import { type Clip, clipInside, fixedClip, pageClip } from './clips.ts';
import { holdsFixed, ROOT_STACKING, type Stacking, stackingOf } from './paint-order.ts';
import { hasSize, intersection, type Rect, rectOf } from './rectangles.ts';
import { runOfControl, runOfText, type TextRun } from './text-runs.ts';

/** An element that is laid out, or an absolutely positioned `::before` or `::after` of it. */
export interface Part {
  element: Element;
  isPseudo: boolean;
  parent: Part | undefined;
  children: Part[];
  /** Its own text. */
  runs: TextRun[];
  style: CSSStyleDeclaration;
  /** Its tag, id and classes, as lower-case words. */
  words: string;
  rect: Rect;
  clip: Clip;
  stacking: Stacking;
  holdsFixed: boolean;
  /** With its ancestors'. */
  opacity: number;
  isVisible: boolean;
  isIgnored: boolean;
  /** Turned, shaped or drawn in SVG, so that rectangles do not say where it paints. */
  isWarped: boolean;
  /** It or an ancestor is disabled, inert, busy or hidden from screen readers. */
  isInactive: boolean;
  /** Text, a picture or a field shows in it. */
  hasContent: boolean;
  /** The nearest part, itself included, that is absolute or fixed. */
  floater: Part | undefined;
  /** The nearest part, itself included, that is not inline. */
  block: Part | undefined;
}

export interface Layout {
  /** In document order. */
  parts: Part[];
  runs: TextRun[];
}

/** What a descendant of each `position` is placed in, and clipped by. */
type Holders = Record<'flow' | 'absolute' | 'fixed', { clip: Clip; part?: Part }>;

export const MEDIA = 'img,svg,canvas,video,iframe,frame,object,embed';
const FIELDS = 'input,select,textarea,progress,meter,audio';
const OPAQUE = 'canvas,video,iframe,object,select,textarea,progress,meter,audio';
const INACTIVE = ':disabled,[aria-disabled=true],.disabled,[inert],[aria-hidden=true],[aria-busy=true]';
const CLIPPED_AWAY =
  /^(rect\([01]px,? [01]px,? [01]px,? [01]px\)|inset\((50|100)%|circle\(0|polygon\(0px 0px, 0px 0px)/;
/** A matrix that only moves and scales. */
const UPRIGHT = /^(none|matrix\([\d.]+, 0, 0, [\d.]+,.*)$/;

export function readLayout(): Layout {
  const layout: Layout = { parts: [], runs: [] };
  let index = 0;

  const add = (element: Element, style: CSSStyleDeclaration, rect: Rect, clip: Clip, parent?: Part): Part => {
    const isPseudo = element === parent?.element;
    const { position, display } = style;
    const is = {
      item: /flex|grid/.test(parent?.style.display ?? ''),
      holdingFixed: holdsFixed(style),
      inTopLayer: !isPseudo && element.matches(':modal,:popover-open'),
    };
    const part: Part = {
      element,
      isPseudo,
      parent,
      children: [],
      runs: [],
      style,
      words: wordsOf(element),
      rect,
      clip,
      stacking: parent ? stackingOf(style, parent.stacking, index++, is) : ROOT_STACKING,
      holdsFixed: is.holdingFixed,
      opacity: (parent?.opacity ?? 1) * Number(style.opacity),
      isVisible: style.visibility === 'visible',
      isIgnored: isIgnored(element),
      isWarped: parent?.isWarped || parent?.element instanceof SVGElement || isWarped(style),
      isInactive: parent?.isInactive || element.matches(INACTIVE),
      hasContent: false,
      floater: parent?.floater,
      block: parent?.block,
    };
    if (position === 'absolute' || position === 'fixed') part.floater = part;
    if (display !== 'inline' && display !== 'contents') part.block = part;
    parent?.children.push(part);
    layout.parts.push(part);
    return part;
  };

  const addPseudo = (part: Part, holders: Holders, name: string): void => {
    const style = getComputedStyle(part.element, name);
    if (style.content === 'none' || style.display === 'none') return;
    // An icon font's glyph, or a word.
    const hasText = /^" ?[^" ]/.test(style.content) && style.opacity !== '0' && isShown(part);
    part.hasContent ||= hasText;
    if (style.position !== 'absolute' && style.position !== 'fixed') return;
    const holder = holders[style.position];
    const origin =
      holder.part?.rect ?? (style.position === 'fixed' ? { left: 0, top: 0 } : { left: -scrollX, top: -scrollY });
    const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
      (length) => Number.parseFloat(length) || 0,
    );
    const rect = rectOf(new DOMRect(origin.left + x, origin.top + y, width, height));
    const pseudo = add(part.element, style, rect, holder.clip, part);
    pseudo.isWarped ||= pseudo.holdsFixed;
    pseudo.hasContent = hasText;
  };

  const addRun = (run: TextRun | undefined): void => {
    if (!run) return;
    layout.runs.push(run);
    run.part.runs.push(run);
    run.part.hasContent ||= run.lines.some((line) => hasSize(intersection(line, run.clip.reach)));
  };

  const visit = (element: Element, around: Holders, parent?: Part): void => {
    const style = getComputedStyle(element);
    const { position } = style;
    if (style.display !== 'contents' && !element.checkVisibility()) return;
    if (CLIPPED_AWAY.test(style.clipPath) || (position !== 'static' && CLIPPED_AWAY.test(style.clip))) return;
    const holders = element.matches(':modal,:popover-open') ? outermost : around;
    const { clip } = holders[position === 'absolute' || position === 'fixed' ? position : 'flow'];
    const part = add(element, style, rectOf(element.getBoundingClientRect()), clip, parent);

    const isDrawn = element.matches(`${MEDIA},${FIELDS}`) || style.backgroundImage.includes('url(');
    part.hasContent = part.isIgnored || (isDrawn && isShown(part));
    if (!part.isIgnored) {
      const flow = { clip: clipInside(part, clip), part };
      const fixed = part.holdsFixed ? flow : holders.fixed;
      const inside = { flow, fixed, absolute: position !== 'static' || fixed === flow ? flow : holders.absolute };
      const showsText =
        part.isVisible &&
        part.opacity > 0 &&
        style.contentVisibility !== 'hidden' &&
        !element.matches('details:not([open])');
      addPseudo(part, inside, '::before');
      if (showsText) addRun(runOfControl(part, flow.clip, index++));
      for (const child of element.matches(OPAQUE) ? [] : renderedChildren(element)) {
        if (child instanceof Element) visit(child, inside, part);
        else if (child instanceof Text && showsText) addRun(runOfText(child, part, flow.clip, index++));
      }
      addPseudo(part, inside, '::after');
    }
    if (parent) parent.hasContent ||= part.hasContent;
  };

  const page = { clip: pageClip() };
  const outermost = { flow: page, absolute: page, fixed: { clip: fixedClip() } };
  visit(document.documentElement, outermost);
  return layout;
}

function wordsOf(element: Element): string {
  return [element.localName, element.getAttribute('id'), element.getAttribute('class')]
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

function isWarped({ transform, rotate, clipPath, writingMode }: CSSStyleDeclaration): boolean {
  return !UPRIGHT.test(transform) || rotate !== 'none' || clipPath !== 'none' || writingMode !== 'horizontal-tb';
}

export const shownRect = ({ rect, clip }: Part): Rect => intersection(rect, clip.window);

/** At some scroll position. */
export function isShown({ isVisible, opacity, rect, clip }: Part): boolean {
  return isVisible && opacity > 0 && hasSize(intersection(rect, clip.reach));
}

/** From `part` outwards, without `end`. */
export function lineage(part: Part | undefined, end?: Part): Part[] {
  const parts: Part[] = [];
  for (let each = part; each && each !== end; each = each.parent) parts.push(each);
  return parts;
}

/** Nearest first, as far as they are asked for. */
function* contentOf(part: Part): Generator<Part> {
  const queue = [part];
  for (const each of queue) {
    for (const child of each.children) {
      yield child;
      queue.push(child);
    }
  }
}

/** The first few parts in it, for questions about a widget that may turn out to hold the whole page. */
export function firstIn(part: Part, most = 200): Part[] {
  const parts: Part[] = [];
  for (const each of contentOf(part)) if (parts.push(each) === most) break;
  return parts;
}

export function firstTextIn(part: Part): string {
  return [part, ...firstIn(part, 50)].find(({ runs }) => runs.length > 0)?.runs[0]?.text ?? '';
}
