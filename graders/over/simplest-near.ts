import { toDigits } from '../../common/numbers.js';

const MAX_DENOMINATOR = 1000;

/** The shortest decimal or fraction within `error` of the number, with its text. */
export function simplestNear(value: number, error: number): { value: number; text: string } {
  if (Math.abs(value) <= error) return { value: 0, text: '0' };
  let digits = 1;
  while (digits < 17 && Math.abs(toDigits(value, digits) - value) > error) digits++;
  const decimal = toDigits(value, digits);

  // Some fraction is near any number. It means something only if it is nearer than chance would put it.
  const largest = Math.min(MAX_DENOMINATOR, 0.03 / Math.sqrt(error));
  for (let denominator = 1; denominator <= largest; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator / denominator - value) > error) continue;
    const endsSoon = 1e6 % denominator === 0;
    if (!endsSoon) return { value: numerator / denominator, text: `${numerator}/${denominator}` };
    break;
  }
  return { value: decimal, text: String(decimal) };
}
