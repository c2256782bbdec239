import { moved, named, upTo, type Result } from './environment.js';

const SIZE = 5;
/** Red, green, yellow and blue, as squares in reading order. */
const STOPS = [0, 4, 20, 23];
/** The squares that have a wall to their east. */
const WALLED = [1, 6, 15, 17, 20, 22];
const ABOARD = STOPS.length;
const MOVES = ['down', 'up', 'right', 'left'];
const [PICK_UP, DROP_OFF] = [4, 5];

const encode = (square: number, passenger: number, goal: number) => (square * 5 + passenger) * 4 + goal;
const decode = (state: number) => [Math.floor(state / 20), Math.floor(state / 4) % 5, state % 4];

function outcome(state: number, action: number): Result<number> {
  const [square, passenger, goal] = decode(state);
  const stop = STOPS.indexOf(square);
  if (action === PICK_UP) return stop === passenger ? [1, encode(square, ABOARD, goal), -1] : [1, state, -10];
  if (action === DROP_OFF) {
    if (stop < 0 || passenger !== ABOARD) return [1, state, -10];
    return [1, encode(square, stop, goal), stop === goal ? 20 : -1, stop === goal];
  }
  const next = moved(square, MOVES[action], SIZE, SIZE);
  const isBlocked = Math.abs(next - square) === 1 && WALLED.includes(Math.min(next, square));
  return [1, encode(isBlocked ? square : next, passenger, goal), -1];
}

export const taxi = named({}, () => {
  const states = upTo(SIZE * SIZE * 20);
  const starts = states.filter((state) => ![ABOARD, decode(state)[2]].includes(decode(state)[1]));
  return {
    states,
    starts: starts.map((state) => [1 / starts.length, state] as const),
    actions: () => upTo(6),
    outcomes: (state: number, action: number) => [outcome(state, action)],
    meanings: ['south', 'north', 'east', 'west', 'pickup', 'dropoff'],
    coded: true,
    rules: [
      "This is Gymnasium's `Taxi-v3` or `Taxi-v4`, with no rain. A state is `((row * 5 + column) * 5 + passenger) * 4 + destination`.",
      'A step pays −1. Delivering the passenger pays 20 instead, and ends play. A pickup or dropoff that cannot be made pays −10.',
      'Play starts with the taxi anywhere, and the passenger at any stop but the destination, all equally likely.',
    ],
  };
});
