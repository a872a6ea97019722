/** A random figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Interval {
  low: number;
  high: number;
}

/** How a whole number, such as a battle's length, came out. */
export interface Distribution {
  mean: number;
  sd: number;
  median: number;
  p95: number;
  /** 95% intervals for the three figures. */
  intervals: { mean: Interval; median: Interval; p95: Interval };
  /** `[value, count]` pairs in rising order of value, without the empty ones. */
  histogram: [value: number, count: number][];
}
