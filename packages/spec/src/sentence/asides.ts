// What stands in brackets is a remark, unless it is an address, a quoted text or a check.
import { asAddress } from './phrases/values.ts';
import { tokenise } from './tokenise.ts';
import { bare, quoted, type Token } from './tokens.ts';
import { unlessUnclear } from './unclear.ts';

const STATES_SOMETHING = /\b(should|must)\b|["“`].*\b(is|are|appears|shows|disappears)\b|\b(shows|says|reads) ["“`]/i;

export function withAsidesRead(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => {
    const { aside, ...plain } = token;
    if (aside === undefined) return [token];
    const text = /^["“`]([^"“”`]+)["”`]$/.exec(aside)?.[1];
    const address = /\s/.test(aside) ? undefined : asAddress(text ?? aside);
    if (address && !address.startsWith('#') && !token.quoted) return [plain, bare('at'), quoted(address)];
    if (text) return [plain, bare(':'), quoted(text)];
    const check = STATES_SOMETHING.test(aside) ? unlessUnclear(() => tokenise(aside)) : undefined;
    return check ? [plain, bare(';'), ...check, bare(';')] : [token];
  });
}
