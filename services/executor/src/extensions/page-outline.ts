// A page as a screen reader would go through it: roles, names and text. Pure.
import type { DomNode, DomSnapshot } from '@visual-uat/contracts';
import type { Redact } from '@visual-uat/redaction';

const LONGEST_TEXT = 200;
const LONGEST_OUTLINE = 40_000;

/** One line a node that is shown, indented under the roles that hold it. A snapshot has no password in it. */
export function outlineOf({ nodes, styles }: DomSnapshot, redact: Redact): string[] {
  const quoted = (text: string): string => JSON.stringify([...redact(text)].slice(0, LONGEST_TEXT).join(''));
  const lineOf = ({ role, name, text }: DomNode): string =>
    [role || 'text', name && quoted(name), text && text !== name && `: ${quoted(text)}`].filter(Boolean).join(' ');
  const lines: string[] = [];
  /** For each node, the depth of its children; undefined where they are not shown. */
  const depths: (number | undefined)[] = [];
  let length = 0;
  for (const node of nodes) {
    const { visibility, opacity } = styles[node.style]?.properties ?? {};
    const depth = node.parent < 0 ? 0 : depths[node.parent];
    // A styled checkbox is often a transparent one.
    if (depth === undefined || (opacity === '0' && node.tag !== 'input')) {
      depths.push(undefined);
      continue;
    }
    const isListed = visibility !== 'hidden' && Boolean(node.role || node.name || node.text);
    depths.push(isListed ? depth + 1 : depth);
    if (!isListed) continue;
    const line = ' '.repeat(depth) + lineOf(node);
    length += line.length;
    if (length > LONGEST_OUTLINE) return [...lines, '(the rest of the page is left out)'];
    lines.push(line);
  }
  return lines;
}
