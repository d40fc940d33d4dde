// Phrases that stand for something said before.
import { ElementQuery } from '@visual-uat/contracts';
import { type Discourse, lastOfKind, lastText, lastTopic, lastTyped } from '../discourse.ts';
import { dropLeading, dropTrailing, phraseOf, type Token, wordsOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';
import { isContainer, trailingKind } from './kinds.ts';

const POINTING = ['that same', 'the same', 'that', 'this', 'same', 'its'];
const JUST_ADDED =
  /^(the )?((new|added|newly (added|created)|created|edited|renamed) (?<noun>\w+)|item|entry|todo|task)$/;
const RECORDS = ['row', 'item', 'card'];

export function readReference(tokens: Token[], discourse: Discourse): ElementQuery | undefined {
  const words = wordsOf(tokens);
  const needed = (found: ElementQuery | undefined): ElementQuery => {
    if (found) return found;
    throw new Unclear(`No earlier step names an element for "${phraseOf(tokens)}" to stand for.`);
  };
  if (['it', 'that', 'this', 'that one'].includes(words)) return needed(lastTopic(discourse));
  if (/^(the )?(typed|entered) (text|value)$/.test(words)) return needed(lastOfKind(discourse, 'field'));
  const searched = /^the (search|filter) (text|term|query|value)$/.test(words) && lastOfKind(discourse, 'field');
  if (searched && /search|filter/i.test(searched.name)) return searched;
  const noun = dropLeading(tokens, POINTING);
  if (noun.length === tokens.length || noun.length === 0 || noun.length > 2 || /^this (week|month|year)$/.test(words)) {
    return justTyped(tokens, discourse) ?? mentioned(tokens, discourse);
  }
  if (noun.some((token) => token.quoted)) return undefined;
  const { kind = '', rest = [] } = trailingKind(noun) ?? {};
  if (tokens[0]?.word === 'its' && !RECORDS.includes(kind)) return undefined;
  if (/^(text|message|value|words?)$/.test(wordsOf(noun))) {
    const text = lastText(discourse) ?? lastTyped(discourse);
    return needed(text === undefined ? undefined : ElementQuery.create({ name: text }));
  }
  if (rest.length > 0) return undefined;
  const topic = needed(lastTopic(discourse));
  if (!RECORDS.includes(kind)) return kind ? (lastOfKind(discourse, kind) ?? ElementQuery.create({ kind })) : topic;
  // "That row" is the one of what was last named.
  const record = [topic, topic.within].find((query) => query && RECORDS.includes(query.kind));
  const { name, described } = topic.near ?? topic;
  return record ?? needed(name ? ElementQuery.create({ kind, name, described }) : undefined);
}

/** "The new item" is known by what was typed. */
function justTyped(tokens: Token[], discourse: Discourse): ElementQuery | undefined {
  const match = JUST_ADDED.exec(wordsOf(tokens));
  const name = lastTyped(discourse);
  const kind = match?.groups?.noun ? (trailingKind(tokens)?.kind ?? '') : '';
  // With no article, "New note" is what stands on a button.
  const isLabel = match?.groups?.noun && tokens[0]?.word !== 'the';
  if (!match || !name || isLabel || (kind && !RECORDS.includes(kind))) return undefined;
  const topic = lastTopic(discourse);
  const isSinceNamed = !match.groups?.noun && topic && RECORDS.includes(topic.kind) && topic.name;
  return isSinceNamed ? topic : ElementQuery.create({ name, kind: kind === 'item' ? '' : kind });
}

/** "The input" is the one that was last used. */
function mentioned(tokens: Token[], discourse: Discourse): ElementQuery | undefined {
  const found = trailingKind(dropTrailing(dropLeading(tokens, ['the']), ['label', 'text']));
  if (!found || found.rest.length > 0 || (tokens[0]?.word !== 'the' && found.kind !== 'field')) return undefined;
  const isSpecific = !isContainer(found)
    ? found.kind !== 'heading'
    : ['row', 'card', 'section', 'table', 'form'].includes(found.kind);
  return isSpecific ? lastOfKind(discourse, found.kind) : undefined;
}
