import type { Result } from '../../graders/result.js';
import { sum, sumOf } from '../../common/numbers.js';
import { compareText } from '../../common/collections.js';
import type { QuestionReport, Spread } from '../report.js';

const BINS = 10;

/** Running means and co-moments of two series (Welford), which stay exactly 0 when a series is constant. */
class Pairs {
  count = 0;
  meanX = 0;
  private meanY = 0;
  private xx = 0;
  private yy = 0;
  private xy = 0;

  add(x: number, y: number): void {
    const dx = x - this.meanX;
    const dy = y - this.meanY;
    this.meanX += dx / ++this.count;
    this.meanY += dy / this.count;
    this.xx += dx * (x - this.meanX);
    this.yy += dy * (y - this.meanY);
    this.xy += dx * (y - this.meanY);
  }

  correlation(): number | undefined {
    const varies = Math.min(this.xx, this.yy) > 1e-12;
    return varies ? Math.max(-1, Math.min(1, this.xy / Math.sqrt(this.xx * this.yy))) : undefined;
  }
}

const countIn = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

/** The figures of a class, from one number per student and a few per question. */
export class Statistics {
  private readonly totals: number[] = [];
  private readonly tallies;

  constructor(private readonly asked: readonly { id: string; points: number }[]) {
    this.tallies = asked.map(() => ({
      scores: new Pairs(),
      statuses: new Map<string, number>(),
      mistakes: new Map<string, number>(),
    }));
  }

  addTotal(total: number): void {
    this.totals.push(total);
  }

  addAnswers({ questions }: Result): void {
    let total = 0;
    for (const { score } of questions) total += score;
    for (let i = 0; i < questions.length; i++) {
      const { score, status, mistakes } = questions[i];
      const tally = this.tallies[i];
      countIn(tally.statuses, status);
      if (status !== 'pending') tally.scores.add(score, total - score);
      for (const code of mistakes) countIn(tally.mistakes, code);
    }
  }

  questions(): Omit<QuestionReport, 'sameWrong'>[] {
    return this.tallies.map(({ scores, statuses, mistakes }, i) => ({
      id: this.asked[i].id,
      points: this.asked[i].points,
      scored: scores.count,
      // While answers wait for a mark, the blanks' zeros are most of what there is.
      mean: scores.count > 0 && !statuses.has('pending') ? scores.meanX : undefined,
      discrimination: statuses.has('pending') ? undefined : scores.correlation(),
      statuses: Object.fromEntries(statuses),
      mistakes: [...mistakes]
        .map(([code, count]) => ({ code, count }))
        .sort((a, b) => b.count - a.count || compareText(a.code, b.code)),
    }));
  }

  spread(maxScore: number): Spread | undefined {
    const totals = Float64Array.from(this.totals).sort();
    if (totals.length === 0) return undefined;
    const quantile = (share: number) => {
      const at = share * (totals.length - 1);
      return totals[Math.floor(at)] + (at % 1) * (totals[Math.ceil(at)] - totals[Math.floor(at)]);
    };
    const mean = sum(totals) / totals.length;
    const deviation = Math.sqrt(sumOf(totals, (total) => (total - mean) ** 2) / totals.length);
    const histogram = new Array<number>(BINS).fill(0);
    for (const total of totals) histogram[Math.min(BINS - 1, Math.floor((BINS * total) / (maxScore || 1) + 1e-9))]++;
    const [min, lowerQuartile, median, upperQuartile, max] = [0, 0.25, 0.5, 0.75, 1].map(quantile);
    return { min, lowerQuartile, median, upperQuartile, max, mean, deviation, histogram };
  }
}
