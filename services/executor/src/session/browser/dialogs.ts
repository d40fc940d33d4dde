// The steps about a dialog hold for the browser's alert, confirm and prompt, and for one that the page draws.
import { type AnswerDialog, ElementQuery, type ExpectDialog, FailureKind, type Step } from '@visual-uat/contracts';
import type { DriverPage } from '../../driver/browser-driver.ts';
import type { DialogParts } from '../../in-page/dialog-parts.ts';
import { containsText } from '../../in-page/text-match.ts';
import { write } from '../actions/forms.ts';
import type { Hand } from '../actions/hand.ts';
import { findElements, type InFrame } from '../lookup.ts';
import { quote } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import type { Happenings } from './happenings.ts';

const AGREES = /^(ok(ay)?|yes|confirm|accept|agree|i agree|continue|proceed|got it|allow)\b/i;
const DECLINES = /^(cancel|no|not now|dismiss|decline|keep|stay|go back|never ?mind)\b/i;
const CLOSES = /^(close|x|[×✕✖]|)$/i;

async function pageDialogs(page: DriverPage): Promise<InFrame<DialogParts>[]> {
  const dialogs = await findElements(page, ElementQuery.create({ kind: 'dialog' }), 'any');
  return Promise.all(dialogs.map(async ({ frame, id }) => ({ ...(await frame.call('partsOfDialog', id)), frame })));
}

export function answerDialog(
  hand: Hand,
  { accept, text }: AnswerDialog,
  step: Step,
  happenings: Happenings,
): Promise<void> {
  return hand.eventually(async () => {
    if (happenings.claimAnswer(step)) return;
    const dialog = (await pageDialogs(hand.page)).at(-1);
    if (!dialog) throw new NotYet('No dialog has opened.');
    const { frame, buttons, fields } = dialog;
    const labelled = (pattern: RegExp): typeof buttons => buttons.filter(({ label }) => pattern.test(label));
    // What neither declines nor closes is what the dialog asks for: Delete, Save, Log out.
    const others = buttons.filter(({ label }) => !DECLINES.test(label) && !CLOSES.test(label));
    const choices = accept
      ? [labelled(AGREES), others]
      : [labelled(DECLINES), labelled(CLOSES).slice(0, 1), buttons.length === 1 ? labelled(AGREES) : []];
    const [button, other] = choices.find(({ length }) => length > 0) ?? [];
    if (!button || other) {
      const offered = buttons.map(({ label }) => quote(label)).join(', ') || 'no button';
      throw new NotYet(`The dialog offers ${offered}.\nSay which one: Click "…" in the dialog`, FailureKind.STEP);
    }
    if (text !== undefined) {
      const [field, otherField] = fields;
      if (!field || otherField)
        throw new NotYet(`The dialog has ${fields.length} fields to type into.`, FailureKind.STEP);
      await write(hand, { ...field, frame }, text);
    }
    if (!happenings.leavesDialogOpen(step)) await hand.pointAt({ ...button, frame });
  });
}

export async function expectDialog(
  page: DriverPage,
  { text, negated }: ExpectDialog,
  happenings: Happenings,
): Promise<void> {
  const texts = [...happenings.dialogTexts, ...(await pageDialogs(page)).map((dialog) => dialog.text)];
  if (texts.some((each) => text === '' || containsText(each, text)) !== negated) return;
  throw new NotYet(texts.length > 0 ? `A dialog says ${texts.map(quote).join(' and ')}.` : 'No dialog has opened.');
}
