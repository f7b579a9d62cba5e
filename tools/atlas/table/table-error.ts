/** A fault that whoever edits a map's table can mend. */
export class TableError extends Error {
  constructor(problem: string, line?: number) {
    super(line === undefined ? problem : `line ${line}: ${problem}`);
  }
}
