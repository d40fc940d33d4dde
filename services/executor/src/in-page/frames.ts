import { idOf } from './ids.ts';
import { isWithinIgnored } from './ignored.ts';
import { descendants } from './tree.ts';
import { isVisible } from './visibility.ts';

export interface FrameHolder {
  id: number;
  /** The corner of the frame's window, within this document's window. */
  x: number;
  y: number;
}

/** This document's scroll position, and the frames that it shows. */
export function frameHolders(): { scrollX: number; scrollY: number; holders: FrameHolder[] } {
  const holders = descendants(document.documentElement)
    .filter((element) => element.matches('iframe,frame') && isVisible(element) && !isWithinIgnored(element))
    .map((element) => {
      const { x, y } = element.getBoundingClientRect();
      const { paddingLeft, paddingTop } = getComputedStyle(element);
      return {
        id: idOf(element),
        x: x + element.clientLeft + Number.parseFloat(paddingLeft),
        y: y + element.clientTop + Number.parseFloat(paddingTop),
      };
    });
  return { scrollX, scrollY, holders };
}
