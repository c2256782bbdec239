import * as fc from 'fast-check';
import { it } from 'vitest';
import { ample } from '../budget.testing.js';
import { anyExperience, anyShare, anyTable, expectClose, experienceOf } from './experience.testing.js';
import { lambdaReturns, monteCarloValues, nStepReturns } from './returns.js';

const loop = experienceOf(3, 1, [[0, 0, 2, 1, 0, -4, 0, 0, 8, 2]]);
const cutOff = experienceOf(3, 1, [[0, 0, 2, 1, 0, 4, 0]]);

it('gives n-step returns, which stop at a terminal and bootstrap at a cut-off', () => {
  expectClose(nStepReturns(loop, [4, 10, 99], { discount: 0.5, n: 2 }, ample()), [1, 0, 8]);
  expectClose(nStepReturns(cutOff, [4, 10, 99], { discount: 0.5, n: 5 }, ample()), [5, 6]);
  expectClose(lambdaReturns(cutOff, [4, 10, 99], { discount: 0.5, lambda: 0.5 }), [6, 6]);
});

it('weights the n-step returns by (1 − λ)λⁿ⁻¹ in the λ-return', async () => {
  await fc.assert(
    fc.property(anyExperience, anyShare, anyShare, anyTable(4), (experience, discount, lambda, values) => {
      const longest = 6;
      const mix = experience.episodes.flat().map(() => 0);
      for (let n = 1; n <= longest; n++) {
        const weight = (n < longest ? 1 - lambda : 1) * lambda ** (n - 1);
        nStepReturns(experience, values, { discount, n }, ample()).forEach((g, t) => (mix[t] += weight * g));
      }
      expectClose(lambdaReturns(experience, values, { discount, lambda }), mix);
    }),
  );
});

it.each(['first', 'every'] as const)('averages the returns after %s visit', async (visits) => {
  await fc.assert(
    fc.property(anyExperience, anyShare, (experience, discount) => {
      const returns = [[], [], [], []];
      for (const episode of experience.episodes) {
        episode.forEach(({ state }, t) => {
          if (visits === 'first' && episode.findIndex((sample) => sample.state === state) < t) return;
          returns[state].push(episode.slice(t).reduce((sum, { reward }, k) => sum + discount ** k * reward, 0));
        });
      }
      const means = returns.map((all) => all.reduce((sum, g) => sum + g / all.length, 0));
      expectClose(monteCarloValues(experience, { discount, visits }, ample()), means);
    }),
  );
});

it('gives every state the whole return, if returns run from the start', () => {
  expectClose(monteCarloValues(loop, { discount: 1, visits: 'every', from: 'start' }, ample()), [6, 6, 0]);
});

it('ends a Monte Carlo return where its episode is cut off', () => {
  expectClose(monteCarloValues(cutOff, { discount: 1, visits: 'first' }, ample()), [6, 4, 0]);
});
