/** Staying pays 1 at low and 2 at high. Quitting from high pays 5. */
export const ladder = {
  type: 'mdp',
  discount: 0.5,
  start: 'low',
  terminal: ['out'],
  transitions: {
    low: { stay: { low: 1 }, climb: { low: '1/4', high: '3/4' } },
    high: { stay: { high: 1 }, quit: { out: 1 } },
  },
  rewards: { low: { stay: 1 }, high: { stay: 2, quit: 5 } },
};
