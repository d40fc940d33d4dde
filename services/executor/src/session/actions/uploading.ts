import { FailureKind, type Upload } from '@visual-uat/contracts';
import { type ChooseFiles, type FileContent, NotActionable } from '../../driver/browser-driver.ts';
import type { FileField } from '../../in-page/file-fields.ts';
import type { Happenings } from '../browser/happenings.ts';
import { describeElement, type InFrame, inEveryFrame } from '../lookup.ts';
import { type NamedFiles, readNamedFile } from '../named-files.ts';
import { StepFailure } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import type { Found, Hand } from './hand.ts';

export async function upload(
  hand: Hand,
  { element, files: names }: Upload,
  sources: NamedFiles,
  happenings: Happenings,
): Promise<void> {
  const files = await Promise.all(names.map((name) => readNamedFile(name, sources)));
  const opened = happenings.takeFileChooser();
  if (opened) return choose(opened, files);
  const opener = await hand.eventually(async (): Promise<Found | undefined> => {
    const fields = await inEveryFrame(hand.page, (frame) => frame.call('fileFields', element ?? null));
    if (fields.length > 0 || !element) return fill(hand, fields, files);
    // "The Avatar field" may be a button, a label or a zone.
    const found = await hand.locate(element.kind === 'field' ? { ...element, kind: '' } : element, 'any');
    const { frame, id } = found;
    const field = (await frame.call('fileFieldOf', id)) ?? (await frame.call('fileFieldBeside', id));
    if (field) return fill(hand, [{ ...field, frame }], files);
    const dropped = files.map(({ bytes, ...file }) => ({ ...file, base64: bytes.toString('base64') }));
    if (!/button|link/.test(found.fingerprint.role) && (await frame.call('dropFiles', id, dropped))) return undefined;
    await hand.pointAt(found);
    return found;
  });
  if (!opener) return;
  await hand.eventually(async () => {
    const chooser = happenings.takeFileChooser();
    if (!chooser) throw new NotYet(`${describeElement(opener.fingerprint)} neither takes a file nor asks for one.`);
    await choose(chooser, files);
  });
}

async function fill(hand: Hand, fields: InFrame<FileField>[], files: FileContent[]): Promise<undefined> {
  const [field, other] = fields;
  if (!field)
    throw new NotYet('The page has no file field. Name what opens the file chooser: Upload "…" with "Browse"');
  if (other) {
    const names = fields.map(({ fingerprint }) => describeElement(fingerprint)).join(', ');
    throw new NotYet(
      `There are several file fields: ${names}.\nSay which one: Upload "…" to "${field.fingerprint.name}"`,
      FailureKind.STEP,
    );
  }
  if (!field.enabled) throw new NotYet(`${describeElement(field.fingerprint)} is disabled.`);
  await hand.act(field, { kind: 'upload', files });
}

function choose(chooser: ChooseFiles, files: FileContent[]): Promise<void> {
  return chooser(files).catch((error: unknown) => {
    throw error instanceof NotActionable ? new StepFailure(`The file chooser refused: ${error.message}.`) : error;
  });
}
