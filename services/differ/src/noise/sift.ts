// Parts the findings into noise that base has too, instability that is new on current, and changes.
import type { Box, CheckpointCaptures } from '@visual-uat/contracts';
import { pictureAround } from '../causes/dom-findings.ts';
import type { Finding } from '../causes/finding.ts';
import { canPush } from '../causes/properties.ts';
import { type BySide, bySide, type Pair, type Pairs, SIDES } from '../dom/pairs.ts';
import { lineageOf, type Node, signatureOf } from '../dom/tree.ts';
import { around, grown, holds } from '../pixels/boxes.ts';
import { type Feed, feedIn, isSeenOnBase } from './lists.ts';
import { fitsTemplate, formOf } from './text-template.ts';
import { anchorOf, aspectOf, type Sighting, Variation, valuesOf } from './variation.ts';

export interface Sifted {
  real: Finding[];
  dynamic: Finding[];
  /** Between two captures of current. */
  unstable: Finding[];
}

/** A few samples of a live drawing do not reach as far as the next may. */
const MARGIN = 16;

/** What is known of how a checkpoint varies. */
export interface Evidence extends Pick<CheckpointCaptures, 'unrepeated' | 'live' | 'stuck'> {
  variation: BySide<Variation>;
  /** Another run of base looked exactly as current does. */
  isSeenOnBase: boolean;
}

export function sift(findings: Finding[], pairs: Pairs, evidence: Evidence): Sifted {
  const { variation, isSeenOnBase } = evidence;
  const sieve = new Sieve(pairs, evidence);
  const unstable = variation.current.sightings
    .filter((sighting) => sieve.isNew(sighting))
    .map(({ finding }) => finding);
  const keyOf = (node: Node, finding: Finding): string => `${node.index} ${aspectOf(finding)}`;
  const flickering = new Set(
    unstable.filter(({ cause }) => cause === 'text').map((each) => keyOf(each.pair.base, each)),
  );
  const sifted: Sifted = { real: [], dynamic: [], unstable };
  for (const finding of findings) {
    const rest = isSeenOnBase ? undefined : sieve.withoutNoise(finding);
    if (rest !== finding) sifted.dynamic.push(finding);
    if (rest && !flickering.has(keyOf(finding.pair.current, finding))) sifted.real.push(rest);
  }
  return sifted;
}

class Sieve {
  private readonly feeds = new Map<string, Feed | undefined>();

  private readonly variation: BySide<Variation>;
  private readonly betweenRuns: Variation;
  private readonly liveDrawings: Set<Node>;

  constructor(
    private readonly pairs: Pairs,
    private readonly evidence: Evidence,
  ) {
    this.variation = evidence.variation;
    this.betweenRuns = new Variation(evidence.variation.base.sightings.filter(({ later }) => !later));
    const reshaped = this.betweenRuns.sightings.filter(({ finding }) => finding.cause !== 'text');
    this.liveDrawings = new Set(
      reshaped.map(({ finding }) => pictureAround(finding.pair.base)).filter(({ tag }) => tag === 'svg'),
    );
  }

  withoutNoise(finding: Finding): Finding | undefined {
    const [anchor, aspect] = [anchorOf(finding), aspectOf(finding)];
    // Timers run alike on both sides, so what they change is comparable. Only a wait for a server can put a clock off.
    const isLaterTelling = this.evidence.live || (this.evidence.unrepeated && aspect === 'text');
    const onCurrent = this.variation.current.of(anchor.current, aspect).filter(({ later }) => !later || isLaterTelling);
    // That base changes as time passes excuses nothing on a current that does not.
    const proof = this.variation.base.of(anchor.base, aspect).filter(({ later }) => !later || onCurrent.length > 0);
    const cousins = this.betweenRuns.cousinsOf(anchor.base, aspect);
    if (isAmongValuesOf(cousins, finding)) return undefined;
    if (this.evidence.stuck && finding.cause === 'text') return finding;
    if (this.isInFeed(finding, anchor) || this.isInLiveDrawing(finding)) return undefined;
    const hasCousin = onCurrent.length > 0 && this.variation.base.cousinsOf(anchor.base, aspect).length > 0;
    if (proof.length === 0 && !hasCousin) return finding;
    if (finding.cause === 'text') {
      // Which of its numbers may differ is for its own template to say.
      const hasOtherWords = formOf(anchor.base.text) !== formOf(anchor.current.text);
      const isNoise = this.isSameTemplate(anchor) || (hasOtherWords && isAmongValuesOf(cousins, finding, formOf));
      return isNoise ? undefined : finding;
    }
    if (aspect === 'children') return isSeenOnBase(finding, this.pairs, proof) ? undefined : finding;
    return finding.cause === 'pixels' ? beside(finding, [...proof, ...onCurrent]) : undefined;
  }

  isNew({ finding, later }: Sighting): boolean {
    const aspect = aspectOf(finding);
    // A notice that goes away after a while is no instability.
    if (later && aspect === 'children') return false;
    const anchor = this.pairs.homeOf(anchorOf(finding).base);
    if (this.isInFeed(finding, anchor) || this.isInLiveDrawing({ ...finding, pair: anchor })) return false;
    const isShared = anchor.current === anchorOf(finding).base;
    return this.variation.base.cousinsOf(anchor.base, isShared ? aspect : 'children').length === 0;
  }

  /** The shapes of a chart cannot be told apart from one run to the next. Its labels and colours can. */
  private isInLiveDrawing(finding: Finding): boolean {
    if (finding.cause === 'text' || (finding.cause === 'style' && !canPush(finding.delta.property))) return false;
    return this.liveDrawings.has(pictureAround(finding.pair.base));
  }

  private isSameTemplate(pair: Pair): boolean {
    const texts = bySide((side) => this.variation[side].textsOf(pair[side]));
    const fits = (text: string[], variants: string[]): boolean =>
      variants.length > 1 && text.some((each) => fitsTemplate(each, variants));
    return fits(texts.current, texts.base) || fits(texts.base, texts.current);
  }

  /** A feed's content is left out, and its styles are not. */
  private isInFeed(finding: Finding, anchor: Pair): boolean {
    if (finding.cause === 'style' || this.variation.base.sightings.length === 0) return false;
    if (aspectOf(finding) === 'children' && this.feedOf(anchor.base, finding.node)) return true;
    return lineageOf(anchor.base).some((item) => {
      const feed = item.parent && this.feedOf(item.parent, item);
      return feed && (feed.isRolling || feed.replaced.has(item));
    });
  }

  private feedOf(list: Node, item: Node): Feed | undefined {
    const key = `${list.index} ${signatureOf(item)}`;
    const pair = this.pairs.of(list);
    if (pair && !this.feeds.has(key)) {
      this.feeds.set(key, feedIn(pair, signatureOf(item), this.evidence.live ? this.variation.base : this.betweenRuns));
    }
    return this.feeds.get(key);
  }
}

/** In a column of "up" and "down", a cell that happened to stay the same on both sides is no change. */
function isAmongValuesOf(sightings: Sighting[], finding: Finding, keyOf: (value: string) => string = String): boolean {
  const isSeen = (value: string): boolean =>
    sightings.some((seen) => valuesOf(seen.finding).some((each) => keyOf(each) === keyOf(value)));
  const values = valuesOf(finding);
  return values.length > 0 && values.every(isSeen);
}

/** The regions that lie outside of what varies in the same element. */
function beside(finding: Finding, sightings: Sighting[]): Finding | undefined {
  const varying = sightings.flatMap((sighting): Box[] => SIDES.flatMap((side) => sighting.finding.areas[side]));
  const isPage = /^(html|body)$/.test(finding.node.tag);
  const reach = (isPage ? varying : [around(varying)]).map((box) => grown(box, MARGIN));
  const areas = bySide((side) => finding.areas[side].filter((box) => !reach.some((each) => holds(each, box))));
  const isWhole = SIDES.every((side) => areas[side].length === finding.areas[side].length);
  if (isWhole) return finding;
  return areas.base.length + areas.current.length > 0 ? { ...finding, areas } : undefined;
}
