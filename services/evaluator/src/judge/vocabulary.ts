// The English words by which an intent points at an element, and at what happens to it. Each is a whole-word pattern.

const words = (...lines: string[]): RegExp => new RegExp(`^(${lines.join(' ').replaceAll(' ', '|')})$`);

/** They say nothing of any one change, even where the page itself prints them. */
export const EMPTY_WORDS = words(
  'a an the this that these those it its is are was were be been to of in on at by for from with as and or but so if then',
  'not no all any some each every our your my we you i they them now also just only more less very will should must can',
  'has have had do does make makes made get gets use uses up out into than when px rem em',
  'tid(y|ie[sd]|ying) clean\\w* refactor\\w* polish\\w* tweak\\w* improve\\w* fix\\w* adjust\\w* chang\\w* updat\\w* bump\\w*',
  'styles? styling css ui ux design look visual\\w* misc\\w* minor various small things? stuff wip chore feat code',
  'intended intentional\\w* approved? expected',
);

/** How the differ calls an element, and how people do. */
export const ELEMENT_KINDS: [differ: RegExp, people: RegExp][] = [
  [words('button'), words('buttons? ctas?')],
  [words('link'), words('links? anchors?')],
  [words('heading'), words('headings? headlines? titles? headers? h[1-6]')],
  [words('paragraph text label quotation'), words('paragraphs? labels? captions? notes? notices? lines? sentences?')],
  [words('image drawing shape icon figure'), words('images? pictures? photos? logos? icons? illustrations? avatars?')],
  [words('canvas drawing image'), words('canvas charts? graphs? plots? maps? drawings?')],
  [words('field dropdown checkbox'), words('fields? inputs? box(es)? dropdowns?')],
  [words('list item'), words('lists? items? entry entries bullets?')],
  [words('table rows? cell column'), words('tables? rows? cells? columns?')],
  [words('navigation menu sidebar'), words('nav navigation navbar menus? sidebar')],
  [words('header'), words('header banner masthead')],
  [words('footer'), words('footer')],
  [words('dialog'), words('dialogs? modals? popups?')],
  [words('page'), words('pages? body site app theme everywhere')],
  [
    words('block section article alert'),
    words('blocks? sections? banners? cards? panels? box(es)? bars? notices? badges? containers? tiles?'),
  ],
];

export const COLOUR_NAMES = words(
  '(red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y)(d?er|ish)?',
  'teal cyan magenta indigo navy gold amber crimson lime olive maroon beige cream silver slate emerald transparent',
);

const SIZE = words(
  'siz(e|es|ing) resiz\\w* (bigg|larg|small|wid|narrow|tall|short|thick|thinn)er width height',
  'enlarg\\w* widen\\w* shrink\\w* shrunk grow\\w* stretch\\w* compact',
);
const SPACING = words(
  'spac(e|es|ing) paddings? margins? gaps? room\\w* tight\\w* loos\\w* indent\\w* dens\\w* gutters? apart closer',
);
const PLACE = words(
  'mov(e|es|ed|ing) (re)?order\\w* swap\\w* sort\\w* (re)?position\\w* (re)?align\\w* cent(er|re)\\w* shift\\w* stack\\w*',
  'before after above below first last left right top bottom layout',
);
const SHOWN = words(
  'add(s|ed|ing)? new introduc\\w* show\\w* display\\w* insert\\w* launch\\w* announc\\w* restor\\w*',
);
const GONE = words('remov\\w* delet\\w* drop\\w* hid(e|es|den|ing) retir\\w* gone without longer rid');
const REPLACED = words('replac\\w* swap\\w* new');

/** For a property in a change's summary, the words that speak of it. */
export const PROPERTY_WORDS: [property: RegExp, people: RegExp][] = [
  [
    /color|background|fill|stroke|filter|opacity/,
    words('(re)?colou?r\\w* backgrounds? (dark|light|bright)\\w* shades? tints? contrast palette gradients? mut(e|ed)'),
  ],
  [/font|letter|line-height|text-/, words('fonts? type(face|faces)? typography serif monospace')],
  [/font-weight/, words('bold\\w* weight heav(y|ier) light(er)?')],
  [/font-style|text-decoration/, words('italics? underlin\\w* strike\\w*')],
  [/text-transform/, words('(upper|lower)case capital\\w* caps')],
  [/radius/, words('round\\w* corners? radius pill square\\w*')],
  [/border|outline/, words('borders? outlines? dividers? rules? rings?')],
  [/shadow/, words('shadows? elevat\\w* flat\\w*')],
  [/opacity|visibility/, words('opacity fad\\w* dim\\w* transparen\\w* opaque')],
  [/display|visibility|opacity/, SHOWN],
  [/display|visibility|opacity/, GONE],
  [/size|width|height|basis|scale|padding/, SIZE],
  [/margin|padding|gap|spacing|indent|line-height/, SPACING],
  [/align|justify|position|top|left|right|bottom|float|order|flex|grid|display|transform|translate/, PLACE],
];

/** For a kind of change, the words that speak of it. */
export const KIND_WORDS: Record<string, RegExp[]> = {
  text: [
    words('renam\\w* reword\\w* rewrit\\w* relabel\\w* rephras\\w* translat\\w* wording typos? spelling'),
    REPLACED,
  ],
  style: [words('restyl\\w* redesign\\w* rebrand\\w*')],
  added: [SHOWN, REPLACED],
  removed: [GONE, words('replac\\w*')],
  moved: [PLACE, SPACING],
  resized: [SIZE, SPACING],
};

/** Of pixels it is not known what happened, so any of these may be it. */
export const ANY_CHANGE_WORDS = [
  words('redraw\\w*'),
  ...Object.values(KIND_WORDS).flat(),
  ...PROPERTY_WORDS.map(([, people]) => people),
];
