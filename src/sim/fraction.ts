/** A field that starts as a fraction makes V8 store it unboxed, as a double, from the first object on. */
export const FRACTION = 0.5;
