// What can be told of a sentence that the grammar cannot read, from its words outside quotes.

const QUOTED = /"([^"]+)"|“([^”]+)”|`([^`]+)`|\*\*([^*]+)\*\*|(?<![\p{L}\d])['‘]([^'’]+)['’](?![\p{L}\d])/gu;

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const CHECKING = anyOf(`verif(?:y|ies) asserts? ensures? expect(?:s|ed)? validates? observes? notices? makes?_sure
  (?:checks?|confirms?|notes?|sees?)_(?:that|if|whether)`);
const PERSON = anyOf('i we you they (?:the_)?(?:user|tester|customer|visitor|admin)');
const OPENING = `^(?:${anyOf('given when then and but now finally')},? )*`;
const MODALS = anyOf("should(?:n['’]t)? must(?:n['’]t)? shall ought");

const ASKS_FOR_CHECK = new RegExp(`\\b(?:${CHECKING}|${MODALS})\\b`);
const OPENS_AS_CHECK = new RegExp(`${OPENING}(?:${PERSON} )?(?:${CHECKING}|${MODALS}|(?:can )?sees?)\\b`);
const OPENS_WITH_THING = new RegExp(
  `${OPENING}(?!${PERSON}\\b)${anyOf('the an? there it its no nothing all each every my our only both this these')}\\b`,
);
const STATES = new RegExp(
  `\\b${anyOf(`is are was were be been has have sees? shows? shown appears? displays? displayed contains? reads says
  lists looks? remains? stays? visible present exists? equals? matches check confirm wait waits until`)}\\b`,
);
const ABSENCE = new RegExp(
  `n['’]t\\b|\\b${anyOf(`not no none nothing nowhere never neither nor cannot without gone away absent missing hidden hides?
  invisible empty zero 0 fewer less most closed? closes (?:disappear|vanish|remov|delet|dismiss|clear|differ|chang)\\w*`)}\\b`,
);
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** In lower case, with an empty pair of quotes in place of each quotation. */
export function unquoted(sentence: string): string {
  return sentence.replace(QUOTED, '""').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function quotationsIn(sentence: string): string[] {
  return [...sentence.matchAll(QUOTED)].flatMap((found) => found.slice(1).filter(Boolean));
}

export const asksForCheck = (sentence: string): boolean => ASKS_FOR_CHECK.test(unquoted(sentence));

export function asksOnlyForCheck(sentence: string): boolean {
  return [OPENS_AS_CHECK, OPENS_WITH_THING].some((opening) => opening.test(unquoted(sentence)));
}

/** Its first clause neither says what is so nor asks for a check. */
export function asksForAction(sentence: string): boolean {
  const [first = ''] = unquoted(sentence)
    .replace(new RegExp(OPENING), '')
    .split(/,|;| and | then | so that | to /);
  return !ASKS_FOR_CHECK.test(first) && !STATES.test(first);
}

export const speaksOfAbsence = (sentence: string): boolean => ABSENCE.test(unquoted(sentence));

export function numbersIn(text: string, written: 'digits' | 'either way' = 'either way'): number[] {
  const words = text.toLowerCase().replace(/\{\{.*?\}\}/g, '');
  const digits = (words.match(/\d+/g) ?? []).map(Number);
  if (written === 'digits') return digits;
  const spelled = (words.match(/[a-z]+/g) ?? []).map((word) => NUMBER_WORDS.indexOf(word));
  return [...digits, ...spelled.filter((number) => number >= 0)];
}
