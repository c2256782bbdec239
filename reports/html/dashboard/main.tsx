import { render } from 'preact';
import { embeddedData } from '../browser.js';
import type { MarkingData } from './marking-data.js';
import { Marking } from './marking.js';

render(<Marking data={embeddedData() as MarkingData} />, document.getElementById('answers')!);
