// The forms of the verbs that state an expectation.

const HELPERS = ['should', 'must', 'will', 'shall', 'to'];
const IRREGULAR: Record<string, string> = { have: 'has', go: 'goes', do: 'does' };

function thirdPerson(verb: string): string {
  const [first = '', ...rest] = verb.split(' ');
  return [IRREGULAR[first] ?? first + (/(ch|sh|ss)$/.test(first) ? 'es' : 's'), ...rest].join(' ');
}

const withHelpers = (verb: string): string[] => [
  ...HELPERS.flatMap((helper) => [`${helper} ${verb}`, `${helper} not ${verb}`]),
  `not to ${verb}`,
];

/** Each form with its opposite: shows, show, should show, does not show, to show. */
export function stating(...verbs: string[]): string {
  const forms = verbs.flatMap((verb) => [
    ...withHelpers(verb),
    thirdPerson(verb),
    verb,
    ...['does not', 'do not', 'did not', 'not'].map((helper) => `${helper} ${verb}`),
    `not ${thirdPerson(verb)}`,
  ]);
  return `(${forms.join('|')})`;
}

export const BE = [
  ...withHelpers('be'),
  ...['is', 'are', 'am', 'was', 'were'].flatMap((verb) => [verb, `${verb} not`]),
  ...['has', 'have', 'should have'].flatMap((helper) => [`${helper} been`, `${helper} not been`]),
  'has become',
].join('|');

export const IS = `(${BE}|${stating('become', 'remain', 'stay', 'get').slice(1, -1)})`;

/** Notes often leave the verb out: "Success message displayed". */
export const MAY_BE = `[${IS.slice(1, -1)}|not]`;

export const SHOWS = stating(
  'contain',
  'include',
  'show',
  'display',
  'say',
  'mention',
  'list',
  'offer',
  'report',
  'state',
  'indicate',
);
