// Whether a sentence calls a named step, such as: Log in as {{user}}
import { MARKED_NAME, namesIn } from '../data/names-in-text.ts';
import type { Values } from '../structure/draft.ts';
import { isQuoted, maskQuoted, unquote } from '../structure/quotes.ts';
import { withoutKeyword } from '../structure/wording.ts';

const SUBJECT = /^(i|we|(the )?(user|tester))\s+/i;
const SECOND_CLAUSE = /,\s|\s(and|then)\s|""/i;

const bare = (text: string): string =>
  withoutKeyword(text.trim())
    .replace(SUBJECT, '')
    .replace(/\s*[.:]$/, '');
const stemOf = (verb: string): string =>
  verb
    .toLowerCase()
    .replace(/ies$/, 'y')
    .replace(/e?s$|e$/, '');

/** The arguments. Letter case, a subject and the verb's ending make no difference. */
export function matchCall(pattern: string, sentence: string): Values | undefined {
  const [form, text] = [bare(pattern).replace(/["“'`](\{\{.*?\}\}|<.*?>|\{.*?\})["”'`]/g, '$1'), bare(sentence)];
  const [verb = '', used = ''] = [form, text].map((each) => /^\p{L}*/u.exec(each)?.[0]);
  if (verb && stemOf(verb) !== stemOf(used)) return undefined;
  const rest = verb ? text.slice(used.length) : text;
  const [first = '', ...literals] = form.slice(verb.length).replace(MARKED_NAME, '\0').toLowerCase().split('\0');
  if (literals.length === 0) return rest.toLowerCase() === first ? {} : undefined;
  if (!rest.toLowerCase().startsWith(first)) return undefined;

  const masked = maskQuoted(rest).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const names = namesIn(form);
  const values: [string, string][] = [];
  let from = first.length;
  for (const [index, literal] of literals.entries()) {
    const isLast = index === literals.length - 1;
    const to = isLast ? rest.length - literal.length : masked.indexOf(literal, from + 1);
    if (to <= from || rest.slice(to, to + literal.length).toLowerCase() !== literal) return undefined;
    const argument = rest.slice(from, to).trim();
    if (!isQuoted(argument) && SECOND_CLAUSE.test(maskQuoted(argument))) return undefined;
    values.push([names[index] ?? '', unquote(argument)]);
    from = to + literal.length;
  }
  return Object.fromEntries(values);
}

/** Those that fit with the most words of their own. More than one is a tie. */
export function bestCalls<Named>(
  all: Named[],
  patternOf: (each: Named) => string,
  sentence: string,
): { named: Named; values: Values }[] {
  const calls = all.flatMap((named) => {
    const values = matchCall(patternOf(named), sentence);
    return values ? [{ named, values, length: bare(patternOf(named)).replace(MARKED_NAME, '').length }] : [];
  });
  const most = Math.max(...calls.map(({ length }) => length));
  return calls.filter(({ length }) => length === most);
}
