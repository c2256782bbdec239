import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshOut, gradeCommand, probed, usageIn, writeClass } from './classes.js';
import { bellmark, inSeconds, race, report, save, type Bench, type Command } from './measure.js';

/** Each long shipped assignment, with a param that may be drawn in place of its fixed one. */
const COURSES = [
  ['cs165a-hw3', 'gamma: 1 }', 'gamma: n/1000, n: { integer: [900, 999] } }'],
  ['aima-17', 'step: -0.04,', 'step: -n/10000, n: { integer: [350, 449] },'],
];

function measure(bench: Bench, name: string, command: (round: number) => Command): void {
  const [timing] = race(3, (round) => [probed(bench, command(round))]);
  report(`${name}, ${inSeconds(usageIn(timing.printed).cpu)} of CPU`, timing);
}

/** What a real course runs, on default settings. */
export function courses(bench: Bench): void {
  for (const [name, fixed, drawn] of COURSES) {
    const spec = `spec/assignments/${name}.yaml`;
    const students = writeClass(bench, name, 1000, spec);
    let out = '';
    measure(bench, `${name}, 1,000 students`, () =>
      gradeCommand(bench, students, 'html', spec, (out = freshOut(bench))),
    );
    measure(bench, `${name}, a regrade after one mark`, (round) => {
      const sheet = join(out, 'staff', `marks-${round}.csv`);
      appendFileSync(sheet, `student,question,score\ns00000${round},${name === 'aima-17' ? '17.1a' : '2a'},0\n`);
      return gradeCommand(bench, students, 'html', spec, out);
    });

    const text = readFileSync(spec, 'utf8').replace(fixed, drawn);
    const varied = save(bench, `${name}.yaml`, `seed: bench\n${text}`);
    const own = writeClass(bench, `${name}-varied`, 1000, varied);
    measure(bench, `${name}, 1,000 students in 100 variants`, () => gradeCommand(bench, own, 'html', varied));
    measure(bench, `${name}, lint of 100 variants`, () => bellmark('lint', varied));
  }
}
