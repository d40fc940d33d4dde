/** Resolves when the DOM has not changed for `quietMs` and the fonts are in, or after `limitMs`. */
export function whenQuiet(quietMs: number, limitMs: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      observer.disconnect();
      clearTimeout(quiet);
      clearTimeout(limit);
      resolve();
    };
    const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => document.fonts.ready.then(done), quietMs);
    const limit = setTimeout(done, limitMs);
    let quiet = wait();
    const observer = new MutationObserver(() => {
      clearTimeout(quiet);
      quiet = wait();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}
