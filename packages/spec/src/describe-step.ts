import { type ElementQuery, ElementState, formatElement, required, type Step, TextMatch } from '@visual-uat/contracts';

const MATCHES: Record<TextMatch, string> = {
  [TextMatch.UNSPECIFIED]: 'match',
  [TextMatch.EQUALS]: 'be',
  [TextMatch.CONTAINS]: 'contain',
  [TextMatch.ENDS_WITH]: 'end with',
};

const STATES: Record<ElementState, string> = {
  [ElementState.UNSPECIFIED]: 'there',
  [ElementState.VISIBLE]: 'visible',
  [ElementState.ENABLED]: 'enabled',
  [ElementState.CHECKED]: 'checked',
};

const named = (element: ElementQuery | undefined): string => formatElement(required(element, 'the element of a step'));

const expectation = (subject: string, negated: boolean, predicate: string): string =>
  `expect ${subject} ${negated ? 'not ' : ''}to ${predicate}`;

const comparison = (subject: string, check: { match: TextMatch; expected: string; negated: boolean }): string =>
  expectation(subject, check.negated, `${MATCHES[check.match]} "${check.expected}"`);

/** What a step will do, in one fixed wording, so that its author can see how it was read. */
export function describeStep(step: Step): string {
  const { $case, value } = required(step.instruction, 'the instruction of a step');
  switch ($case) {
    case 'goTo':
      return `go to ${value.address}`;
    case 'click':
    case 'hover':
      return `${$case} ${named(value.element)}`;
    case 'type':
      return `type "${value.value}" into ${named(value.element)}`;
    case 'select':
      return `select "${value.option}" in ${named(value.element)}`;
    case 'setChecked':
      return `${value.checked ? 'check' : 'uncheck'} ${named(value.element)}`;
    case 'press':
      return `press the key ${value.key}${value.element ? ` in ${named(value.element)}` : ''}`;
    case 'wait':
      return value.milliseconds ? `wait ${value.milliseconds} ms` : 'wait for every request to be answered';
    case 'checkpoint': {
      const part = value.viewport ? 'the viewport' : value.element && formatElement(value.element);
      return ['checkpoint', value.name && `"${value.name}"`, part && `of ${part}`].filter(Boolean).join(' ');
    }
    case 'expectText':
      return expectation(`the text "${value.text}"`, value.negated, 'be visible');
    case 'expectState':
      return expectation(named(value.element), value.negated, `be ${STATES[value.state]}`);
    case 'expectContent':
      return comparison(named(value.element), value);
    case 'expectUrl':
      return comparison('the URL', value);
    case 'expectTitle':
      return comparison('the page title', value);
    case 'expectStatus':
      return `expect the HTTP status to be ${value.status}`;
  }
}
