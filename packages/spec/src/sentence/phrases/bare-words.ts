// Whether words without quotes can be taken to the letter, as a name or a value.
import { phraseOf, quotedText, type Token, textOf, wordSet, wordsOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';

/** Words that show a phrase to be a clause, or more than one thing. */
const GRAMMAR = wordSet(`
  : ; , . > -> → => is are am was were be been should must shall will would can does did not or nor but then if unless
  when whenever until after before while because so since instead except without which whose where twice times it them its
  their shows displays contains includes says reads appears disappears opens closes remains stays becomes has loads
  shown displayed respectively`);

/** Words that describe a thing and leave open which it is. */
const VAGUE = wordSet(`
  correct correctly incorrect proper properly valid invalid appropriate appropriately expected successful successfully
  unsuccessful works working fine everything something anything nothing everyone some any every each various different
  multiple several relevant necessary respective corresponding matching random really very same those these this that
  following usual normal normally suitable wrong entered typed chosen`);

/** Labels that hold one of those words. */
const LABELS =
  /^(try it( out| now| free)?|got it|not now|what is this|do not \w+( \w+){0,2}|\w+ this \w+|this (week|month|year))$/;

const LONGEST_NAME = 8;

export const ARTICLES = ['the', 'a', 'an', 'my', 'your', 'our', 'his', 'her'];

export function isGrammar({ word, quoted }: Token): boolean {
  return !quoted && (GRAMMAR.has(word) || word === 'and');
}

export function isVague(tokens: Token[]): boolean {
  return tokens.some(({ word, text, quoted }) => !quoted && (VAGUE.has(word) || /^<[\w -]+>$/.test(text)));
}

export function isLiteral(tokens: Token[], allowsAnd = false): boolean {
  if (LABELS.test(wordsOf(tokens))) return true;
  const mayJoin =
    allowsAnd &&
    /^(\S+ ){1,3}and( \S+){1,2}$/.test(wordsOf(tokens)) &&
    !tokens.some(({ word }) => ARTICLES.includes(word));
  const isMore = tokens.some((token) => token.quoted || (isGrammar(token) && !(mayJoin && token.word === 'and')));
  // "Reply to a comment" is about any comment, while "Create an account" is a label.
  const opensWithArticle = /(^|\b(to|of|on|in) )an? /.test(wordsOf(tokens));
  const isSign = tokens.length === 1 && /^[>→]$/.test(textOf(tokens));
  return (
    isSign || (tokens.length > 0 && tokens.length <= LONGEST_NAME && !isMore && !opensWithArticle && !isVague(tokens))
  );
}

/** What stands in brackets may be a part of the name, "Price (low to high)", or a remark. The page decides. */
export function readName(tokens: Token[], allowsAnd = false): string {
  const withAsides = tokens.map((token) =>
    token.aside ? { ...token, text: `${token.text} (${token.aside})` } : token,
  );
  const name = quotedText(tokens) ?? (isLiteral(tokens, allowsAnd) ? textOf(withAsides) : '');
  if (name.trim() !== '') return name;
  throw new Unclear(
    `Cannot tell what is meant by: ${phraseOf(tokens)}\nName it as the page does, in quotes: the "Save" button`,
  );
}
