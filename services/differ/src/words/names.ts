// An element as a sentence names it: `button "Pay"`.
import { lineageOf, type Node } from '../dom/tree.ts';

const LONGEST_NAME = 48;

const BY_TAG: Record<string, string> = {
  html: 'page',
  body: 'page',
  p: 'paragraph',
  img: 'image',
  svg: 'drawing',
  canvas: 'canvas',
  video: 'video',
  iframe: 'frame',
  label: 'label',
  header: 'header',
  footer: 'footer',
  section: 'section',
  form: 'form',
  hr: 'rule',
  br: 'line break',
  blockquote: 'quotation',
  pre: 'code',
  code: 'code',
  input: 'field',
  select: 'dropdown',
};

const BY_ROLE: Record<string, string> = {
  textbox: 'field',
  searchbox: 'field',
  spinbutton: 'field',
  combobox: 'dropdown',
  radio: 'radio button',
  img: 'image',
  listitem: 'list item',
  menuitem: 'menu item',
  columnheader: 'column header',
  rowheader: 'row header',
  rowgroup: 'rows',
  main: 'main content',
  complementary: 'sidebar',
  ...Object.fromEntries(
    'button link heading checkbox switch slider tab menu list table row cell dialog alert navigation article figure'
      .split(' ')
      .map((role) => [role, role]),
  ),
};

export function kindOf({ role, tag, style, words }: Node): string {
  const known = (table: Record<string, string>, key: string): string | undefined =>
    Object.hasOwn(table, key) ? table[key] : undefined;
  const isInline = style.display?.startsWith('inline') || /^(span|i|b|em|strong|small)$/.test(tag);
  const ofContent = words ? 'text' : '::before content' in style ? 'icon' : 'element';
  return known(BY_ROLE, role) ?? known(BY_TAG, tag) ?? ('fill' in style ? 'shape' : isInline ? ofContent : 'block');
}

export function nameOf(node: Node): string {
  const kind = kindOf(node);
  if (kind === 'page') return kind;
  const label = labelOf(node);
  if (label) return `${kind} ${quoted(label)}`;
  const [firstClass] = node.classes.match(/\S+/g)?.slice(-1) ?? [];
  const handle =
    (node.id && ` #${node.id}`) || (node.tag === 'img' && ` ${node.source}`) || (firstClass && ` .${firstClass}`) || '';
  const holder = lineageOf(node).find((ancestor) => labelOf(ancestor) && kindOf(ancestor) !== 'page');
  return `${kind}${shortened(handle)}${holder ? ` in ${nameOf(holder)}` : ''}`;
}

/** Where a text stands, without the text itself. */
export function holderOfText(node: Node): string {
  const holder = lineageOf(node).find((ancestor) => kindOf(ancestor) !== 'text') ?? node;
  const [first] = holder.parent?.children ?? [];
  const isLaterCell = holder.tag === 'td' && first && first !== holder && first.words;
  return isLaterCell ? `cell in row ${quoted(first.words)}` : kindOf(holder);
}

/** Without an icon font's glyphs, which cannot be printed. */
const labelOf = ({ name, words }: Node): string =>
  name.replace(/\p{Co}/gu, '').trim() || words.replace(/\p{Co}/gu, '').trim();

export const quoted = (text: string, longest = LONGEST_NAME): string =>
  `"${shortened(text.replace(/\s+/g, ' '), longest)}"`;

export function shortened(text: string, longest = LONGEST_NAME): string {
  const characters = [...text];
  return characters.length > longest
    ? `${characters
        .slice(0, longest - 1)
        .join('')
        .trimEnd()}…`
    : text;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
