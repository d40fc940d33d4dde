import { required, type Step } from '@visual-uat/contracts';
import { answerDialog } from '../browser/dialogs.ts';
import type { Happenings } from '../browser/happenings.ts';
import type { NamedFiles } from '../named-files.ts';
import { select } from './choosing.ts';
import { setOpen } from './disclosing.ts';
import { setChecked, submit, toggle, type } from './forms.ts';
import type { Hand } from './hand.ts';
import { drag, scroll } from './moving.ts';
import { click, hover, press } from './pointing.ts';
import { sort } from './sorting.ts';
import { upload } from './uploading.ts';

export function perform(hand: Hand, step: Step, happenings: Happenings, files: NamedFiles): Promise<void> {
  const { $case, value } = required(step.instruction, 'the instruction of a step');
  switch ($case) {
    case 'click':
      return click(hand, value);
    case 'hover':
      return hover(hand, value);
    case 'press':
      return press(hand, value);
    case 'type':
      return type(hand, value);
    case 'select':
      return select(hand, value);
    case 'setChecked':
      return setChecked(hand, value.element, value.checked);
    case 'toggle':
      return toggle(hand, required(value.element, 'the element of a step'));
    case 'submit':
      return submit(hand, value);
    case 'setOpen':
      return setOpen(hand, value);
    case 'sort':
      return sort(hand, value);
    case 'scroll':
      return scroll(hand, value);
    case 'drag':
      return drag(hand, value);
    case 'upload':
      return upload(hand, value, files, happenings);
    case 'answerDialog':
      return answerDialog(hand, value, step, happenings);
    default:
      throw new Error(`${$case} is no action on a page`);
  }
}
