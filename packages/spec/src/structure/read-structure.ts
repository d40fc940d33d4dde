// Stage one: a Markdown file -> its title, its prose and its step sentences.
import type { Node, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Problem } from '../problem.ts';
import { type FrontMatter, readFrontMatter } from './front-matter.ts';

export interface Sentence {
  line: number;
  text: string;
}

export interface Structure extends FrontMatter {
  title?: string;
  prose: Sentence[];
  /** The headings other than the title. */
  sections: Sentence[];
  sentences: Sentence[];
  problems: Problem[];
}

const EXPECTATION = /^[*_]*(expected\b|result[*_]*:)/i;
/** What people put before a step, and Markdown does not take for a list: `2.Click`, `4 - Click`, `• Click`, `Step 3:`. */
export const STEP_MARKER = /^(\d{1,3}[.)](?!\d)|\d{1,3} [-–]|[•◦▪‣]|-(?=\p{L})|step \d+ ?[:.)-])\s*/iu;
const CHECKPOINT = /^[*_]*checkpoint\b/i;
/** A Markdown formatter that does not know front matter turns it into a heading. */
const SETTING = /^(#+ )?((viewports|ignore)\s*:|repeatable\s*:\s*(true|false)$)/i;
const COMMENT = /<!--[\s\S]*?-->/g;

export function readStructure(file: string): Structure {
  // Markdown sees front matter only on the very first line, so blank lines above it are set aside and counted.
  const source = file.replace(/\r\n?/g, '\n');
  const blank = /^\s*\n/.exec(source)?.[0] ?? '';
  return new Reader(source.slice(blank.length), blank.split('\n').length - 1).read();
}

class Reader {
  private readonly structure: Structure = {
    viewports: [],
    ignore: [],
    ignoreAreas: [],
    prose: [],
    sections: [],
    sentences: [],
    problems: [],
  };
  private hasList = false;
  private underExpectations = false;

  constructor(
    private readonly source: string,
    private readonly linesAbove: number,
  ) {}

  read(): Structure {
    const { children } = fromMarkdown(this.source, {
      extensions: [frontmatter(), gfmTable()],
      mdastExtensions: [frontmatterFromMarkdown(), gfmTableFromMarkdown()],
    });
    this.hasList = children.some((block) => block.type === 'list');
    for (const block of children) this.readBlock(block, false);
    return this.structure;
  }

  private readBlock(block: RootContent, inList: boolean): void {
    const lines = block.type === 'list' || block.type === 'listItem' ? [] : this.linesOf(block);
    if (block.type !== 'yaml' && !inList && lines.some(({ text }) => SETTING.test(text))) {
      this.refuse(block, 'Settings go at the very top of the file, between two lines of ---.');
      return;
    }
    switch (block.type) {
      case 'yaml': {
        const settings = readFrontMatter(block.value);
        if (typeof settings === 'string') this.refuse(block, settings);
        else Object.assign(this.structure, settings);
        break;
      }
      case 'heading':
        this.readHeading(block, block.children);
        break;
      case 'list':
      case 'listItem':
        for (const child of block.children) this.readBlock(child, true);
        break;
      case 'paragraph':
        if (inList) this.structure.sentences.push(...joinWrapped(lines));
        else for (const line of lines) this.readLooseLine(line);
        break;
      case 'blockquote':
        for (const child of block.children) {
          const quoted = this.linesOf(child).map(({ line, text }) => ({ line, text: text.replace(/^[>\s]+/, '') }));
          if (this.underExpectations || child.type === 'list') this.structure.sentences.push(...quoted);
          else this.structure.prose.push(...quoted);
        }
        break;
      case 'table':
      case 'code':
      case 'html':
        // These may hold steps, and a step is never skipped.
        if (lines.length > 0)
          this.refuse(block, 'Tables, code blocks and HTML are not read. Write the steps as a list.');
        break;
    }
  }

  private readHeading(heading: Node, content: Node[]): void {
    const [first, last] = [content[0], content.at(-1)];
    const text = this.source.slice(first?.position?.start.offset ?? 0, last?.position?.end.offset ?? 0);
    if (text.includes('\n')) {
      this.refuse(heading, 'The line of dashes below makes these lines a heading. Put a blank line above it.');
      return;
    }
    this.underExpectations = EXPECTATION.test(text) && this.structure.sentences.length > 0;
    const isSection = /^(steps|preconditions?):?$/i.test(text);
    const isTitle = this.structure.title === undefined && this.structure.sentences.length === 0;
    if (text && !isSection && isTitle) this.structure.title = text;
    else this.structure.sections.push(...this.linesOf(heading).map(({ line }) => ({ line, text })));
  }

  /** Beside a list, a line is prose unless it is marked as a step or an expectation. Without one, it is a step. */
  private readLooseLine(line: Sentence): void {
    const isStep = !this.hasList || this.underExpectations || startsStep(line);
    const isLabel = /^[*_]*(steps|expected( results?)?)[*_]*:?[*_]*$/i.test(line.text);
    if (isLabel) this.underExpectations = EXPECTATION.test(line.text);
    else if (isStep) this.structure.sentences.push(withoutMarker(line));
    else this.structure.prose.push(line);
  }

  private linesOf(node: Node): Sentence[] {
    const { start, end } = node.position ?? {};
    return this.source
      .slice(start?.offset, end?.offset)
      .replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''))
      .split('\n')
      .map((text, index) => ({ line: (start?.line ?? 1) + this.linesAbove + index, text: text.trim() }))
      .filter(({ text }) => text !== '');
  }

  private refuse(block: Node, reason: string): void {
    const [{ line, text } = { line: 1, text: '' }] = this.linesOf(block);
    this.structure.problems.push({ line, text, reason });
  }
}

function startsStep({ text }: Sentence): boolean {
  return EXPECTATION.test(text) || STEP_MARKER.test(text);
}

function withoutMarker({ line, text }: Sentence): Sentence {
  return { line, text: text.replace(STEP_MARKER, '').replace(/^\[[ x]\]\s+/i, '') };
}

/** A list item that runs over several lines is one sentence. Any words would do as a checkpoint's name, so it takes in no line. */
function joinWrapped(lines: Sentence[]): Sentence[] {
  const sentences: Sentence[] = [];
  for (const line of lines) {
    const previous = sentences.at(-1);
    if (previous && !startsStep(line) && !CHECKPOINT.test(previous.text)) previous.text += ` ${line.text}`;
    else sentences.push(withoutMarker(line));
  }
  return sentences;
}
