// Findings in words. Those with one cause become one sentence, whose id is a hash of that cause.
import { pictureAround } from '../causes/dom-findings.ts';
import type { Finding } from '../causes/finding.ts';
import { isMedia, isPlacing, isSizing } from '../causes/properties.ts';
import { type BySide, isNearSize, type Pair, SIDES } from '../dom/pairs.ts';
import { depictionOf, hasSameWords, type Node, signatureOf, subtreeOf } from '../dom/tree.ts';
import { around } from '../pixels/boxes.ts';
import { digestOf, type Pixels } from '../pixels/image.ts';
import { groupsOf } from '../sequences.ts';
import { changeId } from './change-id.ts';
import { capitalised, holderOfText, kindOf, nameOf, quoted } from './names.ts';
import { describeStyles, describeTexts } from './values.ts';

export interface Sentence {
  id: string;
  kind: string;
  summary: string;
  findings: Finding[];
}

export interface Context {
  images: BySide<Pixels>;
  /** An element's two texts, without their words that vary. */
  steadyTextsOf(pair: Pair): string[];
}

type Group = [Finding, ...Finding[]];

/** A sentence about one element. `subject` stands for it, and for the others that turn out to have the same cause. */
interface Clause {
  kind: string;
  cause: unknown[];
  say(subject: string, isAlone: boolean): string;
  subject?: string;
}

/** More siblings than this that come or go together are one change. */
const MOST_LISTED_SIBLINGS = 3;

export function sentencesOf(findings: Finding[], context: Context): Sentence[] {
  const marked = new Set(findings.filter(isMarkup).map(({ pair }) => pair));
  const told = findings.filter(({ cause, pair }) => cause !== 'text' || !marked.has(pair));
  const clauses = togetherBy(told).map((group) => ({ group, ...clauseOf(group, context) }));
  return [...groupsOf(clauses, ({ kind, cause }) => changeId(kind, cause))].map(([id, same]) => {
    const [{ kind, say, subject, group }] = same;
    const others = same.length > 1 ? ` and ${same.length - 1} more` : '';
    const summary = capitalised(say(`${subject ?? nameOf(group[0].node)}${others}`, same.length === 1));
    return { id, kind, summary, findings: same.flatMap((each) => each.group) };
  });
}

/** The words are the same, and some of them went into an element of their own, or came out of one. */
function isMarkup({ cause, pair: { base, current }, node }: Finding): boolean {
  const isOneSided = cause === 'added' || cause === 'removed';
  return isOneSided && node.words !== '' && base.text !== current.text && hasSameWords(base, current);
}

/** All the properties of one element; all the moves in one list; a run of siblings. */
function togetherBy(findings: Finding[]): Group[] {
  const keyOf = (finding: Finding, index: number): string => {
    const { cause, pair, node } = finding;
    if (cause === 'order') return `order ${pair.parent?.current.index}`;
    if (cause === 'added' || cause === 'removed') return `${cause} ${node.parent?.index} ${signatureOf(node)}`;
    return cause === 'style' ? `style ${node.index}` : String(index);
  };
  const keys = new Map(findings.map((finding, index) => [finding, keyOf(finding, index)]));
  return [...groupsOf(findings, (finding) => keys.get(finding)).values()].flatMap((group): Group[] => {
    const isListed = /added|removed/.test(group[0].cause) && group.length <= MOST_LISTED_SIBLINGS;
    return isListed ? group.map((finding) => [finding]) : [group];
  });
}

function clauseOf(group: Group, context: Context): Clause {
  const [finding] = group;
  const { pair, node } = finding;
  const { base, current } = pair;
  switch (finding.cause) {
    case 'text':
      return {
        kind: 'text',
        cause: context.steadyTextsOf(pair),
        subject: node.name && node.name !== node.words && node.name === base.name ? nameOf(node) : holderOfText(node),
        say: (subject) => `${subject}: text ${describeTexts(base.text, current.text)}`,
      };
    case 'style':
      return styleClause(group);
    case 'source': {
      const files = `file ${base.source || 'none'} → ${current.source || 'none'}`;
      const what = !isMedia(node) ? 'shape changed' : base.source === current.source ? 'pixels changed' : files;
      return {
        kind: 'image',
        cause: SIDES.map((side) => contentOf(pair[side], context.images[side])),
        subject: nameOf(pictureAround(node)),
        say: (subject) => `${subject}: ${what}`,
      };
    }
    case 'added':
    case 'removed': {
      if (isMarkup(finding)) {
        const now = `${finding.cause === 'added' ? 'now' : 'no longer'} inside <${node.tag}>`;
        const looks = group.map((each) => essenceOf(each.node, context.images.current));
        return { kind: 'style', cause: [now, looks], say: (subject) => `${subject} is ${now}` };
      }
      const more = group.length > 1 ? ` and ${group.length - 1} more like it` : '';
      return {
        kind: finding.cause,
        cause: group.map((each) =>
          essenceOf(each.node, context.images[finding.cause === 'added' ? 'current' : 'base']),
        ),
        say: (subject) => `${finding.cause} ${subject}${more}`,
      };
    }
    case 'order':
      return orderClause(group);
    case 'ignoring': {
      const [side, other] = current.ignored ? ['current', 'base'] : ['base', 'current'];
      const seen = current.ignored ? base : current;
      const say = (subject: string): string => `${subject} is ignored on ${side}, and not on ${other}`;
      return {
        kind: current.ignored ? 'removed' : 'added',
        cause: ['ignoring', signatureOf(seen), seen.id],
        subject: nameOf(seen),
        say,
      };
    }
    case 'geometry':
      return geometryClause(pair);
    case 'font': {
      const family = node.style['font-family']?.split(',')[0]?.replaceAll('"', '') ?? '';
      return {
        kind: 'pixels',
        cause: ['font', family],
        say: (subject) => `${subject}: the same text is drawn differently, in the font ${quoted(family)}`,
      };
    }
    case 'pixels': {
      const { x, y, width, height } = around(SIDES.flatMap((side) => finding.areas[side]));
      const place = `${width}×${height} px at ${x}, ${y}`;
      return {
        kind: node.tag === 'img' ? 'image' : 'pixels',
        cause: SIDES.map((side) => digestOf(context.images[side], finding.areas[side])),
        say: (subject) => (kindOf(node) === 'page' ? `pixels changed in ${place}` : `${subject}: pixels changed`),
      };
    }
  }
}

function styleClause(group: Group): Clause {
  const deltas = group.flatMap((finding) => (finding.cause === 'style' ? finding.delta : []));
  const properties = deltas.map(({ property }) => property);
  const isOnlyLayout = properties.every((property) => isSizing(property) || isPlacing(property));
  const kind = !isOnlyLayout ? 'style' : properties.some(isSizing) ? 'resized' : 'moved';
  const { pair } = group[0];
  const isTold = kind === 'resized' && !isNearSize(pair.base.box, pair.current.box);
  return {
    kind,
    cause: deltas.map(({ property, from, to }) => `${property} ${from} ${to}`).sort(),
    say: (subject, isAlone) =>
      `${subject}: ${describeStyles(deltas)}${isTold && isAlone ? ` (${describeSizes(pair)})` : ''}`,
  };
}

const describeSizes = ({ base, current }: Pair): string =>
  `${base.box.width}×${base.box.height} → ${current.box.width}×${current.box.height}`;

function orderClause(group: Group): Clause {
  const { pair } = group[0];
  const siblings = pair.parent?.children.filter((sibling) => sibling.current.extent.width > 0) ?? [];
  const at = siblings.indexOf(pair);
  const [previous, next] = [siblings[at - 1], siblings[at + 1]];
  const hasGoneOn = previous && (previous.base.index > pair.base.index || !next);
  const neighbour = hasGoneOn ? previous : next;
  const where = neighbour
    ? `${hasGoneOn ? 'after' : 'before'} ${nameOf(neighbour.current)}`
    : `into ${nameOf(pair.parent?.current ?? pair.current)}`;
  const [, second, ...rest] = group;
  const more = second ? `; ${nameOf(second.node)}${rest.length > 0 ? ` and ${rest.length} more` : ''} moved too` : '';
  return {
    kind: 'moved',
    cause: [where, group.map((each) => each.node.content)],
    say: (subject) => `${subject} moved ${where}${more}`,
  };
}

function geometryClause(pair: Pair): Clause {
  const cause = [signatureOf(pair.current), pair.current.id];
  if (!isNearSize(pair.base.box, pair.current.box)) {
    const growth = [pair.current.box.width - pair.base.box.width, pair.current.box.height - pair.base.box.height];
    return { kind: 'resized', cause: [cause, growth], say: (subject) => `${subject}: size ${describeSizes(pair)}` };
  }
  const [dx, dy] = [pair.offset.dx - (pair.parent?.offset.dx ?? 0), pair.offset.dy - (pair.parent?.offset.dy ?? 0)];
  const ways = [
    ...(dx === 0 ? [] : [`${Math.abs(dx)} px ${dx > 0 ? 'right' : 'left'}`]),
    ...(dy === 0 ? [] : [`${Math.abs(dy)} px ${dy > 0 ? 'down' : 'up'}`]),
  ];
  return { kind: 'moved', cause: [cause, dx, dy], say: (subject) => `${subject} moved ${ways.join(' and ')}` };
}

/** What it says and shows, and its colours, which every viewport shares. Sizes are left out, since they do not. */
function essenceOf(root: Node, image: Pixels): unknown[] {
  return subtreeOf(root).map((node) => {
    const { tag, text, style } = node;
    const paints = ['background-color', 'background-image', '::before content', 'fill'].map((name) => style[name]);
    return [tag, text, contentOf(node, image), text && style.color, paints];
  });
}

/** Where the page could not read a picture, only its pixels tell it from another. */
function contentOf(node: Node, image: Pixels): string {
  const isUnread = isMedia(node) && node.tag !== 'svg' && node.picture === '';
  return isUnread ? digestOf(image, [node.extent]) : depictionOf(node);
}

/** One for each element that varies on current alone. */
export function instabilitiesOf(findings: Finding[]): Sentence[] {
  const subjectOf = ({ cause, pair, node }: Finding): Node =>
    cause === 'added' || cause === 'removed' ? node : pair.base;
  const idOf = (finding: Finding): string =>
    changeId('unstable', signatureOf(subjectOf(finding)), subjectOf(finding).id);
  return [...groupsOf(findings, idOf)].map(([id, group]) => {
    const [first] = group;
    const what = first.cause === 'text' ? `: ${describeTexts(first.pair.base.text, first.pair.current.text)}` : '';
    const summary = `${capitalised(nameOf(subjectOf(first)))} differs between two captures of current, and not of base${what}`;
    return { id, kind: 'unstable', summary, findings: group };
  });
}
