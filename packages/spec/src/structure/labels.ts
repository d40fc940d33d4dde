// The names that testers give to the parts of a test case, as headings, labels and table columns.

const NAMES = {
  steps:
    '(test |manual |execution |detailed |user )?(steps?|actions?|procedure|instructions?)( to (reproduce|execute|perform|follow|test))?' +
    '|step (description|details?|action)|repro(duction)? steps|(main |test )flow|how to test|what to do',
  preconditions:
    '(test |common |shared |global )?(pre ?conditions?|pre ?req(uisite)?s?|set ?up)( steps)?|assumptions?|before( each( test)?)?|(initial|starting) state',
  background: 'background',
  expected:
    'expected( (final |test |system )?(results?|outcomes?|behaviou?rs?|outputs?|response|state))?|expect(ations?)?|(final )?(results?|outcomes?)' +
    '|(acceptance|success|pass) criteria|verifications?( steps| points?)?|validations?|assertions?|checks|er|what should happen',
  checkpoints: '(visual |screenshot )?checkpoints',
  data: '(test |input |sample )?data|(test )?inputs?|variables|credentials',
  examples: 'examples|data table',
  postconditions: 'post ?conditions?|clean ?up( steps)?|tear ?down|after each( test)?',
  address: '(start(ing)? |base |page |app |application |test )?url|start(ing)? page',
  tags: 'tags?|labels',
  quarantine: 'quarantined?',
  intent:
    '(test |test case )?(description|objectives?|purpose|goals?|summary|intent)|overview|user story|story|context|scope|introduction',
  notes:
    '(additional |test )?(notes?|comments?|remarks?|information)|references?|links|related( [a-z]+)?|known (issues|bugs)|out of scope|attachments?' +
    '|screenshots|evidence|(table of )?contents|(revision |change )?history|(test )?environment|metadata|(test case |test )?(details|info)|requirements?',
  outcome:
    'actual( (results?|outcomes?|behaviou?r|output))?|pass ?fail|passed|p f|verdict|(test|execution) (status|results?)|defects?( id)?|bugs?( id)?',
  title: '(test |test case |case |scenario )?(title|name)',
  id: '(test |test case |tc |case |scenario )?id|tc( no)?|test (case )?(no|number)',
  record:
    'priority|severity|status|author|owner|tester|(created|designed|written|tested|executed|reviewed|updated)( (by|on|date))?|last (updated|modified|run)' +
    '|date( [a-z]+)?|(test )?type|module|component|area|category|suite|version|build|release|sprint|browser|platform|os|device|ticket|jira|issue' +
    '|automated|automation( status)?|estimated? time|estimate|duration|requirement id',
} as const;

export type Part = keyof typeof NAMES;

const PATTERNS = Object.entries(NAMES).map(([part, names]) => ({ part, pattern: new RegExp(`^(${names})$`) }));
const LONGEST_LABEL = 60;

function isPart(name: string | undefined): name is Part {
  return name !== undefined && name in NAMES;
}

/** In lower case, without emphasis, numbering, emoji, punctuation and asides. */
export function plainName(label: string): string {
  return label
    .slice(0, LONGEST_LABEL)
    .toLowerCase()
    .replace(/\([^)]*\)/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/^[\d ]+/, '')
    .trim();
}

export function partNamed(label: string): Part | undefined {
  if (/["“`]/.test(label)) return undefined;
  const name = plainName(label);
  const part = PATTERNS.find(({ pattern }) => pattern.test(name))?.part;
  return isPart(part) ? part : undefined;
}

export interface Label {
  part: Part;
  /** What follows the label on its line. */
  value: string;
}

const LABELLED = [
  /^([^:]{1,60}):(?:[*_]{1,2}(?=\s|$))?(.*)$/s,
  /^(\*\*[^*]{1,60}\*\*)\s*[-–—]?(.*)$/s,
  /^(.{1,60}?) [-–—] (.*)$/s,
];

/** `Steps`, `**Expected result:** "Saved" is shown`, `Priority - High`. */
export function labelOf(text: string): Label | undefined {
  for (const form of LABELLED) {
    const [, label = '', value = ''] = form.exec(text) ?? [];
    const part = partNamed(label);
    if (part) return { part, value: value.trim() };
  }
  const part = partNamed(text);
  return part && { part, value: '' };
}

/** What a manual run leaves in a test case, or the blank for it. */
export function isVerdict(value: string): boolean {
  const verdict =
    /^((pass(ed)?|fail(ed)?|blocked|skipped|not (run|executed|tested|started)|untested|pending|draft|ready|ok|tbd) ?)*$/;
  return !/["“`\d]/.test(value) && verdict.test(plainName(value));
}
