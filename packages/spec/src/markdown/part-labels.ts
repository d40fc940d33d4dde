// Whether a line that starts like a label is one: "Name: Ada" is test data under "Test data", and a check under "Expected".
import { isVerdict, type Label, labelOf, type Part } from '../structure/labels.ts';
import type { Item } from './items.ts';

const STRUCTURAL: Part[] = [
  'steps',
  'preconditions',
  'background',
  'expected',
  'checkpoints',
  'data',
  'examples',
  'postconditions',
];

export function labelAt(item: Item, part: Part | undefined, hasSteps: boolean): Label | undefined {
  const label = labelOf(item.text);
  if (!label || item.isHeading) return label;
  const isStructural = STRUCTURAL.includes(label.part);
  if (/^[*_]*(status|result)\b/i.test(item.text) && label.value !== '' && isVerdict(label.value))
    return { ...label, part: 'outcome' };
  if (item.isItem) {
    if (label.value === '')
      return isStructural && item.children.length > 0 && item.number === undefined ? label : undefined;
    const isRecord = !hasSteps && label.part !== 'expected' && !STRUCTURAL.includes(part ?? 'notes');
    return isRecord || (label.part === 'address' && (part === 'data' || part === 'preconditions')) ? label : undefined;
  }
  if (isStructural || label.value === '') return label;
  if (part === 'data') return ['address', 'tags', 'quarantine', 'notes'].includes(label.part) ? label : undefined;
  const isChecked = ['title', 'address'].includes(label.part) || /^[*_]*status\b/i.test(item.text);
  return part === 'expected' && isChecked ? undefined : label;
}
