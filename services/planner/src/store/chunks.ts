/** Both databases limit a statement's parameters. */
const ROWS_IN_STATEMENT = 250;

export function* chunksOf<Row>(rows: Row[]): Iterable<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_IN_STATEMENT)
    yield rows.slice(start, start + ROWS_IN_STATEMENT);
}
