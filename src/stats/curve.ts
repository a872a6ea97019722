export type Point = readonly [x: number, y: number];

/** Straight lines through the origin and some points. A point that does not carry the rise further out is dropped. */
export class RisingCurve {
  private readonly points: Point[] = [[0, 0]];

  constructor(points: readonly Point[]) {
    for (const point of [...points].sort((a, b) => Math.abs(a[0]) - Math.abs(b[0]))) {
      if (point[0] > 0 && point[1] > this.points[this.points.length - 1][1]) this.points.push(point);
      if (point[0] < 0 && point[1] < this.points[0][1]) this.points.unshift(point);
    }
  }

  get flat(): boolean {
    return this.points.length < 2;
  }

  /** The least and greatest x that it was drawn through. */
  get ends(): [number, number] {
    return [this.points[0][0], this.points[this.points.length - 1][0]];
  }

  /** With every y times a factor above 0. */
  scaled(factor: number): RisingCurve {
    return new RisingCurve(this.points.map(([x, y]) => [x, y * factor]));
  }

  at(x: number): number {
    return this.read(0, x);
  }

  inverse(y: number): number {
    return this.read(1, y);
  }

  /** Past either end, the last line is carried on. */
  private read(axis: 0 | 1, value: number): number {
    if (this.flat) return 0;
    let next = 1;
    while (next < this.points.length - 1 && this.points[next][axis] < value) next++;
    const [a, b] = [this.points[next - 1], this.points[next]];
    return a[1 - axis] + ((b[1 - axis] - a[1 - axis]) * (value - a[axis])) / (b[axis] - a[axis]);
  }
}
