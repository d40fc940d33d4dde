// An alert, confirm or prompt stops the page until it is answered, so its answer is read from the steps to come. Pure.
import type { ElementQuery, Step } from '@visual-uat/contracts';

export interface PlannedAnswer {
  accept: boolean;
  text?: string;
  /** The steps that giving it carries out. */
  steps: Step[];
}

const PASSIVE = /^(expect|wait$|checkpoint$|remember$)/;

const mayBeInDialog = (query: ElementQuery): boolean =>
  !query.near && (!query.within || query.within.kind === 'dialog');

/** `Accept the dialog`, or as people also write it, `Type "x" into the prompt` and `Click OK`. */
export function plannedAnswers(upcoming: Step[]): PlannedAnswer[] {
  const answers: PlannedAnswer[] = [];
  let typed: { text: string; step: Step } | undefined;
  for (const step of upcoming) {
    if (!step.instruction || PASSIVE.test(step.instruction.$case)) continue;
    const { $case, value } = step.instruction;
    if ($case === 'type' && !typed && (!value.element || (!value.element.name && mayBeInDialog(value.element)))) {
      typed = { text: value.value, step };
      continue;
    }
    const button = $case === 'click' && value.element && mayBeInDialog(value.element) ? value.element.name : '';
    const accept = $case === 'answerDialog' ? value.accept : acceptedBy(button);
    if (accept === undefined) break;
    const text = ($case === 'answerDialog' ? value.text : undefined) ?? typed?.text;
    answers.push({ accept, text, steps: typed ? [typed.step, step] : [step] });
    typed = undefined;
  }
  return answers;
}

function acceptedBy(button: string): boolean | undefined {
  if (/^(ok|leave)$/i.test(button)) return true;
  return /^(cancel|stay)$/i.test(button) ? false : undefined;
}
