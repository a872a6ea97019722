/** For `Battle.situation`: folds one more number into the last two words, which together are a 64-bit hash. */
export function fold(situation: Int32Array, value: number): void {
  // The words may start as small numbers, which must not cancel against a small value.
  const a = Math.imul(Math.imul(situation[2], 0x9e3779b1) ^ value, 0x21f0aaad);
  const b = Math.imul((situation[3] + value + (a >>> 13)) | 0, 0x735a2d97);
  situation[2] = ((a ^ (a >>> 15)) + 0x3c6ef372) | 0;
  situation[3] = b ^ (b >>> 15);
}
