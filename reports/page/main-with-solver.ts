import { practiceGrader } from '../../graders/kit/practice.js';
import { start } from './app.js';

start(practiceGrader);
