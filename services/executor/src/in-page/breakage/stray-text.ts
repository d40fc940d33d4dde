import { collect, type Finding, identityOf, nameOfControl, nameOfText, placeOf, withoutNumbers } from './findings.ts';
import { type Layout, lineage, type Part } from './layout.ts';
import { hasSize, intersection, union } from './rectangles.ts';
import { maybeStray, strayIn } from './stray-words.ts';
import { blockTexts, type TextRun } from './text-runs.ts';
import { capitalised, quote } from './wording.ts';

const CODE =
  'code,pre,kbd,samp,var,tt,textarea,[contenteditable]:not([contenteditable=false]),[translate=no]:not(html,body),[download]';
const CODE_WORDS = /\b(hljs|code ?mirror|cm editor|monaco|ace editor|shiki|prism|terminal|xterm|json|code ?block)\b/;
const CAPTION = 'button,input,label,legend,summary,th,h1,h2,h3,h4,h5,h6,nav a,[role=button],[role=tab],[role=menuitem]';
const DATA = 'td,li,dd,select,[role=cell],[role=gridcell],[role=option]';
const REFERENCE_COLUMN = /^(default|type|returns?|result|output|example|key|variable|placeholder|syntax)s?( value)?$/i;
/** A longer block is a log or an article. */
const LONGEST_SENTENCE = 2000;

export function isCode(part: Part): boolean {
  return lineage(part).some(({ element, words }) => element.matches(CODE) || CODE_WORDS.test(words));
}

/** A table of an API's reference lists such values on purpose. */
function isInReference({ element }: Part): boolean {
  const cell = element.closest('td');
  const heading = cell?.closest('table')?.rows[0]?.cells[cell.cellIndex];
  return REFERENCE_COLUMN.test(heading?.textContent?.trim() ?? '');
}

/** What tells one lone `undefined` from another: the text before it. */
function contextOf(sentence: string, token: string, previous: TextRun | undefined): string {
  return /\p{L}/u.test(sentence.replace(token, '')) ? sentence : `${previous?.text} ${sentence}`;
}

export function strayText({ runs }: Layout): Finding[] {
  const sentences = blockTexts(runs);
  return collect(runs, (run, index) => {
    const { part, text, lines, clip } = run;
    const sentence = sentences.get(part.block) ?? text;
    if (!maybeStray(text) || sentence.length > LONGEST_SENTENCE) return [];
    const isCaption = part.element.closest(CAPTION) !== null;
    const stray = strayIn(text, { sentence, isCaption, isData: !isCaption && part.element.closest(DATA) !== null });
    const whole = lines.reduce(union);
    if (!stray || isCode(part) || isInReference(part) || !hasSize(intersection(whole, clip.reach))) return [];
    const { token, meaning, isUnique, lead } = stray;
    // A field's value may be a template or a key that someone is editing.
    if (isUnique && run.isInField && !part.element.matches(':placeholder-shown,select')) return [];

    const name = run.isInField ? nameOfControl(part) : nameOfText(part, sentence);
    const context = run.isInField ? name : contextOf(sentence, token, runs[index - 1]);
    return {
      kind: 'stray-text',
      summary: `${capitalised(name)} shows ${meaning ? `${meaning} ` : ''}${quote(token)}`,
      cause: isUnique ? token : withoutNumbers(context),
      ...(isUnique ? { keys: [token], likenesses: [] } : identityOf(part, context, `${lead}${token}`)),
      ...placeOf(whole, clip.window),
    };
  });
}
