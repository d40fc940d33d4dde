const listened = new WeakSet<EventTarget>();

export function watchScrollListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(add, target, args) {
      if (args[0] === 'scroll' || args[0] === 'scrollend') listened.add(target ?? window);
      return Reflect.apply(add, target, args);
    },
  });
}

export function hearsScrolling(scroller: Element): boolean {
  // React listens at its root for the scrolling of all that is in it.
  const targets: (EventTarget & Partial<GlobalEventHandlers>)[] = [window, document];
  for (let holder: Element | null = scroller; holder; holder = holder.parentElement) targets.push(holder);
  return targets.some((target) => listened.has(target) || target.onscroll);
}
