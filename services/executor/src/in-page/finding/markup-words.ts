// What markup lets on about an element, beyond its name.
import { testIdOf } from '../names.ts';
import { descendants } from '../tree.ts';
import { wordsOf } from './words.ts';

const MOST_PARTS = 12;

/** Its test id, id, name and each class, as words. */
export function identifierWords(element: Element): string[][] {
  const named = ['id', 'name', 'aria-roledescription'].map((attribute) => element.getAttribute(attribute) ?? '');
  const tag = element.localName.includes('-') ? element.localName : '';
  return [testIdOf(element), ...named, tag, ...element.classList].filter(Boolean).map(wordsOf);
}

export function hasMarkupWord(element: Element, pattern: RegExp): boolean {
  return identifierWords(element).some((words) => words.some((word) => pattern.test(word)));
}

/** Of the picture that an element is or holds: an icon font's class, a sprite's name, a file's name, a glyph. */
export function pictureWords(element: Element): string[] {
  return [element, ...descendants(element).slice(0, MOST_PARTS)].flatMap((part) => {
    const labels = ['data-icon', 'icon', 'alt', 'aria-label', 'title'].map((name) => part.getAttribute(name) ?? '');
    const file = part.matches('img,use') ? (part.getAttribute('src') ?? part.getAttribute('href') ?? '') : '';
    const glyphs = ['::before', '::after'].map(
      (pseudo) => /^"(.+)"$/.exec(getComputedStyle(part, pseudo).content)?.[1],
    );
    const title = part.localName === 'title' ? part.textContent : '';
    const texts = [...labels, file.startsWith('data:') ? '' : file.split('/').at(-1), ...glyphs, title];
    return [...identifierWords(part).flat(), ...texts.flatMap((text) => wordsOf(text ?? ''))];
  });
}
