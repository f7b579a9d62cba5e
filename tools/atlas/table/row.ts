import type { LonLat } from '../definition';
import { TableError } from './table-error';

const NUMBER = /^-?\d+(\.\d+)?$/;

/** One line of a table. Its cells are read by column, and each fault names the line. */
export class Row {
  constructor(
    readonly line: number,
    private readonly cells: readonly string[],
  ) {}

  fault(problem: string): TableError {
    return new TableError(problem, this.line);
  }

  text(column: number): string {
    const cell = this.cells[column];
    if (!cell) throw this.fault(`column ${column + 1} is empty.`);
    return cell;
  }

  number(column: number): number {
    const cell = this.text(column);
    if (!NUMBER.test(cell)) throw this.fault(`"${cell}" is not a number.`);
    return Number(cell);
  }

  point(column: number): LonLat {
    return this.parsePoint(this.text(column));
  }

  course(column: number): LonLat[] {
    return this.parseCourse(this.text(column));
  }

  courses(column: number): LonLat[][] {
    return this.text(column)
      .split(/\s+/)
      .map((course) => this.parseCourse(course));
  }

  private parseCourse(text: string): LonLat[] {
    return text.split('~').map((point) => this.parsePoint(point));
  }

  private parsePoint(text: string): LonLat {
    const parts = text.split(',');
    const [longitude = NaN, latitude = NaN] = parts.map((part) => (NUMBER.test(part) ? Number(part) : NaN));
    if (parts.length === 2 && Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90)
      return [longitude, latitude];
    throw this.fault(`"${text}" is not a point. Write longitude,latitude, such as 12.5,41.9.`);
  }
}
