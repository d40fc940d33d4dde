// Whether a page is "the Dashboard". Pure.
import { saysTheSame, tellingWords } from '../../in-page/finding/words.ts';

export interface PageFacts {
  title: string;
  headings: string[];
  /** On the target, with its fragment. */
  path: string;
  asksForPassword: boolean;
}

const FILLER = /^(page|screen|view|html?|php|aspx?|jsp|index|\d+)$/;
const HOME = /^(home|homepage|start|landing|front)$/;
const HAS_PASSWORD = /log ?[io]n|sign|regist|password|account|security|setting|profile/i;

const essenceOf = (text: string): string[] => tellingWords(text).filter((word) => !FILLER.test(word));

/** The name must be all of a heading, a part of the title or the end of the path: "Log in to the Dashboard" is not it. */
export function isPageCalled(name: string, { title, headings, path, asksForPassword }: PageFacts): boolean {
  const wanted = essenceOf(name).join('');
  if (wanted === '') return false;
  const says = (text: string): boolean => saysTheSame(essenceOf(text).join(''), wanted);
  const partsOf = (text: string): string[] => [text, ...text.split(/ [-–—·•|/»›] |: |[()]/)];
  if (headings.flatMap(partsOf).some(says)) return true;
  // A log-in wall keeps the address and the title of what it guards.
  if (asksForPassword && !HAS_PASSWORD.test(name)) return false;
  const segments = path
    .replace(/\?[^#]*/g, '')
    .split(/[/#]/)
    .filter((segment) => essenceOf(segment).length > 0);
  if (segments.length === 0 && HOME.test(wanted)) return true;
  return [...partsOf(title), ...segments.map((_, index) => segments.slice(index).join(' '))].some(says);
}
