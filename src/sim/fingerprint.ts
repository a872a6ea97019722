/** For `Battle.situation`: folds one more number into the last two words, which together are a 64-bit hash. */
export function fold(situation: Int32Array, value: number): void {
  const a = Math.imul(situation[2] ^ value, 0x21f0aaad);
  const b = Math.imul(situation[3] + value + (a >>> 13), 0x735a2d97);
  situation[2] = (a ^ (a >>> 15)) + 0x3c6ef372;
  situation[3] = b ^ (b >>> 15);
}
