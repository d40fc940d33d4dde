import { wordsOf } from './similarity.ts';

/** Each line is one deed with consequences, in its usual words. */
const WEIGHTY_DEEDS = [
  'delete remove erase purge destroy discard trash wipe clear reset',
  'cancel abort dismiss close',
  'reject decline deny refuse',
  'disable deactivate revoke block suspend',
  'publish post share',
  'pay payment buy purchase checkout place',
  'logout signout out',
  'all everything',
  'not no never',
].map((line) => line.split(' '));

/** Each line is one choice: a word of one alternative never stands for a word of another. */
const ALTERNATIVES = [
  'next forward continue|previous prev back',
  'in login signin|up register signup',
  'yes|no',
  'on|off',
  'up|down',
  'first|last',
  'more increase plus|less fewer decrease minus',
  'show expand open|hide collapse',
  'start play|stop pause',
  'import upload|export download',
  'undo|redo',
  'save|edit',
  'upgrade|downgrade',
  'deposit|withdraw',
  'buy|sell',
].map((line) => line.split('|').map((alternative) => alternative.split(' ')));

/** Whether a control with the new name may do something else, or more, than the one with the old name. English only. */
export function meansSomethingElse(oldName: string, newName: string): boolean {
  const [before, after] = [wordsOf(oldName), wordsOf(newName)];
  const uses = (words: string[], group: string[]): boolean => words.some((word) => group.includes(word));
  const numbers = (words: string[]): string => words.filter((word) => /\d/.test(word)).join();

  const isWeightier = WEIGHTY_DEEDS.some((deed) => uses(after, deed) && !uses(before, deed));
  const isOtherChoice = ALTERNATIVES.some((choice) => {
    const [was, is] = [before, after].map((words) => choice.findIndex((alternative) => uses(words, alternative)));
    return was !== -1 && is !== -1 && was !== is;
  });
  const isUndone = after.some((word) => before.some((old) => word === `un${old}` || old === `un${word}`));
  const isSecondDeed = after.includes('and') && !before.includes('and');
  const isOtherNumber = numbers(before) !== '' && numbers(after) !== '' && numbers(before) !== numbers(after);
  return isWeightier || isOtherChoice || isUndone || isSecondDeed || isOtherNumber;
}
