import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bellmark, race, report, type Bench } from './measure.js';

/** Each command on each shipped assignment, with its example class. */
export function commands({ work }: Bench): void {
  for (const { name } of readdirSync('submissions-example', { withFileTypes: true }).filter((it) => it.isDirectory())) {
    const [spec, students] = [`spec/assignments/${name}.yaml`, `submissions-example/${name}`];
    const calls = (round: number) => ({
      solve: [spec],
      check: [spec, `${students}/s001.json`],
      lint: [spec],
      kit: [spec, '--out', join(work, `${name}-kit-${round}`)],
      grade: [spec, students, '--out', join(work, `${name}-out-${round}`)],
    });
    const timings = race(5, (round) =>
      Object.entries(calls(round)).map(([command, args]) => bellmark(command, ...args)),
    );
    Object.keys(calls(0)).forEach((command, i) => report(`${command} ${name}`, timings[i]));
  }
}
