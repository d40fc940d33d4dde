// Rewrites the texts that a page shows, in its fields too, until that is undone.
import { renderedChildren } from '../tree.ts';
import type { Undo } from './mute.ts';

const TYPED = ['text', 'url', 'search', 'email', 'tel', 'textarea'];

export function maskTexts(elements: Element[], masked: (text: string) => string): Undo[] {
  const undos: Undo[] = [];
  const mask = (before: string, write: (text: string) => void): void => {
    const after = masked(before);
    if (after === before) return;
    write(after);
    undos.push(() => write(before));
  };
  for (const element of elements) {
    if (element.matches('script,style')) continue;
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      mask(element.placeholder, (text) => element.setAttribute('placeholder', text));
      if (TYPED.includes(element.type)) mask(element.value, valueWriter(element));
      continue;
    }
    for (const run of textRuns(element)) {
      // A framework puts each part of `{host}:{port}` in a node of its own.
      const parts = run.map(({ data }) => data);
      const whole = parts.join('');
      mask(whole, (text) => {
        for (const [index, node] of run.entries()) rewrite(node, (text === whole ? parts : [text])[index] ?? '');
      });
    }
  }
  return undos;
}

function textRuns(element: Element): Text[][] {
  const runs: Text[][] = [[]];
  for (const node of renderedChildren(element)) {
    if (node instanceof Text) runs.at(-1)?.push(node);
    else if (node instanceof Element && runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}

/** Only the part that differs is replaced, so a caret before or after it keeps its place. */
function rewrite(node: Text, text: string): void {
  const { data } = node;
  const most = Math.min(data.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && data[head] === text[head]) head += 1;
  while (head + tail < most && data.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  node.replaceData(head, data.length - head - tail, text.slice(head, text.length - tail));
}

function valueWriter(field: HTMLInputElement | HTMLTextAreaElement): (text: string) => void {
  const { value, selectionStart, selectionEnd, scrollLeft } = field;
  return (text) => {
    // Past the setter with which React tracks the value.
    Reflect.set(Object.getPrototypeOf(field), 'value', text, field);
    const placeOf = (at: number | null): number | null => (at === value.length ? text.length : at);
    if (selectionStart !== null) field.setSelectionRange(placeOf(selectionStart), placeOf(selectionEnd));
    field.scrollLeft = text === value ? scrollLeft : 0;
  };
}
