import { sum } from '../../../common/numbers.js';
import { named, upTo, type Result } from './environment.js';

type Lots = readonly [first: number, second: number];

const ROOM = 20;
const MOST_MOVED = 5;
const [RENT, MOVING_COST] = [10, 2];

/** The chance of each count below `most`, and then that of `most` or more. */
function poisson(mean: number, most: number): number[] {
  const odds: number[] = [];
  for (let p = Math.exp(-mean); odds.length < most; p *= mean / odds.length) odds.push(p);
  return [...odds, Math.max(0, 1 - sum(odds))];
}

/** By the cars there in the morning: the odds of each number in the evening, and the mean income. */
function site(asked: number, returned: number) {
  return upTo(ROOM + 1).map((cars) => {
    const evening = new Float64Array(ROOM + 1);
    let income = 0;
    poisson(asked, cars).forEach((p, rented) => {
      income += p * rented * RENT;
      poisson(returned, ROOM - cars + rented).forEach((q, back) => (evening[cars - rented + back] += p * q));
    });
    return { evening, income };
  });
}

export const carRental = named({}, () => {
  const [first, second] = [site(3, 3), site(4, 2)];
  const states = upTo(ROOM + 1).flatMap((a) => upTo(ROOM + 1).map((b): Lots => [a, b]));
  return {
    states,
    actions: ([a, b]: Lots) => upTo(2 * MOST_MOVED + 1, -MOST_MOVED).filter((cars) => cars <= a && -cars <= b),
    outcomes([a, b]: Lots, cars: number): Result<Lots>[] {
      const [here, there] = [first[Math.min(ROOM, a - cars)], second[Math.min(ROOM, b + cars)]];
      const reward = here.income + there.income - MOVING_COST * Math.abs(cars);
      return states.map((next) => [here.evening[next[0]] * there.evening[next[1]], next, reward]);
    },
    rules: [
      `This is example 4.2 of Sutton and Barto. A state is the cars at (the first site, the second), each from 0 to ${ROOM}.`,
      `Overnight, an action moves −${MOST_MOVED} to ${MOST_MOVED} cars from the first site to the second, if they are there, at ${MOVING_COST} each. Cars over ${ROOM} vanish.`,
      `By day, requests are Poisson with means 3 and 4, and each that is met pays ${RENT}. Then cars come back, with means 3 and 2.`,
      "No Poisson tail is cut off, and a day's reward is its mean.",
    ],
  };
});
