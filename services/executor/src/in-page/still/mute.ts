// Keeps from the page the events that a checkpoint causes.
import { listenFirst, realFrame } from '../native.ts';

export type Undo = () => void;

const moves = (device: string): string[] => ['over', 'out', 'enter', 'leave', 'move'].map((move) => device + move);

const EVENTS = {
  scroll: ['scroll', 'scrollend'],
  pointer: [...moves('mouse'), ...moves('pointer')],
  // A `transitionend` is let through: a page may be waiting for it, and ours are of properties that it does not watch.
  animation: ['animationstart', 'animationiteration', 'animationend'],
  media: ['play', 'playing', 'pause', 'seeking', 'seeked', 'timeupdate', 'waiting', 'ended'],
};

type Family = keyof typeof EVENTS;

const holds = new Set<{ family: string }>();
const guarded = new WeakSet<EventTarget>();

/** Most of these events do not leave a shadow root, so each root needs a guard of its own. */
export function watchMutedEvents(root: EventTarget = window): void {
  if (guarded.has(root)) return;
  guarded.add(root);
  for (const [family, types] of Object.entries(EVENTS)) {
    listenFirst(root, types, (event) => {
      if (event.isTrusted && [...holds].some((hold) => hold.family === family)) event.stopImmediatePropagation();
    });
  }
}

/** The undoing takes effect after the next frame, in which the events of putting things back arrive. */
export function mute(family: Family): Undo {
  const hold = { family };
  holds.add(hold);
  return () => realFrame(() => holds.delete(hold));
}
