import { practiceGrader } from '../../graders/kit/practice.js';
import { Registry } from '../../graders/plugin/registry.js';
import { topics } from '../../graders/topics/index.js';
import { start } from './app.js';
import { RenewableCard } from './renewable.js';

start({ registry: new Registry(topics), graderFor: practiceGrader, RenewableCard });
