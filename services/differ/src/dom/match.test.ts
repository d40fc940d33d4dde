import { DomSnapshot } from '@visual-uat/contracts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchTrees } from './match.ts';
import { treeOf } from './tree.ts';

const tags = fc.constantFrom('div', 'p', 'li');
const { element } = fc.letrec((tie) => ({
  element: fc.record({
    tag: tags,
    text: fc.constantFrom('', 'Edit', 'Ash', 'Elm tree'),
    children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('element'), { maxLength: 4 })),
  }),
}));

function nodesOf(root) {
  const nodes = [];
  const visit = ({ children, ...rest }, parent) => {
    const index = nodes.push({ ...rest, parent }) - 1;
    for (const child of children) visit(child, index);
  };
  visit(root, -1);
  return nodes;
}

const treeFrom = (nodes) => treeOf(DomSnapshot.create({ nodes }), { x: 0, y: 0, width: 1, height: 1 });

test('no element of any two trees has two twins', () => {
  fc.assert(
    fc.property(element, element, (a, b) => {
      const [base, current] = [treeFrom(nodesOf(a)), treeFrom(nodesOf(b))];
      const twins = matchTrees(base[0], current[0]);
      for (const [node, twin] of twins)
        expect([twins.get(twin) === node, base.includes(node)]).toEqual([true, current.includes(twin)]);
    }),
  );
});

test('after any one edit of a text, every element matches its own self', () => {
  fc.assert(
    fc.property(element, fc.nat(), (root, at) => {
      const nodes = nodesOf(root);
      const index = at % nodes.length;
      const [base, current] = [treeFrom(nodes), treeFrom(nodes.with(index, { ...nodes[index], text: 'New words' }))];
      const twins = matchTrees(base[0], current[0]);
      expect(base.map((node) => twins.get(node)?.index)).toEqual([...nodes.keys()]);
    }),
  );
});

test('any inserted child is all that is left without a twin', () => {
  fc.assert(
    fc.property(element, tags, fc.nat(), (root, tag, at) => {
      const children = root.children.toSpliced(at % (root.children.length + 1), 0, {
        tag,
        text: 'New words',
        children: [],
      });
      const [base, current] = [treeFrom(nodesOf(root)), treeFrom(nodesOf({ ...root, children }))];
      const twins = matchTrees(base[0], current[0]);
      expect([...base, ...current].filter((node) => !twins.has(node)).map(({ text }) => text)).toEqual(['New words']);
    }),
  );
});
