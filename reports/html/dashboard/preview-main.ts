import { embeddedData } from '../browser.js';
import { watchFiles } from './server.js';

const PLACES = 'bellmark preview';
const frames = [...document.querySelectorAll('iframe')];
const places = JSON.parse(sessionStorage.getItem(PLACES) ?? '[]') as number[];

addEventListener('load', () => frames.forEach((frame, i) => frame.contentWindow!.scrollTo(0, places[i] ?? 0)));

watchFiles(embeddedData() as number, () => {
  if (frames.length > 0)
    sessionStorage.setItem(PLACES, JSON.stringify(frames.map((frame) => frame.contentWindow!.scrollY)));
  location.reload();
});
