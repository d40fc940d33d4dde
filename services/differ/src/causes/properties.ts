// What each CSS property of a snapshot can do to a page.
import type { Box } from '@visual-uat/contracts';
import { type Node, type Style, shown, subtreeOf } from '../dom/tree.ts';
import { edgesOf, grown } from '../pixels/boxes.ts';

const INHERITED =
  /^(color|visibility|font-.*|(letter|word)-spacing|text-(align|indent|transform|shadow)|white-space|word-break|overflow-wrap|direction|line-height|list-style-.*|border-(collapse|spacing)|fill|stroke(-width)?|accent-color)$/;
const OF_TEXT = /^(color|font-.*|(letter|word)-spacing|text-(transform|shadow|overflow)|direction|list-style-.*)$/;
const OF_EDGES = /^(border-(top|right|bottom|left|radius)|outline|box-shadow)/;
const OF_BOX = /^(background-|mask-|object-|fill|stroke|accent-color|checked|disabled|backdrop-filter|::)/;
const OF_SUBTREE = /^(opacity|visibility|filter|mix-blend-mode|clip-path|z-index|overflow|transform|rotate|scale)$/;
const PAINT_ONLY =
  /(color|shadow|radius|opacity|filter)$|^(::\w+ )?(background-|mask-|outline|text-decoration-|object-|fill|stroke|visibility|z-index|clip-path|mix-blend-mode|checked|disabled)/;

export const isInherited = (property: string): boolean => INHERITED.test(property);
export const canPush = (property: string): boolean => !PAINT_ONLY.test(property);
/** Such a property seldom shows, so other changes in its element are no sign that it did. */
export const isDoubtful = (property: string): boolean =>
  /^(z-index|overflow|clip-path|mix-blend-mode|transform|position)$/.test(property);
export const isSizing = (property: string): boolean =>
  /^((min-|max-)?(width|height)|padding.*|flex|aspect-ratio)$/.test(property);
export const isPlacing = (property: string): boolean =>
  /^(margin.*|top|right|bottom|left|translate|order)$/.test(property);

/** Glyphs reach a little outside the box of their line. */
const OVERHANG = 3;
const MARKER = 40;
export const PSEUDO_REACH = 8;

export const isField = ({ tag }: Node): boolean => /^(input|select|textarea)$/.test(tag);
export const isMedia = ({ tag }: Node): boolean => /^(img|canvas|video|svg|object|embed)$/.test(tag);
export const hasPseudo = ({ style }: Node): boolean => '::before content' in style || '::after content' in style;
export const hasBackgroundImage = ({ style }: Node): boolean => (style['background-image'] ?? 'none') !== 'none';

/** Where a property paints on one element. Nowhere for one that only places things. */
export function areaOfProperty(node: Node, property: string): Box[] {
  const value = node.style[property.replace(/-(color|width|style|offset)$/, '')] ?? node.style[property] ?? '';
  if (property.startsWith('text-decoration')) return subtreeOf(node).flatMap((inner) => areaOfText(inner));
  if (OF_TEXT.test(property)) return areaOfText(node);
  if (OF_SUBTREE.test(property)) return [grown(node.extent, reachOf(node.style) + lengthIn(value))];
  if (OF_EDGES.test(property)) {
    const corner = node.style['border-radius'] ?? '';
    const inwards = corner.includes('%') ? node.box.height : lengthIn(corner) + lengthIn(value) + 1;
    return shown(node, edgesOf(node.box, inwards, reachOf(node.style) + 1));
  }
  if (!OF_BOX.test(property)) return [];
  // The background of the body is that of the whole page.
  if (/^(html|body)$/.test(node.tag)) return [node.clip];
  return shown(node, [padded(node.box, /^(::|stroke)/.test(property) ? PSEUDO_REACH : 1)]);
}

/** Its own lines, and what else is drawn as its text: a field's value, an icon, a list's marker. */
export function areaOfText(node: Node): Box[] {
  const reach = OVERHANG + lengthIn(node.style['text-shadow'] ?? '');
  const boxes =
    isField(node) || hasPseudo(node) || (node.tag === 'img' && node.text) ? [node.box, ...node.lines] : [...node.lines];
  if (node.style.display === 'list-item')
    boxes.push({ ...node.box, x: node.box.x - MARKER, width: MARKER + PSEUDO_REACH });
  return shown(
    node,
    boxes.map((box) => grown(box, reach)),
  );
}

/** All that an element paints by itself. */
export function areaOfElement(node: Node): Box[] {
  const isBoxPainted = isMedia(node) || node.source !== '' || paintsBox(node);
  const box = padded(node.box, reachOf(node.style) + (hasPseudo(node) ? PSEUDO_REACH : 1));
  return [...areaOfText(node), ...(isBoxPainted ? shown(node, [box]) : [])];
}

export function paintsBox(node: Node): boolean {
  const { style } = node;
  return (
    /^(hr|progress|meter|iframe|circle|ellipse|rect|line|summary)$/.test(node.tag) ||
    isField(node) ||
    hasPseudo(node) ||
    hasBackgroundImage(node) ||
    !/^rgba\(.*, 0\)$/.test(style['background-color'] ?? 'rgba(0, 0, 0, 0)') ||
    reachOf(style) > 0 ||
    ['top', 'right', 'bottom', 'left'].some((side) => `border-${side}` in style)
  );
}

/** How far shadows and outlines reach outside the box. */
export function reachOf(style: Style): number {
  const shadows = (style['box-shadow'] ?? '').split(/,(?![^(]*\))/).map((shadow) => Math.ceil(1.5 * lengthIn(shadow)));
  return Math.max(...shadows, lengthIn(`${style.outline} ${style['outline-offset']}`));
}

function lengthIn(value: string): number {
  const sum = (value.match(/[\d.]+(?=px)/g) ?? []).reduce((total, length) => total + Number(length), 0);
  return Math.min(Math.ceil(sum), 1000);
}

/** A line or an empty element has no area, and still paints around itself. */
const padded = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
