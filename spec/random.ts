import { hashOf } from '../common/hash.js';

const DIGITS = 13;

/** The random numbers behind a generated model. They rest on SHA-256 alone, so that no release or library changes them. */
export class Random {
  private blocks = 0;
  private digits = '';

  constructor(private readonly seed: string) {}

  /** From 0 up to 1. */
  share(): number {
    if (this.digits.length < DIGITS) this.digits = hashOf(this.seed, String(this.blocks++));
    const number = parseInt(this.digits.slice(0, DIGITS), 16);
    this.digits = this.digits.slice(DIGITS);
    return number / 16 ** DIGITS;
  }

  /** Either end may come. */
  integer(from: number, to: number): number {
    return from + Math.floor(this.share() * (to - from + 1));
  }

  /** So many whole numbers in random order, all different as far as the range allows. */
  distinct(count: number, from: number, to: number): number[] {
    const numbers: number[] = [];
    const taken = new Set<number>();
    while (numbers.length < count) {
      if (taken.size > to - from) taken.clear();
      const number = this.integer(from, to);
      if (!taken.has(number)) numbers.push(number);
      taken.add(number);
    }
    return numbers;
  }

  /** An index, by these chances. */
  weighted(chances: ArrayLike<number>): number {
    let left = this.share();
    let last = 0;
    for (let i = 0; i < chances.length && left >= 0; i++) if (chances[i] > 0) left -= chances[(last = i)];
    return last;
  }
}
