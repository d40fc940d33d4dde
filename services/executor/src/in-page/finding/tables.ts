import { roles } from '../kinds.ts';
import { ancestors } from '../tree.ts';
import { isVisible } from '../visibility.ts';

export const TABLE = `table,${roles('table grid treegrid')}`;
export const ROW = `tr,${roles('row')}`;
export const CELL = `td,th,${roles('cell gridcell rowheader columnheader')}`;

export const cellsOf = (row: Element): Element[] =>
  [...row.querySelectorAll(CELL)].filter((cell) => cell.parentElement?.closest(ROW) === row);

const spanOf = (cell: Element): number => (cell instanceof HTMLTableCellElement ? cell.colSpan : 1);

function namesColumns(row: Element): boolean {
  return row.matches('thead > *') || cellsOf(row).every((cell) => cell.matches('th,[role=columnheader]'));
}

/** Neither a header, nor a footer, nor the one wide cell that says "No results". */
export function isDataRow(row: Element): boolean {
  if (!row.matches(ROW) || row.matches('tfoot > *') || namesColumns(row)) return false;
  const [first, second] = cellsOf(row);
  return second !== undefined || (first !== undefined && spanOf(first) === 1);
}

export function isColumnHeader(cell: Element): boolean {
  const row = cell.matches(CELL) && cell.parentElement?.closest(ROW);
  return row ? namesColumns(row) && !row.matches('tfoot > *') : false;
}

export function dataRowsOf(table: Element): Element[] {
  return [...table.querySelectorAll(ROW)].filter(
    (row) => row.closest(TABLE) === table && isDataRow(row) && isVisible(row),
  );
}

/** By what stands under it, which holds for merged cells and for a header that is a table of its own. */
export function cellsUnder(header: Element): Element[] {
  const table = header.closest(TABLE);
  if (!table) return [];
  const body = dataRowsOf(table).length > 0 ? table : bodyApartFrom(table);
  const { left, right } = header.getBoundingClientRect();
  const middle = (left + right) / 2;
  return (body ? dataRowsOf(body) : []).flatMap((row) =>
    cellsOf(row).filter((cell) => {
      const box = cell.getBoundingClientRect();
      return box.left <= middle && middle < box.right;
    }),
  );
}

/** A table with its search box, its pager and the line that counts its rows. */
export function widgetAround(table: Element): Element {
  const boxes = ancestors(table)
    .slice(0, 4)
    .filter((box) => box.querySelectorAll(TABLE).length === 1 && !box.matches('body,main'));
  return boxes.findLast((box) => /table|grid/i.test(`${box.id} ${box.className}`)) ?? table;
}

/** A table whose header stays put while it scrolls is often two tables, one right under the other. */
function bodyApartFrom(head: Element): Element | undefined {
  const { bottom, left } = head.getBoundingClientRect();
  return [...document.querySelectorAll(TABLE)].find((other) => {
    const box = other.getBoundingClientRect();
    return other !== head && Math.abs(box.top - bottom) < 8 && Math.abs(box.left - left) < 8;
  });
}
