/** A run that is over sooner than this shows no bar. */
const QUIET_MS = 700;
const REDRAW_MS = 100;

/** A bar on stderr, if that is a terminal. */
export async function progressBar() {
  if (!process.stderr.isTTY) return undefined;
  const { default: progress } = await import('cli-progress');
  // With line wrapping left alone, Ctrl-C leaves the terminal as it was.
  const bar = new progress.SingleBar(
    { format: 'Grading {bar} {value}/{total}', barsize: 30, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  let nextDraw = performance.now() + QUIET_MS;
  return {
    update(done: number, total: number) {
      if (performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}
