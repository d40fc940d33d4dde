// A page that shows nothing, or an error in place of itself.
import { type Finding, placeOf, selectorOf } from './findings.ts';
import { isShown, type Layout, MEDIA, type Part } from './layout.ts';
import { EVERYWHERE, hasSize, intersection, type Rect } from './rectangles.ts';
import { isCode } from './stray-text.ts';
import { blockTexts } from './text-runs.ts';
import { quote } from './wording.ts';

const OVERLAYS = [
  'vite-error-overlay',
  'rsbuild-error-overlay',
  '[data-nextjs-dialog]',
  '#webpack-dev-server-client-overlay',
  '#react-refresh-overlay',
  '#blazor-error-ui',
].join();
const MAIN = 'main,[role=main]';
const MOUNT = '#root,#app,#__next,#__nuxt,#svelte,#main,#content,app-root';
const CHROME = 'header,nav,footer,aside,[role=banner],[role=navigation],[role=contentinfo],[role=complementary]';

/** What only a server or a framework writes. */
const CRASHES = [
  /^(HTTP )?(Error:? )?(50\d\W*)?(Internal Server Error|Bad Gateway|Service (Temporarily )?Unavailable|Gateway Time-?out)\W*(50\d\W*)?$/i,
  /^Application error: a (client|server)-side exception/,
  /^(Unexpected Application Error!|Whitelabel Error Page|Server Error in '.*' Application|Error establishing a database connection)/,
  /^Cannot (GET|POST) \//,
  /^Traceback \(most recent call last\)/,
  /^(Uncaught )?(Type|Reference|Syntax|Range)Error: /,
  /^\{ ?"(errors?|status(Code)?" ?: ?[45]\d\d,.*)"/,
];
/** PHP prints these into a page that goes on. */
const PHP_COMPLAINT =
  /\b(Fatal error|Parse error|Warning|Notice|Deprecated) ?: .{1,300} in \S+\.php(:\d+| on line \d+)/;
/** What an app's own error page says. */
const APOLOGY =
  /^((oops|sorry|error)\W+)*(([45]\d\d)\W*)?(something went wrong|an? (unexpected )?error (has )?occurred|(page |(?<=404\W*))not found|this page could not be found|server error|application error)\b.{0,60}$/i;
const HINT_OF_ERROR = /\b(error|oops|sorry|wrong|not found|can.?t find|does.?n.?t exist|unavailable|[45]0\d)\b/i;
const LONGEST_ERROR_PAGE = 600;
/** More text than this beside an empty `<main>` is the page's content. */
const MOST_BESIDE_MAIN = 200;

function pageFinding(kind: string, summary: string, rect?: Rect): Finding {
  return {
    kind,
    summary,
    cause: summary,
    keys: [kind],
    likenesses: [],
    doubtful: false,
    ...(rect && placeOf(rect, EVERYWHERE)),
  };
}

function emptiness({ parts }: Layout, texts: [Part, string][], length: number): Finding | undefined {
  if (!parts[0]?.hasContent) return pageFinding('blank-page', 'The page is blank');
  const mains = parts.filter(({ element, isPseudo }) => !isPseudo && element.matches(MAIN));
  const showsOnlyChrome = (): boolean =>
    texts.length === 0 &&
    !parts.some((part) => part.element.matches(`${MEDIA},input`) && isShown(part) && !part.element.closest(CHROME));
  const mount = parts.find(({ element, isPseudo, hasContent }) => !isPseudo && !hasContent && element.matches(MOUNT));
  const isMainEmpty = !mains.some(({ hasContent }) => hasContent) && length <= MOST_BESIDE_MAIN;
  const empty = (isMainEmpty && mains[0]) || (mount && showsOnlyChrome() && mount);
  return empty
    ? pageFinding('blank-page', `The page's main content is gone: ${selectorOf(empty)} shows nothing`)
    : undefined;
}

function errorText({ parts }: Layout, texts: [Part, string][], length: number): Finding | undefined {
  const shows = ([part, text]: [Part, string]): Finding =>
    pageFinding('error-page', `The page shows an error: ${quote(text)}`, part.rect);
  const complaint = texts.find(([part, text]) => PHP_COMPLAINT.test(text) && !isCode(part));
  if (complaint) return shows([complaint[0], PHP_COMPLAINT.exec(complaint[1])?.[0] ?? '']);

  const isShort = length <= LONGEST_ERROR_PAGE;
  const isListed = (part: Part): boolean => part.element.closest('td,th,li,dt,dd,select,button,a') !== null;
  const crash = texts.find(
    ([part, text], index) =>
      CRASHES.some((pattern) => pattern.test(text)) && !isListed(part) && (index === 0 || (isShort && !isCode(part))),
  );
  if (crash) return shows(crash);
  if (!isShort) return undefined;

  // Beside a form, it is the form's answer.
  const hasForm = parts.some((part) => part.element.matches('input:not([type=search]),textarea') && isShown(part));
  const headlines = texts.filter(([part], index) => index === 0 || part.element.matches('h1,h2'));
  const apology = hasForm
    ? undefined
    : headlines.find(([, text]) => APOLOGY.test(text) || (texts.length === 1 && /^not found$/i.test(text)));
  if (apology) return shows(apology);
  // Rewording an error page must not make it new.
  const hint = headlines.find(([, text]) => HINT_OF_ERROR.test(text));
  return hint && { ...shows(hint), doubtful: true };
}

export function failedPage(layout: Layout): Finding[] {
  const overlay = layout.parts.find((part) => part.element.matches(OVERLAYS) && (part.hasContent || isShown(part)));
  if (overlay) return [pageFinding('error-page', `The page shows an error overlay, ${selectorOf(overlay)}`)];
  const content = layout.runs.filter(
    ({ part, lines, clip }) =>
      lines.some((line) => hasSize(intersection(line, clip.reach))) && !part.element.closest(CHROME),
  );
  const texts = [...blockTexts(content)].flatMap(([part, text]): [Part, string][] => (part ? [[part, text]] : []));
  const length = texts.reduce((sum, [, text]) => sum + text.length, 0);
  // Frames are often empty on purpose, until a script or a click fills them.
  const finding = (self === top ? emptiness(layout, texts, length) : undefined) ?? errorText(layout, texts, length);
  return finding ? [finding] : [];
}
