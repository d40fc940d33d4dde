// The part of the page's API that drivers and the browser-level steps use.
import { moveCaretToEnd, typeOfField } from './typing.ts';

export const browserApi = { typeOfField, moveCaretToEnd };
